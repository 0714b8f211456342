// What an algorithm and a heuristic must offer to be listed in algorithms.ts and heuristics.ts.
import type { MeshPoint } from '../nav/polygon-locator.ts';
import type { Estimator, Metric } from './estimator.ts';
import type { GridGraph } from './grid/grid-graph.ts';
import type { Leg } from './journey.ts';
import type { NodeGraph } from './nodes/node-graph.ts';
import type { NodeSearch } from './nodes/node-search.ts';
import type { SearchKit } from './nodes/search-kit.ts';
import type { PortalGraph } from './portal-graph.ts';
import type { SearchState } from './search-state.ts';
import type { TraceRecorder } from './trace-recorder.ts';

export interface Heuristic {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  /** If so, the path may cost more than the cheapest. */
  readonly canOverestimate: boolean;
  /** It never does on a grid, all the same. */
  readonly isSoundOnGrid?: boolean;
  /** What it is on the grid and the waypoint graph. Without one, their landmarks stand in for it. */
  readonly metric?: Metric;
  /** It measures the mesh at its first search. Whoever picks another does not want to wait for tables. */
  readonly hasTables?: boolean;
  /** Called once for a graph, when the heuristic is first used. */
  createEstimator(graph: PortalGraph): Estimator;
}

export interface SearchSetup {
  /** Absent for an algorithm that uses no heuristic. */
  readonly estimator?: Estimator;
  readonly weight: number;
  readonly recorder?: TraceRecorder;
}

/** A search between the graph's ends that can be stopped after any expansion and resumed. */
export interface GraphSearch {
  readonly expanded: number;
  begin(setup: SearchSetup): void;
  advance(mostExpansions: number): SearchState;
  /** Once found: what the route costs. */
  cost(): number;
  /** Once found: the graph's exits that it goes through, from the start. */
  route(): number[];
}

/** A search that finds the very line to follow, which must not be pulled or refracted afterwards. */
export interface LineSearch extends Omit<GraphSearch, 'route'> {
  legs(start: MeshPoint, goal: MeshPoint): Leg[];
}

export interface Algorithm {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly usesHeuristic: boolean;
  /** False if its route may cost more than the cheapest on its graph, even with a sound heuristic. Omitted: true. */
  readonly isOptimal?: boolean;
  /** Its open list is ordered by the estimate alone. */
  readonly isGreedy?: boolean;
  /** It spreads from the goal as well as from the start. */
  readonly isTwoSided?: boolean;
  /** It searches the grid's clusters and their portals. */
  readonly usesClusters?: boolean;
  /** Its own weight, for a query that gives none. */
  readonly weight?: number;
  /** On the navmesh it does not search where the straight line is clear and nothing can be cheaper. */
  readonly triesStraightLine?: boolean;
  /** What searches the navmesh in its place, if it has tables and the heuristic has none. */
  readonly withoutTables?: Algorithm;
  /** What it runs on. Each is called once for a graph, when the algorithm is first used there. */
  readonly searches: {
    readonly mesh?: (graph: PortalGraph) => GraphSearch | LineSearch;
    readonly grid?: (graph: GridGraph, kit: SearchKit) => NodeSearch;
    readonly waypoints?: (graph: NodeGraph, kit: SearchKit) => NodeSearch;
  };
}
