import type { Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import type { Metric } from '../estimator.ts';
import type { Algorithm } from '../graph-search.ts';
import type { NodeGraph } from './node-graph.ts';
import type { NodeScores } from './node-scores.ts';
import type { Ends, NodeSearch } from './node-search.ts';

/** One end of a query, snapped to the ground and joined to the graph. With no nodes, it could join none. */
export interface Joint extends Ends {
  /** The end itself, and then any bends on the way to its node. */
  readonly lead: readonly MeshPoint[];
}

/** What a query may walk on to get to the graph. */
export interface Footing {
  /** 1 for each polygon of the mesh that cannot be entered. */
  readonly closed: Uint8Array;
  readonly scores?: NodeScores;
}

/** All that differs between searching the grid and searching the waypoint graph. */
export interface Terrain<Graph extends NodeGraph = NodeGraph> {
  readonly id: 'grid' | 'waypoints';
  readonly graph: Graph;
  /** No edge of the graph is shorter than this says. */
  readonly leastMetric: Metric;
  createSearch(algorithm: Algorithm): NodeSearch | undefined;
  /** Undefined where there is nothing to stand on. */
  join(point: Vec3, footing: Footing): Joint | undefined;
  /** What it costs to go straight from one end to the other, where this graph allows that. */
  straightCost?(start: Joint, goal: Joint, footing: Footing): number | undefined;
  /** Takes from a whole path's walk the points that it can do without. The flags tell if it has the path's ends. */
  trim?(walk: readonly MeshPoint[], hasStart: boolean, hasGoal: boolean): readonly MeshPoint[];
  /** The points of a walk at which it turns. */
  cornersOf(walk: readonly MeshPoint[]): Vec3[];
  /** The walk with enough points to follow the ground. */
  drape(walk: readonly MeshPoint[]): Vec3[];
}
