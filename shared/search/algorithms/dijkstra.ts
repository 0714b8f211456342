import { BestFirstSearch } from '../best-first-search.ts';
import type { Algorithm } from '../graph-search.ts';

export const dijkstra: Algorithm = {
  id: 'dijkstra',
  label: 'Dijkstra',
  help: 'Expands the node with the least cost so far, so it spreads evenly in every direction.',
  usesHeuristic: false,
  searches: {
    mesh: (graph) => new BestFirstSearch(graph),
    grid: (graph, kit) => new kit.BestFirstNodeSearch(graph),
    waypoints: (graph, kit) => new kit.BestFirstNodeSearch(graph),
  },
};
