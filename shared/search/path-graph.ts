// What the navmesh, the grid and the waypoint graph have in common, so that their users need not care.
import type { Vec3 } from '../geometry/vec3.ts';
import type { PathFilter } from './access.ts';
import type { PathResult } from './path-result.ts';
import type { SearchTrace } from './trace.ts';

export const GRAPH_IDS = ['mesh', 'grid', 'waypoints'] as const;
export type GraphId = (typeof GRAPH_IDS)[number];

export interface SearchOptions extends PathFilter {
  /** An id from `ALGORITHMS`. Omitted: the graph's default. */
  readonly algorithm?: string;
  /** An id from `HEURISTICS`. */
  readonly heuristic?: string;
  /** Multiplies the estimate. Above 1 the search is quicker and its route may cost that much more. */
  readonly weight?: number;
  /** Where the goal cannot be reached, go as near as possible. The status is then `partial`. */
  readonly partial?: boolean;
  /** Blockers that the path may go through, by id, each with what that adds to its cost. */
  readonly breakThrough?: ReadonlyMap<string, number>;
}

/** A search that is spread over time. It keeps the scores and surcharges that it began with. */
export interface SlicedSearch {
  readonly expanded: number;
  /** The result once there is one. It equals that of `findPath`, however the work was sliced. */
  advance(mostExpansions: number): PathResult | undefined;
}

export interface TracedPath {
  readonly result: PathResult;
  readonly trace: SearchTrace;
  /** The navmesh polygons that the final path passes through, in order. Empty on the other graphs. */
  readonly corridor: number[];
}

export interface SurfacePath {
  readonly result: PathResult;
  /** The path with a point wherever the ground under it changes its slope, and the arcs of its links. */
  readonly points: Vec3[];
}

/** Each method throws a `RangeError` for options that name nothing, or nothing that runs on this graph. */
export interface SearchGraph {
  readonly id: GraphId;
  findPath(from: Vec3, to: Vec3, options?: SearchOptions): PathResult;
  /** `findPath` may be called while it is under way. Beginning another gives this one up. */
  beginSearch(from: Vec3, to: Vec3, options?: SearchOptions): SlicedSearch;
}

/** One that can also show what it does. */
export interface PathGraph extends SearchGraph {
  /** The very search of `findPath`, written down. */
  tracePath(from: Vec3, to: Vec3, options?: SearchOptions): TracedPath;
  surfacePath(from: Vec3, to: Vec3, options?: SearchOptions): SurfacePath;
}
