import { asCostBound } from '../distance-bound.ts';
import type { Estimator } from '../estimator.ts';
import type { Heuristic } from '../graph-search.ts';
import { straightLength } from '../metrics.ts';
import { nodeDistance, type PortalGraph } from '../portal-graph.ts';

export const euclidean: Heuristic = {
  id: 'euclidean',
  label: 'Euclidean',
  help: 'The straight line to the goal. It knows nothing of walls, so it floods dead ends.',
  canOverestimate: false,
  metric: straightLength,
  createEstimator: (graph) => asCostBound(graph, new MetresToGoal(graph)),
};

/** A class, not the closure of `metresToGoal`: that would be another function for each graph, and no longer inlined. */
class MetresToGoal implements Estimator {
  private readonly positions: Float64Array;
  private readonly goalNode: number;

  constructor({ positions, goalNode }: PortalGraph) {
    this.positions = positions;
    this.goalNode = goalNode;
  }

  estimate(node: number, estimates: Float64Array): void {
    estimates[node] = nodeDistance(this.positions, node, this.goalNode);
  }
}
