import { BestFirstSearch } from '../best-first-search.ts';
import type { Algorithm } from '../graph-search.ts';

export const auto: Algorithm = {
  id: 'auto',
  label: 'Automatic',
  help: 'The fastest good search: the straight line where nothing is cheaper, and otherwise A* that keeps out of dead ends and expands only where the way forks.',
  usesHeuristic: true,
  triesStraightLine: true,
  searches: { mesh: (graph) => new BestFirstSearch(graph, { skipsPassages: true }) },
};
