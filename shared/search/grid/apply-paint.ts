import type { Vec3 } from '../../geometry/vec3.ts';
import type { GridPaint, Strip } from '../../nav/graph-plan.ts';
import type { NavGrid } from '../../nav/nav-grid.ts';
import { lineOf, type ColumnIndex } from './column-index.ts';

/** Metres. Paint covers ground this far above and below it, and so stays on its own storey. */
export const PAINT_REACH = 0.75;
export const UNPAINTED = -1;

/** For each node, the last of `paint` that covers the centre of its cell, or `UNPAINTED`. */
export function applyPaint(
  { cellSize, positions }: NavGrid,
  index: ColumnIndex,
  paint: readonly GridPaint[],
): Int32Array {
  const coats = new Int32Array(index.columns.length).fill(UNPAINTED);
  for (const [coat, { strips, width }] of paint.entries()) {
    for (const strip of strips) {
      const [from, to] = strip;
      const nodes = index.nodesIn(
        lineOf(Math.min(from[0], to[0]) - width, cellSize),
        lineOf(Math.min(from[2], to[2]) - width, cellSize),
        lineOf(Math.max(from[0], to[0]) + width, cellSize),
        lineOf(Math.max(from[2], to[2]) + width, cellSize),
      );
      for (const node of nodes) {
        const centre: Vec3 = [
          index.columns[node] * cellSize,
          positions[3 * node + 1],
          index.rows[node] * cellSize,
        ];
        if (Math.abs(riseOver(strip, width, centre)) <= PAINT_REACH) coats[node] = coat;
      }
    }
  }
  return coats;
}

/** How far a point is above a strip. `Infinity` if it is beside it. */
export function riseOver([from, to]: Strip, width: number, point: Vec3): number {
  const dx = to[0] - from[0];
  const dz = to[2] - from[2];
  const length = Math.sqrt(dx * dx + dz * dz);
  const aheadX = length > 0 ? dx / length : 1;
  const aheadZ = length > 0 ? dz / length : 0;
  const along = (point[0] - from[0]) * aheadX + (point[2] - from[2]) * aheadZ;
  const aside = (point[2] - from[2]) * aheadX - (point[0] - from[0]) * aheadZ;
  // A centre right between two strips belongs to one of them, whatever the rounding.
  const least = -width * 0.500001;
  const most = width * 0.499999;
  if (aside < least || aside >= most || along < least || along >= length + most) return Infinity;
  const share = length > 0 ? Math.min(1, Math.max(0, along / length)) : 0;
  return point[1] - (from[1] + share * (to[1] - from[1]));
}
