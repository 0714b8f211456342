// The ways to search that the page offers.
import { ALGORITHMS } from '#shared/search/algorithms.ts';
import { chooseSearchOn, GRAPH_LABELS } from '#shared/search/graph-choices.ts';
import type { Algorithm, Heuristic } from '#shared/search/graph-search.ts';
import { HEURISTICS } from '#shared/search/heuristics.ts';
import type { GraphId, SearchOptions } from '#shared/search/path-graph.ts';

export interface Method {
  readonly graph: GraphId;
  readonly algorithm: string;
  readonly heuristic: string;
  /** Without one, as the algorithm has it. */
  readonly weight?: number;
  /** In the queue, the higher goes first. */
  readonly priority: number;
}

export const MOST_METHODS = 4;

/** The plain straight-line estimate gives the picture that people know A* by. */
export const FIRST_METHOD: Method = {
  graph: 'mesh',
  algorithm: 'astar',
  heuristic: 'euclidean',
  priority: 0,
};

/** What is most worth a comparison, in order. */
const RIVALS: readonly Pick<Method, 'algorithm' | 'heuristic'>[] = [
  { algorithm: 'astar', heuristic: 'euclidean' },
  { algorithm: 'dijkstra', heuristic: 'euclidean' },
  { algorithm: 'astar', heuristic: 'landmarks' },
  { algorithm: 'greedy', heuristic: 'euclidean' },
];

export function algorithmOf({ algorithm }: Method): Algorithm {
  return ALGORITHMS.find(({ id }) => id === algorithm) ?? ALGORITHMS[0];
}

export function heuristicOf({ heuristic }: Method): Heuristic {
  return HEURISTICS.find(({ id }) => id === heuristic) ?? HEURISTICS[0];
}

export function weightOf(method: Method): number {
  return method.weight ?? algorithmOf(method).weight ?? 1;
}

/** With an algorithm that runs on its graph. */
export function runnable(method: Method): Method {
  if (algorithmOf(method).searches[method.graph]) return method;
  return { ...method, algorithm: FIRST_METHOD.algorithm };
}

/** "A*, Euclidean × 2, on the grid". */
export function describeMethod(method: Method): string {
  const { label, usesHeuristic, weight: own = 1 } = algorithmOf(method);
  const weight = weightOf(method) === 1 && own === 1 ? '' : ` × ${weightOf(method)}`;
  const estimate = usesHeuristic ? `, ${heuristicOf(method).label}${weight}` : '';
  return `${label}${estimate}${method.graph === 'mesh' ? '' : `, on the ${GRAPH_LABELS[method.graph]}`}`;
}

/** One that is not among `methods` yet. */
export function rivalOf(methods: readonly Method[]): Method {
  const taken = new Set(methods.map(describeMethod));
  const rivals = RIVALS.map((rival) => runnable({ ...rival, graph: methods[0].graph, priority: 0 }));
  return rivals.find((rival) => !taken.has(describeMethod(rival))) ?? FIRST_METHOD;
}

export function optionsOf(method: Method): SearchOptions {
  const { algorithm, heuristic, weight } = method;
  return algorithmOf(method).usesHeuristic ? { algorithm, heuristic, weight } : { algorithm };
}

/** What a game gets for these options. */
export function methodOf(graph: GraphId, options: SearchOptions): Method {
  const { algorithm, heuristic } = chooseSearchOn(graph, options);
  return { graph, algorithm: algorithm.id, heuristic: heuristic.id, weight: options.weight, priority: 0 };
}
