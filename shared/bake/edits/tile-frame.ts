import type { HalfSpace } from '../../geometry/convex.ts';
import type { PlanBox } from '../../geometry/plan-box.ts';
import type { BakeGrid } from '../../nav/nav-mesh.ts';
import { tileOfKey } from '../tile.ts';

/** A tile's square in metres, with the very coordinates that the vertices on its seams have. */
export interface TileFrame extends PlanBox {
  readonly column: number;
  readonly row: number;
  /** Points nearer to each other than this are one point. */
  readonly weld: number;
}

const WELD_M = 0.001;
/** Far from the origin, a 32-bit coordinate is only good to about this share of itself. */
const FLOAT_PRECISION = 1 / 4_194_304;

export function tileFrame(key: number, { cellSize, tileSize }: BakeGrid): TileFrame {
  const { column, row } = tileOfKey(key);
  const seamAt = (tiles: number): number => Math.fround(tiles * tileSize * cellSize);
  const furthest = seamAt(Math.max(Math.abs(column), Math.abs(row)) + 1);
  return {
    column,
    row,
    minX: seamAt(column),
    maxX: seamAt(column + 1),
    minZ: seamAt(row),
    maxZ: seamAt(row + 1),
    weld: Math.max(WELD_M, furthest * FLOAT_PRECISION),
  };
}

export function sidesOfFrame({ minX, maxX, minZ, maxZ }: TileFrame): HalfSpace[] {
  return [
    (point) => point[0] - minX,
    (point) => maxX - point[0],
    (point) => point[2] - minZ,
    (point) => maxZ - point[2],
  ];
}
