// navwright/runtime: what a game imports. No dependencies, WASM, DOM or Node.
import type { Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { Markup } from '../nav/markup.ts';
import { meshOfAgent } from '../nav/nav-data.ts';
import { readPack } from '../pack/read-pack.ts';
import type { PathFilter } from '../search/access.ts';
import type { PathResult } from '../search/path-result.ts';
import { Pathfinder } from '../search/pathfinder.ts';

export type { Vec3 } from '../geometry/vec3.ts';
export type {
  DestructibleMarkup,
  GroupMarkup,
  GroupMode,
  Markup,
  MarkupValue,
  NpcMarkup,
  WaypointCommand,
  WaypointMarkup,
} from '../nav/markup.ts';
export { PackError, type PackErrorCode } from '../pack/pack-error.ts';
export type { PathFilter } from '../search/access.ts';
export type { PathResult, PathStatus, PathToken } from '../search/path-result.ts';

export interface PathOptions extends PathFilter {
  /** The id of the agent whose mesh to search. Omitted: the level's first. */
  readonly agent?: string;
  /** `astar`, the default, or `dijkstra`. */
  readonly algorithm?: string;
}

export interface Navigation {
  /** What the designer placed. */
  readonly markup: Markup;
  /** Throws a `RangeError` for an agent or an algorithm that does not exist. */
  findPath(from: Vec3, to: Vec3, options?: PathOptions): PathResult;
}

/** Opens the bytes of a `.navpack`. Throws a `PackError` unless they are a sound pack. */
export function loadPack(bytes: Uint8Array | ArrayBuffer): Navigation {
  const pack = readPack(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), 'navpack');
  const pathfinders = new Map<NavMesh, Pathfinder>();
  return {
    markup: pack.markup,
    findPath(from, to, { agent, algorithm, include, exclude } = {}): PathResult {
      const mesh = meshOfAgent(pack, agent);
      const pathfinder = pathfinders.get(mesh) ?? new Pathfinder(mesh);
      pathfinders.set(mesh, pathfinder);
      return pathfinder.findPath(from, to, { algorithm, include, exclude });
    },
  };
}
