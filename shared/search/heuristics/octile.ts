import { asCostBound } from '../distance-bound.ts';
import type { Estimator, Heuristic } from '../graph-search.ts';
import type { PortalGraph } from '../portal-graph.ts';

export const octile: Heuristic = {
  id: 'octile',
  label: 'Octile',
  help: 'The distance in straight and diagonal moves, seen from above. On a mesh it can be 8% too long.',
  canOverestimate: true,
  createEstimator: (graph) => asCostBound(graph, metresToGoal(graph)),
};

function metresToGoal({ positions, goalNode }: PortalGraph): Estimator {
  return {
    estimate(node, estimates): void {
      const dx = Math.abs(positions[3 * node] - positions[3 * goalNode]);
      const dz = Math.abs(positions[3 * node + 2] - positions[3 * goalNode + 2]);
      estimates[node] = Math.max(dx, dz) + (Math.SQRT2 - 1) * Math.min(dx, dz);
    },
  };
}
