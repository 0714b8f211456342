import type { Estimator, Metric } from './estimator.ts';
import type { PortalGraph } from './portal-graph.ts';

export const straightLength: Metric = (dx, dy, dz) => Math.sqrt(dx * dx + dy * dy + dz * dz);

/** Of the straight and diagonal steps that cover an offset, seen from above. */
export const octileLength: Metric = (dx, _dy, dz) => {
  const across = Math.abs(dx);
  const along = Math.abs(dz);
  return Math.max(across, along) + (Math.SQRT2 - 1) * Math.min(across, along);
};

export function metresToGoal({ positions, goalNode }: PortalGraph, metric: Metric): Estimator {
  return {
    estimate(node, estimates): void {
      const dx = positions[3 * node] - positions[3 * goalNode];
      const dy = positions[3 * node + 1] - positions[3 * goalNode + 1];
      const dz = positions[3 * node + 2] - positions[3 * goalNode + 2];
      estimates[node] = metric(dx, dy, dz);
    },
  };
}
