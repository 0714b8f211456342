// What a bake would cost, worked out before any of it is done.
import { formatCount } from '../base/text.ts';
import { leftOf } from '../geometry/plan.ts';
import type { BakeSettings, BakeSolid } from './bake-input.ts';
import { MOST_HEIGHT_CELLS, type VoxelSettings } from './settings.ts';

/** A bake that cannot be done with these settings. The message says which to change, and how. */
export class BakeTooLargeError extends Error {
  override readonly name = 'BakeTooLargeError';
  readonly setting: keyof BakeSettings;

  constructor(setting: keyof BakeSettings, message: string) {
    super(message);
    this.setting = setting;
  }
}

/** Ground of about 4 km by 4 km for the default agent: some minutes of work. */
const MOST_CELLS = 1_000_000_000;
const MOST_TILES = 250_000;
const SMALLEST_TILE_SIZE = 8;
const LARGEST_TILE_SIZE = 1024;
/** As in Recast's own tools. A tile's border is wider still, so more would be very slow. */
const MOST_RADIUS_CELLS = 127;
const FEWEST_HEIGHT_CELLS = 3;
/** Beyond this many cells from the origin, 32-bit coordinates cannot tell neighbouring cells apart. */
const FURTHEST_CELL = 2 ** 22;

/** A solid as seen from above, in metres. */
export interface Footprint {
  /** The larger of the areas that face up and down: a closed solid's ground is counted once. */
  readonly area: number;
  /** The sum of its triangles' longer sides, which is what walls cost. */
  readonly length: number;
  readonly furthest: number;
}

const footprints = new WeakMap<BakeSolid, Footprint>();

/** Throws `BakeTooLargeError` unless the bake fits in memory and in reasonable time. */
export function checkBakeCost(solids: readonly BakeSolid[], settings: VoxelSettings): void {
  checkGrid(settings);
  const { cellSize, tileSize, borderCells } = settings;
  let cells = 0;
  for (const solid of solids) {
    const { area, length, furthest } = footprintOf(solid);
    if (!(furthest / cellSize < FURTHEST_CELL)) {
      throw new BakeTooLargeError(
        'cellSize',
        `Geometry lies ${formatCount(furthest)} m from the origin, too far for cells of ${metres(cellSize)}. ` +
          'Move it nearer, check its scale, or raise the cell size.',
      );
    }
    cells += area / (cellSize * cellSize) + length / cellSize;
  }

  if (cells > MOST_CELLS) {
    const fitting = 1.05 * cellSize * Math.sqrt(cells / MOST_CELLS);
    throw new BakeTooLargeError(
      'cellSize',
      `The level covers about ${formatCount(cells / 1e6)} million cells of ${metres(cellSize)}, and the limit is ` +
        `${formatCount(MOST_CELLS / 1e6)} million. Check its scale, or raise the cell size to ${metres(fitting)} or more.`,
    );
  }
  const sideWithBorder = (tileSize + 2 * borderCells) / tileSize;
  if (cells * sideWithBorder * sideWithBorder > 2 * MOST_CELLS) {
    throw new BakeTooLargeError(
      'tileSize',
      `Tiles of ${tileSize} cells would spend most of a very long bake on their borders. Raise the tile size.`,
    );
  }
}

export function checkTileCount(tileCount: number): void {
  if (tileCount <= MOST_TILES) return;
  throw new BakeTooLargeError(
    'tileSize',
    `The level needs more than ${formatCount(MOST_TILES)} tiles. Check its scale, or raise the tile size.`,
  );
}

function checkGrid({ cellSize, cellHeight, tileSize, radiusCells, heightCells }: VoxelSettings): void {
  if (!Number.isInteger(tileSize) || tileSize < SMALLEST_TILE_SIZE || tileSize > LARGEST_TILE_SIZE) {
    throw new BakeTooLargeError(
      'tileSize',
      `The tile size is ${tileSize} cells. Set a whole number from ${SMALLEST_TILE_SIZE} to ${LARGEST_TILE_SIZE}.`,
    );
  }
  if (!(cellSize > 0 && radiusCells <= MOST_RADIUS_CELLS)) {
    throw new BakeTooLargeError(
      'cellSize',
      `The agent's radius is more than ${MOST_RADIUS_CELLS} cells of ${metres(cellSize)}. Raise the cell size.`,
    );
  }
  if (!(cellHeight > 0 && heightCells <= MOST_HEIGHT_CELLS)) {
    throw new BakeTooLargeError(
      'cellHeight',
      `The agent is more than ${MOST_HEIGHT_CELLS} cells of ${metres(cellHeight)} tall. Raise the cell height.`,
    );
  }
  if (heightCells < FEWEST_HEIGHT_CELLS) {
    throw new BakeTooLargeError(
      'cellHeight',
      `The agent is fewer than ${FEWEST_HEIGHT_CELLS} cells of ${metres(cellHeight)} tall. Lower the cell height.`,
    );
  }
}

function metres(length: number): string {
  return `${Number(length.toPrecision(3))} m`;
}

export function footprintOf(solid: BakeSolid): Footprint {
  const footprint = footprints.get(solid) ?? measureFootprint(solid);
  footprints.set(solid, footprint);
  return footprint;
}

function measureFootprint({ positions, indices }: BakeSolid): Footprint {
  let facingUp = 0;
  let facingDown = 0;
  let length = 0;
  let furthest = 0;
  for (let index = 0; index < indices.length; index += 3) {
    const ax = positions[3 * indices[index]];
    const az = positions[3 * indices[index] + 2];
    const bx = positions[3 * indices[index + 1]];
    const bz = positions[3 * indices[index + 1] + 2];
    const cx = positions[3 * indices[index + 2]];
    const cz = positions[3 * indices[index + 2] + 2];
    const area = leftOf(ax, az, bx, bz, cx, cz) / 2;
    if (area > 0) facingUp += area;
    else facingDown -= area;
    const side = Math.max(Math.abs(bx - ax), Math.abs(bz - az), Math.abs(cx - ax), Math.abs(cz - az));
    length += side;
    furthest = Math.max(furthest, Math.abs(ax), Math.abs(az));
  }
  return { area: Math.max(facingUp, facingDown), length, furthest };
}
