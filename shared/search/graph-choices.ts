// Which algorithms and heuristics suit which graph.
import { ALGORITHMS } from './algorithms.ts';
import type { Algorithm, Heuristic } from './graph-search.ts';
import { GRAPH_IDS, type GraphId, type SearchOptions } from './path-graph.ts';
import { chooseSearch, DEFAULT_SEARCH, type SearchChoice } from './search-choice.ts';

export const GRAPH_LABELS: Readonly<Record<GraphId, string>> = {
  mesh: 'navmesh',
  grid: 'grid',
  waypoints: 'waypoint graph',
};

/** The id of the algorithm that a graph uses unless it is given another. */
const DEFAULT_ALGORITHMS: Readonly<Record<GraphId, string>> = {
  mesh: DEFAULT_SEARCH.algorithm,
  grid: 'jps',
  waypoints: 'astar',
};

export function algorithmsOn(graph: GraphId): Algorithm[] {
  return ALGORITHMS.filter((algorithm) => algorithm.searches[graph]);
}

export function canOverestimateOn(graph: GraphId, heuristic: Heuristic): boolean {
  return heuristic.canOverestimate && !(graph === 'grid' && heuristic.isSoundOnGrid);
}

/**
 * What options ask for on a graph. The navmesh's default algorithm stands for each graph's own. Throws a
 * `RangeError` for options that name nothing, or nothing that runs there.
 */
export function chooseSearchOn(graph: GraphId, options: SearchOptions): SearchChoice {
  const isDefault = (options.algorithm ?? DEFAULT_SEARCH.algorithm) === DEFAULT_SEARCH.algorithm;
  const choice = chooseSearch(isDefault ? { ...options, algorithm: DEFAULT_ALGORITHMS[graph] } : options);
  if (!choice.algorithm.searches[graph]) throw refusalOf(choice.algorithm, graph);
  return choice;
}

export function refusalOf({ id, searches }: Algorithm, graph: GraphId): RangeError {
  const homes = GRAPH_IDS.filter((other) => searches[other]).map((other) => `the ${GRAPH_LABELS[other]}`);
  const choices = algorithmsOn(graph).map((algorithm) => algorithm.id);
  return new RangeError(
    `"${id}" runs on ${homes.join(' and ')}, not on the ${GRAPH_LABELS[graph]}. There, choose from ${choices.join(', ')}.`,
  );
}
