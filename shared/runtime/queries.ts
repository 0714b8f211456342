import { byId } from '../base/by-id.ts';
import { memoize } from '../base/memoize.ts';
import { cosDegrees, rotateByYaw } from '../geometry/angles.ts';
import { planDistance } from '../geometry/convex.ts';
import { distance, dot, subtract, type Vec3 } from '../geometry/vec3.ts';
import type { Agent } from '../nav/agent.ts';
import type { CoverMarkup, Markup, WaypointMarkup } from '../nav/markup.ts';
import { type MeshQueries, queriesOn } from '../nav/mesh-queries.ts';
import type { MeshNavigator } from '../search/mesh-navigator.ts';
import type { GraphId, SearchOptions } from '../search/path-graph.ts';
import type { PathResult } from '../search/path-result.ts';
import { isWayBetween } from '../search/way-between.ts';
import { PROTECTED_ANGLE } from '../sim/npcs/stature.ts';
import { asPoint } from './arguments.ts';

export interface AgentOption {
  /** The id of the agent whose mesh to use. Omitted: the level's first. */
  readonly agent?: string;
}

export interface PathOptions extends AgentOption, SearchOptions {
  /** Omitted: the navmesh. */
  readonly graph?: GraphId;
}

export interface RandomPointOptions extends AgentOption {
  /** Metres, seen from above. Omitted: anywhere that can be reached. */
  readonly radius?: number;
  /** Gives numbers from 0 up to 1. Omitted: `Math.random`. */
  readonly random?: () => number;
}

export interface CoverOptions extends AgentOption {
  /** Metres. Omitted: 20. */
  readonly radius?: number;
}

export interface GroundRay {
  /** Whether a wall stopped it. */
  readonly hit: boolean;
  /** Where it ended, on the ground. */
  readonly position: Vec3;
  /** After a hit: the wall's unit normal, which is level and points to the open side. */
  readonly normal?: Vec3;
}

/**
 * What a game asks of a level. Points snap to open ground within one agent height; with none there, the answer is
 * undefined, false or `off-mesh`. An id or an option that names nothing is a `RangeError`.
 */
export interface Queries {
  /** The first is the default. */
  readonly agents: readonly Agent[];
  /** What the designer placed. */
  readonly markup: Markup;
  findPath(from: Vec3, to: Vec3, options?: PathOptions): PathResult;
  /** Told from the navmesh's zones, with no search. */
  canReach(from: Vec3, to: Vec3, options?: AgentOption): boolean;
  nearestPoint(point: Vec3, options?: AgentOption): Vec3 | undefined;
  /** A point that can be reached. Equal areas are equally likely. */
  randomPoint(from: Vec3, options?: RandomPointOptions): Vec3 | undefined;
  /** Walks straight toward `to`, as seen from above, until a wall stops it. */
  raycast(from: Vec3, to: Vec3, options?: AgentOption): GroundRay | undefined;
  /** Where a short step ends, sliding along any wall in its way. */
  moveAlongSurface(from: Vec3, to: Vec3, options?: AgentOption): Vec3 | undefined;
  /** Of the open ground under or over a point. */
  heightAt(point: Vec3, options?: AgentOption): number | undefined;
  /** A group's stops, in walking order. */
  waypointsOf(group: string): WaypointMarkup[];
  /** The cover that faces a threat, still stands and can be reached, nearest first. */
  findCover(from: Vec3, threat: Vec3, options?: CoverOptions): CoverMarkup[];
  /** Whether a destructible is gone, or a gate open. */
  isBlockerOpen(id: string): boolean;
}

const COVER_RADIUS = 20;
const PROTECTED_COSINE = cosDegrees(PROTECTED_ANGLE);

const waypointsById = memoize(({ waypoints }: Markup) => byId(waypoints));

/** Whether each blocker is open as the level starts. */
const blockersAtStart = memoize(
  ({ destructibles, gates }: Markup) =>
    new Map([
      ...destructibles.map(({ id }) => [id, false] as const),
      ...gates.map(({ id, open }) => [id, open] as const),
    ]),
);

/** `current` is asked anew each time, so that a reload can put another navigator behind the same queries. */
export function queriesOf(current: () => MeshNavigator): Queries {
  const ground = (options?: AgentOption): MeshQueries => queriesOn(current().pathfinder(options?.agent));
  const queries: Queries = {
    get agents() {
      return current().data.meshes.map((mesh) => mesh.agent);
    },
    get markup() {
      return current().data.markup;
    },
    findPath: (from, to, options) =>
      current().graph(options?.graph, options?.agent).findPath(asPoint(from), asPoint(to), options),
    canReach: (from, to, options) =>
      isWayBetween(current().pathfinder(options?.agent), asPoint(from), asPoint(to)),
    nearestPoint: (point, options) =>
      current().pathfinder(options?.agent).nearestPoint(asPoint(point))?.position,
    randomPoint: (from, options) =>
      ground(options).randomPoint(asPoint(from), options?.random ?? Math.random, options?.radius)?.position,
    raycast(from, to, options) {
      const ray = ground(options).raycast(asPoint(from), asPoint(to));
      return ray && { hit: ray.hit, position: ray.position, normal: ray.normal };
    },
    moveAlongSurface: (from, to, options) =>
      ground(options).moveAlongSurface(asPoint(from), asPoint(to))?.position,
    heightAt: (point, options) => ground(options).heightAt(asPoint(point)),
    waypointsOf(id) {
      const { markup } = queries;
      const group = markup.groups.find((candidate) => candidate.id === id);
      if (!group) throw new RangeError(`There is no group "${id}".`);
      return group.waypoints.flatMap((stop) => waypointsById(markup).get(stop) ?? []);
    },
    findCover: (from, threat, options) => findCover(queries, asPoint(from), asPoint(threat), options),
    isBlockerOpen(id) {
      const atStart = blockersAtStart(queries.markup).get(id);
      if (atStart === undefined) throw new RangeError(`There is no destructible or gate "${id}".`);
      return current().conditions.blockers.get(id) ?? atStart;
    },
  };
  return queries;
}

function findCover(queries: Queries, from: Vec3, threat: Vec3, options: CoverOptions = {}): CoverMarkup[] {
  const { markup } = queries;
  const isGone = (id: string | undefined): boolean =>
    id !== undefined && blockersAtStart(markup).has(id) && queries.isBlockerOpen(id);
  const serves = ({ position, rotation, object }: CoverMarkup): boolean =>
    distance(from, position) <= (options.radius ?? COVER_RADIUS) &&
    dot(rotateByYaw([0, 0, 1], rotation), subtract(threat, position)) >
      PROTECTED_COSINE * planDistance(threat, position) &&
    !isGone(object) &&
    queries.canReach(from, position, options);
  return markup.cover.filter(serves).sort((a, b) => distance(from, a.position) - distance(from, b.position));
}
