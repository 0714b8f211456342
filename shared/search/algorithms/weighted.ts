import { BestFirstSearch } from '../best-first-search.ts';
import type { Algorithm } from '../graph-search.ts';

export const weighted: Algorithm = {
  id: 'weighted',
  label: 'Weighted A*',
  help: 'A* that trusts its estimate 1.5 times over, or by the weight given. Its route may cost that much more.',
  usesHeuristic: true,
  isOptimal: false,
  weight: 1.5,
  searches: {
    mesh: (graph) => new BestFirstSearch(graph),
    grid: (graph, kit) => new kit.BestFirstNodeSearch(graph),
    waypoints: (graph, kit) => new kit.BestFirstNodeSearch(graph),
  },
};
