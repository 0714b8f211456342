import type { SpanColumns } from './span-columns.ts';

/** What a footprint is filled with. */
export interface Filling {
  bottom: number;
  top: number;
  isFloor: number;
}

/**
 * Adds the same span to every cell under a triangle, which takes no heights to be worked out. The corners are
 * offsets into `points`, in order of z.
 */
export function fillFootprint(
  columns: SpanColumns,
  side: number,
  points: Float64Array,
  a: number,
  b: number,
  c: number,
  { bottom, top, isFloor }: Filling,
): void {
  const nearX = points[a];
  const nearZ = points[a + 2];
  const middleX = points[b];
  const middleZ = points[b + 2];
  const farX = points[c];
  const farZ = points[c + 2];
  const firstRow = Math.floor(nearZ) | 0;
  const lastRow = Math.min(side - 1, Math.max(firstRow, (Math.ceil(farZ) - 1) | 0));

  // Where the line before a row cuts the triangle. Row −1 only finds that for the grid's edge.
  let lastLeft = nearX;
  let lastRight = nearX;
  for (let row = Math.max(-1, firstRow); row <= lastRow; row++) {
    const z = row + 1;
    let longX = farX;
    let shortX = farX;
    if (z < farZ) {
      longX = nearX + (farX - nearX) * ((z - nearZ) / (farZ - nearZ));
      if (z <= middleZ) shortX = nearX + (middleX - nearX) * ((z - nearZ) / (middleZ - nearZ));
      else shortX = middleX + (farX - middleX) * ((z - middleZ) / (farZ - middleZ));
    }
    let left = lastLeft;
    let right = lastRight;
    lastLeft = longX < shortX ? longX : shortX;
    lastRight = longX < shortX ? shortX : longX;
    if (row < 0) continue;
    if (lastLeft < left) left = lastLeft;
    if (lastRight > right) right = lastRight;
    if (middleZ >= row && middleZ <= z) {
      if (middleX < left) left = middleX;
      if (middleX > right) right = middleX;
    }

    const start = Math.floor(left) | 0;
    const first = Math.max(0, start);
    const last = Math.min(side - 1, Math.max(start, (Math.ceil(right) - 1) | 0));
    if (first <= last) columns.add(row * side + first, row * side + last, bottom, top, isFloor);
  }
}
