// Most polygons need no detail. This finds that out with a glance at the ground, and without making anything.
import { lengthOf } from '../../geometry/plan.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Ground } from '../ground.ts';
import { piecesOfLine, TOLERANCE_CELLS } from './sampling.ts';

/** Whether the fan of triangles from the first corner follows the ground, along its edges and on rays across it. */
export function isSmooth(ground: Ground, outline: readonly Vec3[]): boolean {
  const apex = outline[0];
  for (let corner = 1; corner < outline.length; corner++) {
    const from = outline[corner];
    const to = outline[(corner + 1) % outline.length];
    if (!followsGround(ground, from, to[0], to[1], to[2])) return false;

    // The last edge ends at the apex, and has no rays.
    const rays = to === apex ? 0 : piecesOfLine(lengthOf(to[0] - from[0], to[2] - from[2]));
    for (let ray = 0; ray < rays; ray++) {
      const share = ray / rays;
      const x = from[0] + (to[0] - from[0]) * share;
      const y = from[1] + (to[1] - from[1]) * share;
      const z = from[2] + (to[2] - from[2]) * share;
      if (!followsGround(ground, apex, x, y, z)) return false;
    }
  }
  return true;
}

function followsGround(
  { side, starts, heights }: Ground,
  from: Vec3,
  x: number,
  y: number,
  z: number,
): boolean {
  const startX = from[0];
  const startY = from[1];
  const startZ = from[2];
  const pieces = piecesOfLine(lengthOf(x - startX, z - startZ));
  for (let piece = 1; piece < pieces; piece++) {
    const row = (startZ + ((z - startZ) * piece) / pieces) | 0;
    const column = row * side + ((startX + ((x - startX) * piece) / pieces) | 0);
    const height = startY + ((y - startY) * piece) / pieces;
    let place = starts[column];
    const end = starts[column + 1];
    while (place < end && Math.abs(heights[place] - height) > TOLERANCE_CELLS) place++;
    if (place === end) return false;
  }
  return true;
}
