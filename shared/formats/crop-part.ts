import { gather } from '../geometry/soup-edits.ts';
import type { Bounds } from '../geometry/soup.ts';
import type { GeometryPart } from './imported-geometry.ts';

export function holdsVertex({ min, max }: Bounds, positions: Float32Array, vertex: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const value = positions[3 * vertex + axis];
    if (value < min[axis] || value > max[axis]) return false;
  }
  return true;
}

/** The part without the triangles that reach outside the box, and without the vertices left unused. */
export function cropPart(part: GeometryPart, box: Bounds): GeometryPart {
  const { positions, indices, uvs } = part;
  const isInside = (vertex: number): boolean => holdsVertex(box, positions, vertex);

  const renumbered = new Int32Array(positions.length / 3).fill(-1);
  const keptVertices: number[] = [];
  const keptIndices = new Uint32Array(indices.length);
  let indexCount = 0;
  for (let start = 0; start < indices.length; start += 3) {
    if (!isInside(indices[start]) || !isInside(indices[start + 1]) || !isInside(indices[start + 2])) continue;
    for (let corner = start; corner < start + 3; corner++) {
      const vertex = indices[corner];
      if (renumbered[vertex] < 0) renumbered[vertex] = keptVertices.push(vertex) - 1;
      keptIndices[indexCount++] = renumbered[vertex];
    }
  }
  if (indexCount === indices.length) return part;
  return {
    ...part,
    positions: gather(positions, 3, keptVertices),
    indices: keptIndices.slice(0, indexCount),
    ...(uvs && { uvs: gather(uvs, 2, keptVertices) }),
  };
}
