import earcut from 'earcut';

/**
 * Splits a face in space, convex or not, into triangles that wind as it does.
 * `corners` index the flat x, y, z array `positions`. The result indexes `corners`, three to a triangle.
 */
export function triangulateFace(positions: ArrayLike<number>, corners: ArrayLike<number>): number[] {
  const outline = flatten(positions, corners);
  if (isConvex(outline)) return fan(corners.length);

  const triangles = earcut(outline);
  let doubleArea = 0;
  for (let start = 0; start < triangles.length; start += 3) {
    doubleArea += turnAt(outline, triangles[start], triangles[start + 1], triangles[start + 2]);
  }
  return doubleArea < 0 ? triangles.reverse() : triangles;
}

function fan(cornerCount: number): number[] {
  const triangles: number[] = [];
  for (let corner = 2; corner < cornerCount; corner++) triangles.push(0, corner - 1, corner);
  return triangles;
}

/** The face as flat u, v pairs, seen along the axis nearest its normal so that it runs counter-clockwise. */
function flatten(positions: ArrayLike<number>, corners: ArrayLike<number>): number[] {
  let viewAxis = 0;
  let viewArea = 0;
  for (let axis = 0; axis < 3; axis++) {
    const area = doubleAreaAlong(axis, positions, corners);
    if (Math.abs(area) <= Math.abs(viewArea)) continue;
    viewAxis = axis;
    viewArea = area;
  }
  const handedness = viewArea < 0 ? -1 : 1;
  const outline: number[] = [];
  for (let corner = 0; corner < corners.length; corner++) {
    const start = 3 * corners[corner];
    const u = positions[start + ((viewAxis + 1) % 3)];
    const v = positions[start + ((viewAxis + 2) % 3)];
    outline.push(u, v * handedness);
  }
  return outline;
}

function doubleAreaAlong(axis: number, positions: ArrayLike<number>, corners: ArrayLike<number>): number {
  const u = (axis + 1) % 3;
  const v = (axis + 2) % 3;
  let area = 0;
  let previous = 3 * corners[corners.length - 1];
  for (let corner = 0; corner < corners.length; corner++) {
    const current = 3 * corners[corner];
    const width = positions[previous + u] - positions[current + u];
    area += width * (positions[previous + v] + positions[current + v]);
    previous = current;
  }
  return area;
}

/** True when the outline never turns right and a fan from its first corner has no triangle face down. */
function isConvex(outline: readonly number[]): boolean {
  const count = outline.length / 2;
  for (let corner = 0; corner < count; corner++) {
    const next = (corner + 1) % count;
    if (turnAt(outline, corner, next, (corner + 2) % count) < 0) return false;
    // A repeated corner hides the turn made there.
    if (turnAt(outline, 0, corner, next) < 0) return false;
  }
  return true;
}

/** Twice the signed area of three corners: positive for a left turn. */
function turnAt(outline: readonly number[], a: number, b: number, c: number): number {
  const firstU = outline[2 * b] - outline[2 * a];
  const firstV = outline[2 * b + 1] - outline[2 * a + 1];
  const secondU = outline[2 * c] - outline[2 * a];
  const secondV = outline[2 * c + 1] - outline[2 * a + 1];
  return firstU * secondV - firstV * secondU;
}
