import type { TriangleSoup } from '../geometry/soup.ts';
import { checkTileCount } from './bake-cost.ts';
import type { VoxelSettings } from './settings.ts';
import { tileKey } from './tile.ts';

/** For each tile key, the triangles of one solid that reach the tile or its border. */
export type TileBins = ReadonlyMap<number, readonly number[]>;

export function binTriangles(
  { positions, indices }: TriangleSoup,
  settings: Pick<VoxelSettings, 'cellSize' | 'tileSize' | 'borderCells'>,
): TileBins {
  const tilesPerMetre = 1 / (settings.cellSize * settings.tileSize);
  const border = settings.borderCells / settings.tileSize;
  const bins = new Map<number, number[]>();
  const xs = new Float64Array(3);
  const zs = new Float64Array(3);
  const span = new Float64Array(2);
  // Neighbouring triangles mostly share a tile, which saves looking it up.
  let lastKey = -1;
  let bin: number[] = [];

  for (let triangle = 0; 3 * triangle < indices.length; triangle++) {
    for (let corner = 0; corner < 3; corner++) {
      const vertex = 3 * indices[3 * triangle + corner];
      xs[corner] = positions[vertex] * tilesPerMetre;
      zs[corner] = positions[vertex + 2] * tilesPerMetre;
    }
    const firstRow = Math.floor(Math.min(zs[0], zs[1], zs[2]) - border);
    const lastRow = Math.floor(Math.max(zs[0], zs[1], zs[2]) + border);
    span[0] = Math.min(xs[0], xs[1], xs[2]);
    span[1] = Math.max(xs[0], xs[1], xs[2]);
    const isLarge = lastRow - firstRow > 1;

    for (let row = firstRow; row <= lastRow; row++) {
      if (isLarge) spanWithinStrip(xs, zs, row - border, row + 1 + border, span);
      const lastColumn = Math.floor(span[1] + border);
      for (let column = Math.floor(span[0] - border); column <= lastColumn; column++) {
        const key = tileKey(column, row);
        if (key !== lastKey) bin = bins.get(key) ?? addBin(bins, key);
        lastKey = key;
        bin.push(triangle);
      }
    }
  }
  return bins;
}

function addBin(bins: Map<number, number[]>, key: number): number[] {
  const bin: number[] = [];
  bins.set(key, bin);
  checkTileCount(bins.size);
  return bin;
}

/** The least and greatest x of a triangle between two z, so that a long diagonal does not fill its box. */
function spanWithinStrip(
  xs: Float64Array,
  zs: Float64Array,
  low: number,
  high: number,
  span: Float64Array,
): void {
  span[0] = Infinity;
  span[1] = -Infinity;
  for (let from = 0; from < 3; from++) {
    const to = (from + 1) % 3;
    const isOutside = Math.max(zs[from], zs[to]) < low || Math.min(zs[from], zs[to]) > high;
    if (isOutside || zs[from] === zs[to]) continue;
    const slant = (xs[to] - xs[from]) / (zs[to] - zs[from]);
    const start = xs[from] + slant * (Math.min(high, Math.max(low, zs[from])) - zs[from]);
    const end = xs[from] + slant * (Math.min(high, Math.max(low, zs[to])) - zs[from]);
    span[0] = Math.min(span[0], start, end);
    span[1] = Math.max(span[1], start, end);
  }
}
