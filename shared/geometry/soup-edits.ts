import { type Matrix, determinant, transformPoints } from './matrix.ts';
import type { TriangleSoup } from './soup.ts';

/** Turns triangles over, in place. */
export function reverseWinding(indices: Uint32Array): void {
  for (let start = 0; start < indices.length; start += 3) {
    const second = indices[start + 1];
    indices[start + 1] = indices[start + 2];
    indices[start + 2] = second;
  }
}

/** `count` copies of the triangles, each moved by its matrix. Mirrored copies are rewound, so floors stay floors. */
export function transformedCopies(
  { positions, indices }: TriangleSoup,
  count: number,
  matrixOf: (copy: number) => Matrix,
): TriangleSoup {
  const copies = {
    positions: new Float32Array(positions.length * count),
    indices: new Uint32Array(indices.length * count),
  };
  for (let copy = 0; copy < count; copy++) {
    const matrix = matrixOf(copy);
    transformPoints(matrix, positions, copies.positions, copy * positions.length);
    const target = copies.indices.subarray(copy * indices.length, (copy + 1) * indices.length);
    copyIndices(indices, (copy * positions.length) / 3, target);
    if (determinant(matrix) < 0) reverseWinding(target);
  }
  return copies;
}

export function transformedSoup(soup: TriangleSoup, matrix: Matrix): TriangleSoup {
  return transformedCopies(soup, 1, () => matrix);
}

export function mergeSoups(soups: readonly TriangleSoup[]): TriangleSoup {
  const positions = new Float32Array(soups.reduce((sum, soup) => sum + soup.positions.length, 0));
  const indices = new Uint32Array(soups.reduce((sum, soup) => sum + soup.indices.length, 0));
  let positionCount = 0;
  let indexCount = 0;
  for (const soup of soups) {
    positions.set(soup.positions, positionCount);
    copyIndices(soup.indices, positionCount / 3, indices.subarray(indexCount));
    positionCount += soup.positions.length;
    indexCount += soup.indices.length;
  }
  return { positions, indices };
}

function copyIndices(indices: Uint32Array, firstVertex: number, target: Uint32Array): void {
  for (let index = 0; index < indices.length; index++) target[index] = indices[index] + firstVertex;
}

/** The values of the listed vertices, `width` to a vertex. */
export function gather(values: ArrayLike<number>, width: number, vertices: ArrayLike<number>): Float32Array {
  const gathered = new Float32Array(width * vertices.length);
  for (let index = 0; index < vertices.length; index++) {
    for (let component = 0; component < width; component++) {
      gathered[width * index + component] = values[width * vertices[index] + component];
    }
  }
  return gathered;
}
