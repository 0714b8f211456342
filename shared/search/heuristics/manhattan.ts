import { asCostBound } from '../distance-bound.ts';
import type { Estimator, Heuristic } from '../graph-search.ts';
import type { PortalGraph } from '../portal-graph.ts';

export const manhattan: Heuristic = {
  id: 'manhattan',
  label: 'Manhattan',
  help: 'The distances along the three axes, added up. It expands fewer nodes, and may miss the best route.',
  canOverestimate: true,
  createEstimator: (graph) => asCostBound(graph, metresToGoal(graph)),
};

function metresToGoal({ positions, goalNode }: PortalGraph): Estimator {
  return {
    estimate(node, estimates): void {
      const dx = Math.abs(positions[3 * node] - positions[3 * goalNode]);
      const dy = Math.abs(positions[3 * node + 1] - positions[3 * goalNode + 1]);
      const dz = Math.abs(positions[3 * node + 2] - positions[3 * goalNode + 2]);
      estimates[node] = dx + dy + dz;
    },
  };
}
