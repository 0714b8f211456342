import { asCostBound } from '../distance-bound.ts';
import type { Estimator, Heuristic } from '../graph-search.ts';
import { nodeDistance, type PortalGraph } from '../portal-graph.ts';

export const euclidean: Heuristic = {
  id: 'euclidean',
  label: 'Euclidean',
  help: 'The straight line to the goal. It knows nothing of walls, so it floods dead ends.',
  canOverestimate: false,
  createEstimator: (graph) => asCostBound(graph, metresToGoal(graph)),
};

function metresToGoal({ positions, goalNode }: PortalGraph): Estimator {
  return {
    estimate(node, estimates): void {
      estimates[node] = nodeDistance(positions, node, goalNode);
    },
  };
}
