import { appendTo } from '../../base/append-to.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Reach } from './mesh.ts';

/** Each box is its least x, y and z, then its greatest. */
const BOX = 6;
const [LOW_X, LOW_Y, LOW_Z, HIGH_X, HIGH_Y, HIGH_Z] = [0, 1, 2, 3, 4, 5];
const NARROWEST_ROW_M = 0.01;

function boxesOf(shapes: readonly (readonly Vec3[])[], { across, up }: Reach): Float64Array {
  const boxes = new Float64Array(BOX * shapes.length);
  for (const [index, points] of shapes.entries()) {
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (const point of points) {
        low = Math.min(low, point[axis]);
        high = Math.max(high, point[axis]);
      }
      boxes[BOX * index + axis] = low;
      boxes[BOX * index + 3 + axis] = high + 1.001 * (axis === 1 ? up : across);
    }
  }
  return boxes;
}

/**
 * Visits, once each and lower index first, the pairs of shapes whose boxes come within reach of each other.
 * The level is cut into rows along z, and each row is swept along x.
 */
export function forEachNearPair(
  shapes: readonly (readonly Vec3[])[],
  reach: Reach,
  visit: (first: number, second: number) => void,
): void {
  const boxes = boxesOf(shapes, reach);
  const side = (shape: number, which: number): number => boxes[BOX * shape + which];
  const totalDepth = shapes.reduce((sum, _, shape) => sum + side(shape, HIGH_Z) - side(shape, LOW_Z), 0);
  const rowDepth = Math.max((2 * totalDepth) / shapes.length, NARROWEST_ROW_M);
  const rowOf = (z: number): number => Math.floor(z / rowDepth);

  const rows = new Map<number, number[]>();
  for (const shape of shapes.keys()) {
    for (let row = rowOf(side(shape, LOW_Z)); row <= rowOf(side(shape, HIGH_Z)); row++) {
      appendTo(rows, row, shape);
    }
  }

  for (const [row, members] of rows) {
    members.sort((a, b) => side(a, LOW_X) - side(b, LOW_X));
    for (const [place, a] of members.entries()) {
      for (let next = place + 1; next < members.length; next++) {
        const b = members[next];
        if (side(b, LOW_X) > side(a, HIGH_X)) break;
        if (side(a, LOW_Y) > side(b, HIGH_Y) || side(b, LOW_Y) > side(a, HIGH_Y)) continue;
        const meetAt = Math.max(side(a, LOW_Z), side(b, LOW_Z));
        if (meetAt > Math.min(side(a, HIGH_Z), side(b, HIGH_Z))) continue;
        // A pair that shares several rows belongs to the first of them.
        if (rowOf(meetAt) === row) visit(Math.min(a, b), Math.max(a, b));
      }
    }
  }
}
