import { BestFirstSearch } from '../best-first-search.ts';
import type { Algorithm } from '../graph-search.ts';

export const greedy: Algorithm = {
  id: 'greedy',
  label: 'Greedy',
  help: 'Expands the node that seems nearest the goal, whatever it cost to get there. Its route can be far too long.',
  usesHeuristic: true,
  isOptimal: false,
  isGreedy: true,
  searches: {
    mesh: (graph) => new BestFirstSearch(graph, { isGreedy: true }),
    grid: (graph, kit) => new kit.BestFirstNodeSearch(graph, { isGreedy: true }),
    waypoints: (graph, kit) => new kit.BestFirstNodeSearch(graph, { isGreedy: true }),
  },
};
