// What goes to a worker for one tile, and what comes back.
import type { PlanBox } from '../geometry/plan-box.ts';
import type { PolygonSurface } from '../nav/nav-mesh.ts';
import type { BakeBlocker } from './bake-input.ts';
import type { VoxelSettings } from './settings.ts';
import type { TileStages } from './tile-stages.ts';

export interface TileJob {
  readonly column: number;
  readonly row: number;
  readonly settings: VoxelSettings;
  /** Nine world coordinates for each triangle that reaches the tile or its border. */
  readonly triangles: Float32Array<ArrayBuffer>;
  /** One byte a triangle: 1 where it cannot be stood on. */
  readonly blocksOnly: Uint8Array<ArrayBuffer>;
  /** One a triangle: the height above which it bounds the inside of a solid. See `Sealing`. */
  readonly sealedFrom: Float32Array<ArrayBuffer>;
  readonly blockers: readonly BakeBlocker[];
  readonly recordsStages?: boolean;
}

/** One tile's polygons in world space, with indices that count from the tile's own start. */
export interface BakedTile extends PolygonSurface {
  readonly column: number;
  readonly row: number;
  /** Four numbers for each edge that two of its polygons share: polygon, edge, other polygon, other edge. */
  readonly joins: Uint32Array;
  /** Three numbers for each edge on the tile's outline: side, polygon, edge. */
  readonly seams: Uint32Array;
  /** The polygons that lie under blockers, in rising order. */
  readonly blocked: readonly { readonly polygon: number; readonly ids: readonly string[] }[];
  /** In an edited tile, the area that each polygon lies in. */
  readonly areaIds?: readonly (string | undefined)[];
  /** In an edited tile, whether each polygon is of a patch or a surface, and so has exact heights. */
  readonly isAuthored?: readonly boolean[];
  /** Only where the job asked for them. */
  readonly stages?: TileStages;
}

/** The most corners of a polygon: what Detour can hold. */
export const MOST_CORNERS = 6;

/** A tile's sides, as Recast numbers them. */
export const SIDE = { lowX: 0, highZ: 1, highX: 2, lowZ: 3 } as const;

/** More tiles than any level has from the origin to its edge. */
const KEY_OFFSET = 2 ** 21;

/** One number for a tile, which sorts by row and then by column. */
export function tileKey(column: number, row: number): number {
  return (row + KEY_OFFSET) * 2 * KEY_OFFSET + column + KEY_OFFSET;
}

export function tileOfKey(key: number): { column: number; row: number } {
  return {
    column: (key % (2 * KEY_OFFSET)) - KEY_OFFSET,
    row: Math.floor(key / (2 * KEY_OFFSET)) - KEY_OFFSET,
  };
}

/** Those of `tiles` that a box reaches. `tileWidth` is in the units of the box. */
export function tilesMeeting<Tile>(
  tiles: ReadonlyMap<number, Tile>,
  box: PlanBox,
  tileWidth: number,
): Tile[] {
  const firstColumn = Math.floor(box.minX / tileWidth);
  const lastColumn = Math.floor(box.maxX / tileWidth);
  const firstRow = Math.floor(box.minZ / tileWidth);
  const lastRow = Math.floor(box.maxZ / tileWidth);

  const found: Tile[] = [];
  const isLargerThanLevel = (lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > tiles.size;
  const isOffGrid = Math.max(-firstColumn, lastColumn, -firstRow, lastRow) >= KEY_OFFSET;
  if (isLargerThanLevel || isOffGrid) {
    for (const [key, tile] of tiles) {
      const { column, row } = tileOfKey(key);
      if (column >= firstColumn && column <= lastColumn && row >= firstRow && row <= lastRow)
        found.push(tile);
    }
    return found;
  }
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const tile = tiles.get(tileKey(column, row));
      if (tile) found.push(tile);
    }
  }
  return found;
}
