// Finds the paths that the viewport draws and measures. Readying a large mesh for that takes several frames.
import { expose } from 'comlink';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { Conditions, type ConditionsState } from '#shared/search/conditions.ts';
import type { PathStatus } from '#shared/search/path-result.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';

export interface RouteGround {
  readonly mesh: NavMesh;
  /** The blockers that are not as they were baked. */
  readonly changes: ConditionsState['blockers'];
}

export type Ends = readonly [from: Vec3, to: Vec3];

export interface Way {
  readonly status: PathStatus;
  /** Along the ground; where there is no way, just the two ends. */
  readonly points: readonly Vec3[];
  readonly length: number;
}

/** Landmarks would find the same paths, but would have to be prepared after every rebake. */
const WITHOUT_PREPARATION = { heuristic: 'euclidean' };

let pathfinder: Pathfinder;

const api = {
  adopt({ mesh, changes }: RouteGround): void {
    const conditions = new Conditions();
    for (const [id, isOpen] of changes) conditions.setBlockerOpen(id, isOpen);
    pathfinder = new Pathfinder(mesh, { conditions });
  },

  walk(legs: readonly Ends[]): Way[] {
    return legs.map((ends) => {
      const { result, points } = pathfinder.surfacePath(...ends, WITHOUT_PREPARATION);
      const { status, length } = result;
      return { status, length, points: status === 'found' ? points : ends };
    });
  },
};

export type WalkApi = typeof api;
expose(api);
