import { holdsVertex } from '../../formats/crop-part.ts';
import type { Bounds, TriangleSoup } from '../../geometry/soup.ts';
import { type Vec3, add, lerp, subtract } from '../../geometry/vec3.ts';

export function sizeOf({ min, max }: Bounds): Vec3 {
  return subtract(max, min);
}

export function middleOf({ min, max }: Bounds): Vec3 {
  return lerp(min, max, 0.5);
}

export function grown({ min, max }: Bounds, margin: number): Bounds {
  const step: Vec3 = [margin, margin, margin];
  return { min: subtract(min, step), max: add(max, step) };
}

/** The box round the vertices that triangles use, or round those of them that lie `within` another box. */
export function boundsOfCorners({ positions, indices }: TriangleSoup, within?: Bounds): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  const isSeen = new Uint8Array(positions.length / 3);
  for (let index = 0; index < indices.length; index++) {
    const vertex = indices[index];
    if (isSeen[vertex]) continue;
    isSeen[vertex] = 1;
    if (within && !holdsVertex(within, positions, vertex)) continue;
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], positions[3 * vertex + axis]);
      max[axis] = Math.max(max[axis], positions[3 * vertex + axis]);
    }
  }
  return { min, max };
}
