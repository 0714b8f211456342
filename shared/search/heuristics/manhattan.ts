import { asCostBound } from '../distance-bound.ts';
import type { Metric } from '../estimator.ts';
import type { Heuristic } from '../graph-search.ts';
import { metresToGoal } from '../metrics.ts';

const sumOfAxes: Metric = (dx, dy, dz) => Math.abs(dx) + Math.abs(dy) + Math.abs(dz);

export const manhattan: Heuristic = {
  id: 'manhattan',
  label: 'Manhattan',
  help: 'The distances along the three axes, added up. It expands fewer nodes, and may miss the best route.',
  canOverestimate: true,
  metric: sumOfAxes,
  createEstimator: (graph) => asCostBound(graph, metresToGoal(graph, sumOfAxes)),
};
