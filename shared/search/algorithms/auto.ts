import { BestFirstSearch } from '../best-first-search.ts';
import type { Algorithm } from '../graph-search.ts';

export const auto: Algorithm = {
  id: 'auto',
  label: 'Automatic',
  help: 'The fastest good search: the straight line where nothing is cheaper, and otherwise a slightly eager A*.',
  usesHeuristic: true,
  isOptimal: false,
  weight: 1.05,
  triesStraightLine: true,
  searches: { mesh: (graph) => new BestFirstSearch(graph) },
};
