import type { Heuristic } from '../graph-search.ts';
import { nodeDistance } from '../portal-graph.ts';

export const euclidean: Heuristic = {
  id: 'euclidean',
  label: 'Euclidean',
  help: 'The straight line to the goal. It knows nothing of walls, so it floods dead ends.',
  canOverestimate: false,
  createEstimator: ({ positions, goalNode }) => ({
    estimate(node, estimates): void {
      estimates[node] = nodeDistance(positions, node, goalNode);
    },
  }),
};
