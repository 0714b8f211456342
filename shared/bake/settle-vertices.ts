import { firstWhere } from '../base/first-where.ts';
import { leftOf } from '../geometry/plan.ts';
import { gradientOf } from './settings.ts';
import type { Floor } from './tile-space.ts';
import type { TileJob } from './tile.ts';

/** A vertex this far outside a triangle, as a share of the triangle, still counts as over it. */
const EDGE_SLACK = 1e-4;

/**
 * Voxel tops lie above the floor by up to a cell, and by more on a slope. This lowers each vertex onto the
 * highest floor triangle just under it. One with no such triangle, as over a crack, stays where it is.
 */
export function settleVertices(vertices: Float32Array, floors: readonly Floor[], job: TileJob): void {
  const settler = new Settler(vertices, job);
  floors.forEach(({ triangle }) => settler.addFloor(triangle));
  settler.heights.forEach((height, vertex) => {
    if (height > -Infinity) vertices[3 * vertex + 1] = height;
  });
}

class Settler {
  /** For each vertex, that of the highest floor so far. */
  readonly heights: Float64Array;
  private readonly vertices: Float32Array;
  private readonly triangles: Float32Array;
  /** In order of x, each triangle need only look at the vertices between its own ends. */
  private readonly order: Int32Array;
  /** How far, in metres, a vertex may rise or drop. */
  private readonly mostRise: number;
  private readonly mostDrop: number;

  constructor(vertices: Float32Array, { triangles, settings }: TileJob) {
    const { cellSize, cellHeight, climbCells, slope } = settings;
    const count = vertices.length / 3;
    this.heights = new Float64Array(count).fill(-Infinity);
    this.vertices = vertices;
    this.triangles = triangles;
    this.order = new Int32Array(count)
      .map((_, vertex) => vertex)
      .sort((a, b) => vertices[3 * a] - vertices[3 * b]);
    this.mostRise = cellHeight;
    this.mostDrop = cellHeight + Math.min(climbCells * cellHeight, 2 * cellSize * gradientOf(slope));
  }

  addFloor(triangle: number): void {
    const { vertices, triangles, order, heights } = this;
    const at = 9 * triangle;
    const ax = triangles[at];
    const az = triangles[at + 2];
    const bx = triangles[at + 3];
    const bz = triangles[at + 5];
    const cx = triangles[at + 6];
    const cz = triangles[at + 8];

    const minX = Math.min(ax, bx, cx);
    const maxX = Math.max(ax, bx, cx);
    const minZ = Math.min(az, bz, cz);
    const maxZ = Math.max(az, bz, cz);
    const first = firstWhere(order.length, (place) => vertices[3 * order[place]] >= minX);
    for (let place = first; place < order.length; place++) {
      const vertex = order[place];
      const x = vertices[3 * vertex];
      if (x > maxX) return;
      const z = vertices[3 * vertex + 2];
      if (z < minZ || z > maxZ) continue;
      const doubledArea = leftOf(ax, az, bx, bz, cx, cz);
      const shareB = leftOf(cx, cz, ax, az, x, z) / doubledArea;
      const shareC = leftOf(ax, az, bx, bz, x, z) / doubledArea;
      if (shareB < -EDGE_SLACK || shareC < -EDGE_SLACK || shareB + shareC > 1 + EDGE_SLACK) continue;
      const ay = triangles[at + 1];
      const height = ay + shareB * (triangles[at + 4] - ay) + shareC * (triangles[at + 7] - ay);
      const drop = vertices[3 * vertex + 1] - height;
      if (drop >= -this.mostRise && drop <= this.mostDrop)
        heights[vertex] = Math.max(heights[vertex], height);
    }
  }
}
