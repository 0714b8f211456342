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
  const { triangles } = job;
  const { cellSize, cellHeight, climbCells, slope } = job.settings;
  const deepest = cellHeight + Math.min(climbCells * cellHeight, 2 * cellSize * gradientOf(slope));
  const settled = new Float64Array(vertices.length / 3).fill(-Infinity);

  // In order of x, each triangle need only look at the vertices between its own ends.
  const order = Array.from(settled, (_, vertex) => vertex).sort((a, b) => vertices[3 * a] - vertices[3 * b]);
  const orderedXs = order.map((vertex) => vertices[3 * vertex]);

  for (const { triangle } of floors) {
    const at = 9 * triangle;
    const ax = triangles[at];
    const az = triangles[at + 2];
    const bx = triangles[at + 3];
    const bz = triangles[at + 5];
    const cx = triangles[at + 6];
    const cz = triangles[at + 8];

    const maxX = Math.max(ax, bx, cx);
    const minZ = Math.min(az, bz, cz);
    const maxZ = Math.max(az, bz, cz);
    const doubledArea = leftOf(ax, az, bx, bz, cx, cz);

    const minX = Math.min(ax, bx, cx);
    const first = firstWhere(order.length, (place) => orderedXs[place] >= minX);
    for (let place = first; place < order.length && orderedXs[place] <= maxX; place++) {
      const vertex = order[place];
      const x = vertices[3 * vertex];
      const z = vertices[3 * vertex + 2];
      if (z < minZ || z > maxZ) continue;
      const shareB = leftOf(cx, cz, ax, az, x, z) / doubledArea;
      const shareC = leftOf(ax, az, bx, bz, x, z) / doubledArea;
      if (shareB < -EDGE_SLACK || shareC < -EDGE_SLACK || shareB + shareC > 1 + EDGE_SLACK) continue;
      const ay = triangles[at + 1];
      const height = ay + shareB * (triangles[at + 4] - ay) + shareC * (triangles[at + 7] - ay);
      const drop = vertices[3 * vertex + 1] - height;
      if (drop >= -cellHeight && drop <= deepest) settled[vertex] = Math.max(settled[vertex], height);
    }
  }

  for (let vertex = 0; vertex < settled.length; vertex++) {
    if (settled[vertex] > -Infinity) vertices[3 * vertex + 1] = settled[vertex];
  }
}
