import { BestFirstSearch } from '../best-first-search.ts';
import type { Algorithm } from '../graph-search.ts';
import { BestFirstNodeSearch } from '../nodes/best-first.ts';

export const weighted: Algorithm = {
  id: 'weighted',
  label: 'Weighted A*',
  help: 'A* that trusts its estimate 1.5 times over, or by the weight given. Its route may cost that much more.',
  usesHeuristic: true,
  isOptimal: false,
  weight: 1.5,
  searches: {
    mesh: (graph) => new BestFirstSearch(graph),
    grid: (graph) => new BestFirstNodeSearch(graph),
    waypoints: (graph) => new BestFirstNodeSearch(graph),
  },
};
