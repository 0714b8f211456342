import { greater } from '../branchless.ts';
import type { Estimator } from '../estimator.ts';
import type { Heuristic } from '../graph-search.ts';
import { LANDMARK_COUNT, landmarksOf, type LandmarkTable } from '../landmark-table.ts';
import type { PortalGraph } from '../portal-graph.ts';
import { euclidean } from './euclidean.ts';

/**
 * The bound is often exact, so that whole routes tie and the table's rounding would pick among them. This
 * lets the node nearer the goal win, which saves a quarter of the expansions and risks 1 mm in 100 m.
 */
const TIE_BREAK = 1.00001;

export const landmarks: Heuristic = {
  id: 'landmarks',
  label: 'Landmarks',
  help: 'Uses walking distances to a few far points, measured at the first search, so it knows about walls.',
  canOverestimate: false,
  hasTables: true,
  createEstimator: (graph) => new LandmarkEstimator(graph),
};

/** No route between two points is cheaper than the difference of their costs from a landmark. */
class LandmarkEstimator implements Estimator {
  private readonly graph: PortalGraph;
  private readonly table: LandmarkTable;
  private readonly straightLine: Estimator;
  private readonly goalDistances = new Float64Array(LANDMARK_COUNT);

  constructor(graph: PortalGraph) {
    this.graph = graph;
    this.table = landmarksOf(graph);
    this.straightLine = euclidean.createEstimator(graph);
  }

  aim(): void {
    const { graph, table } = this;
    this.straightLine.aim?.();
    table.cover(graph.goalPolygon);
    table.measureEnd(graph, graph.goalNode, graph.goalPolygon);
    for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
      this.goalDistances[landmark] = table.distances[LANDMARK_COUNT * graph.goalNode + landmark];
    }
  }

  estimate(node: number, estimates: Float64Array): void {
    const { goalDistances, graph, table } = this;
    const { distances } = table;
    this.straightLine.estimate(node, estimates);
    if (node >= graph.startNode) {
      // The goal's row is shared, and another search may have filled it since.
      if (node === graph.goalNode) return;
      table.measureEnd(graph, node, graph.startPolygon);
    } else if (table.isKnown[node] === 0) table.fill(node);
    let bound = 0;
    // Four at a time, since the loop itself costs as much as one of them.
    for (let landmark = 0; landmark < LANDMARK_COUNT; landmark += 4) {
      const at = LANDMARK_COUNT * node + landmark;
      const a = Math.abs(distances[at] - goalDistances[landmark]);
      const b = Math.abs(distances[at + 1] - goalDistances[landmark + 1]);
      const c = Math.abs(distances[at + 2] - goalDistances[landmark + 2]);
      const d = Math.abs(distances[at + 3] - goalDistances[landmark + 3]);
      bound = greater(bound, greater(greater(a, b), greater(c, d)));
    }
    estimates[node] = greater(bound, estimates[node]) * TIE_BREAK;
  }
}
