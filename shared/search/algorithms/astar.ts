import { BestFirstSearch } from '../best-first-search.ts';
import type { Algorithm } from '../graph-search.ts';

export const astar: Algorithm = {
  id: 'astar',
  label: 'A*',
  help: 'Expands the node with the least cost so far plus estimated cost to go, so it heads for the goal.',
  usesHeuristic: true,
  searches: {
    mesh: (graph) => new BestFirstSearch(graph),
    grid: (graph, kit) => new kit.BestFirstNodeSearch(graph),
    waypoints: (graph, kit) => new kit.BestFirstNodeSearch(graph),
  },
};
