// What an algorithm must offer to run on the grid or the waypoint graph.
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Estimator } from '../estimator.ts';
import type { SearchState } from '../search-state.ts';
import type { TraceRecorder } from '../trace-recorder.ts';
import type { NodeScores } from './node-scores.ts';

/** Where one end of a query joins the graph. */
export interface Ends {
  readonly position: Vec3;
  readonly nodes: readonly number[];
  /** Of the way between the end and each of its nodes. */
  readonly costs: readonly number[];
}

/** What each rule adds to an edge's cost. `Infinity` shuts it. */
export interface Tolls {
  readonly forward: Float64Array;
  /** The toll of the edge's twin, for a search that starts at the goal. */
  readonly backward: Float64Array;
}

export interface NodeQuery {
  readonly start: Ends;
  readonly goal: Ends;
  readonly tolls: Tolls;
  /** Absent while there are no scores. */
  readonly scores?: NodeScores;
  /** Absent for an algorithm that uses no heuristic. */
  readonly estimator?: Estimator;
  readonly weight: number;
  /** A search may number a second set of nodes from the graph's node count on. */
  readonly recorder?: TraceRecorder;
}

/** A search that can be stopped after any expansion and resumed. */
export interface NodeSearch {
  readonly expanded: number;
  begin(query: NodeQuery): void;
  advance(mostExpansions: number): SearchState;
  /** Once found: what the route costs, with the ways to and from the graph. */
  cost(): number;
  /** Once found: every node that it goes through, from the start. */
  route(): number[];
}
