import { asCostBound } from '../distance-bound.ts';
import type { Heuristic } from '../graph-search.ts';
import { metresToGoal, octileLength } from '../metrics.ts';

export const octile: Heuristic = {
  id: 'octile',
  label: 'Octile',
  help: 'The distance in straight and diagonal moves, seen from above. On a mesh it can be 8% too long.',
  canOverestimate: true,
  isSoundOnGrid: true,
  metric: octileLength,
  createEstimator: (graph) => asCostBound(graph, metresToGoal(graph, octileLength)),
};
