import type { TriangleSoup } from '../geometry/soup.ts';
import { checkTileCount } from './bake-cost.ts';
import type { VoxelSettings } from './settings.ts';
import { tileKey } from './tile.ts';

/** For each tile key, the triangles of one solid that reach the tile or its border. */
export type TileBins = ReadonlyMap<number, readonly number[]>;

/** A power of two. */
const RECENT_SIDE = 4;

type BinSettings = Pick<VoxelSettings, 'cellSize' | 'tileSize' | 'borderCells'>;

export function binTriangles(soup: TriangleSoup, settings: BinSettings): TileBins {
  const sorter = new TriangleSorter(soup, settings);
  const count = soup.indices.length / 3;
  for (let triangle = 0; triangle < count; triangle++) sorter.add(triangle);
  return sorter.bins;
}

/** All lengths are in tiles. */
class TriangleSorter {
  readonly bins = new Map<number, number[]>();
  private readonly soup: TriangleSoup;
  private readonly tilesPerMetre: number;
  private readonly border: number;
  /** Neighbouring triangles mostly share their tiles, which saves looking them up. */
  private readonly recentKeys = new Float64Array(RECENT_SIDE * RECENT_SIDE).fill(-1);
  private readonly recentBins = Array.from(this.recentKeys, (): number[] => []);

  constructor(soup: TriangleSoup, { cellSize, tileSize, borderCells }: BinSettings) {
    this.soup = soup;
    this.tilesPerMetre = 1 / (cellSize * tileSize);
    this.border = borderCells / tileSize;
  }

  add(triangle: number): void {
    const { tilesPerMetre, border } = this;
    const { positions, indices } = this.soup;
    const a = 3 * indices[3 * triangle];
    const b = 3 * indices[3 * triangle + 1];
    const c = 3 * indices[3 * triangle + 2];
    const minX = Math.min(positions[a], positions[b], positions[c]) * tilesPerMetre;
    const maxX = Math.max(positions[a], positions[b], positions[c]) * tilesPerMetre;
    const minZ = Math.min(positions[a + 2], positions[b + 2], positions[c + 2]) * tilesPerMetre;
    const maxZ = Math.max(positions[a + 2], positions[b + 2], positions[c + 2]) * tilesPerMetre;
    const firstRow = Math.floor(minZ - border);
    const lastRow = Math.floor(maxZ + border);
    const firstColumn = Math.floor(minX - border);
    const lastColumn = Math.floor(maxX + border);
    if (lastRow - firstRow > 1 && lastColumn - firstColumn > 1) this.addLarge(triangle, firstRow, lastRow);
    else
      for (let row = firstRow; row <= lastRow; row++) this.addToRow(triangle, row, firstColumn, lastColumn);
  }

  private addLarge(triangle: number, firstRow: number, lastRow: number): void {
    const { tilesPerMetre, border } = this;
    const { positions, indices } = this.soup;
    const corners = Array.from(indices.subarray(3 * triangle, 3 * triangle + 3));
    const xs = corners.map((vertex) => positions[3 * vertex] * tilesPerMetre);
    const zs = corners.map((vertex) => positions[3 * vertex + 2] * tilesPerMetre);
    for (let row = firstRow; row <= lastRow; row++) {
      const { minX, maxX } = spanWithinStrip(xs, zs, row - border, row + 1 + border);
      this.addToRow(triangle, row, Math.floor(minX - border), Math.floor(maxX + border));
    }
  }

  private addToRow(triangle: number, row: number, firstColumn: number, lastColumn: number): void {
    const { recentKeys, recentBins } = this;
    for (let column = firstColumn; column <= lastColumn; column++) {
      const key = tileKey(column, row);
      const recent = (row & (RECENT_SIDE - 1)) * RECENT_SIDE + (column & (RECENT_SIDE - 1));
      if (recentKeys[recent] !== key) {
        recentKeys[recent] = key;
        recentBins[recent] = this.binOf(key);
      }
      recentBins[recent].push(triangle);
    }
  }

  private binOf(key: number): number[] {
    const bin = this.bins.get(key) ?? [];
    checkTileCount(this.bins.set(key, bin).size);
    return bin;
  }
}

/** The least and greatest x of a triangle between two z, so that a long diagonal does not fill its box. */
function spanWithinStrip(
  xs: readonly number[],
  zs: readonly number[],
  low: number,
  high: number,
): { minX: number; maxX: number } {
  let minX = Infinity;
  let maxX = -Infinity;
  for (let from = 0; from < 3; from++) {
    const to = (from + 1) % 3;
    const isOutside = Math.max(zs[from], zs[to]) < low || Math.min(zs[from], zs[to]) > high;
    if (isOutside || zs[from] === zs[to]) continue;
    const slant = (xs[to] - xs[from]) / (zs[to] - zs[from]);
    const start = xs[from] + slant * (Math.min(high, Math.max(low, zs[from])) - zs[from]);
    const end = xs[from] + slant * (Math.min(high, Math.max(low, zs[to])) - zs[from]);
    minX = Math.min(minX, start, end);
    maxX = Math.max(maxX, start, end);
  }
  return { minX, maxX };
}
