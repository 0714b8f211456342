import { lengthOf } from '../../geometry/plan.ts';
import { lineOf } from '../../search/grid/column-index.ts';
import type { GridGraph } from '../../search/grid/grid-graph.ts';

/** How many points in the width of a cell a line is tested at. */
const SAMPLES_A_CELL = 4;

/** The cells that are painted blocked. To one who walks on the grid they are walls, which the mesh does not have. */
export class Fence {
  private readonly graph: GridGraph;
  private readonly storeyHeight: number;

  constructor(graph: GridGraph, storeyHeight: number) {
    this.graph = graph;
    this.storeyHeight = storeyHeight;
  }

  /** Whether a point of the ground is in a blocked cell. */
  covers(x: number, y: number, z: number): boolean {
    const node = this.nodeAt(x, y, z);
    return node !== undefined && this.graph.nodeCosts[node] === Infinity;
  }

  /** The share of a line that lies before the first blocked cell. One who is inside already may walk out. */
  openShare(x: number, y: number, z: number, dx: number, dz: number): number {
    if (this.covers(x, y, z)) return 1;
    const { grid, nodeCosts, positions } = this.graph;
    const samples = Math.ceil((SAMPLES_A_CELL * lengthOf(dx, dz)) / grid.cellSize);
    let height = y;
    for (let sample = 1; sample <= samples; sample++) {
      const node = this.nodeAt(x + dx * (sample / samples), height, z + dz * (sample / samples));
      if (node === undefined) continue;
      if (nodeCosts[node] === Infinity) return (sample - 1) / samples;
      height = positions[3 * node + 1];
    }
    return 1;
  }

  /** Of the nodes in a point's square, the nearest in height, if that is on its storey. */
  private nodeAt(x: number, y: number, z: number): number | undefined {
    const { grid, index, positions } = this.graph;
    const column = lineOf(x, grid.cellSize);
    const row = lineOf(z, grid.cellSize);
    let nearest: number | undefined;
    let leastRise = this.storeyHeight;
    for (const node of index.nodesIn(column, row, column, row)) {
      const rise = Math.abs(positions[3 * node + 1] - y);
      if (rise >= leastRise) continue;
      leastRise = rise;
      nearest = node;
    }
    return nearest;
  }
}
