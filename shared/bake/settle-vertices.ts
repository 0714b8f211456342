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

  for (const { triangle } of floors) {
    const at = 9 * triangle;
    const ax = triangles[at];
    const az = triangles[at + 2];
    const bx = triangles[at + 3];
    const bz = triangles[at + 5];
    const cx = triangles[at + 6];
    const cz = triangles[at + 8];
    const minX = Math.min(ax, bx, cx);
    const maxX = Math.max(ax, bx, cx);
    const doubledArea = leftOf(ax, az, bx, bz, cx, cz);

    for (let vertex = 0; vertex < settled.length; vertex++) {
      const x = vertices[3 * vertex];
      if (x < minX || x > maxX) continue;
      const z = vertices[3 * vertex + 2];
      const shareB = leftOf(cx, cz, ax, az, x, z) / doubledArea;
      const shareC = leftOf(ax, az, bx, bz, x, z) / doubledArea;
      if (shareB < -EDGE_SLACK || shareC < -EDGE_SLACK || shareB + shareC > 1 + EDGE_SLACK) continue;
      const ay = triangles[at + 1];
      const height = ay + shareB * (triangles[at + 4] - ay) + shareC * (triangles[at + 7] - ay);
      const drop = vertices[3 * vertex + 1] - height;
      if (drop >= -cellHeight && drop <= deepest) settled[vertex] = Math.max(settled[vertex], height);
    }
  }

  for (const [vertex, height] of settled.entries()) {
    if (height > -Infinity) vertices[3 * vertex + 1] = height;
  }
}
