// Each tile is worked on in cells from the corner of its border, never in world coordinates. It is
// then as exact 50 km from the origin as beside it, and two tiles voxelize a shared wall alike.
import { cosDegrees } from '../geometry/angles.ts';
import type { TileJob } from './tile.ts';
import { Scratch } from './scratch.ts';

/** Coordinates are rounded to this fraction of a cell, so that a wall on a cell's edge is exactly on it. */
const STEPS_PER_CELL = 1024;

/**
 * Voxel tops round up. Lifting the grid by this share of a cell keeps a floor at a whole number of cells,
 * as most floors are, from rounding up to the next.
 */
const GRID_LIFT = 1 / 64;

/** Lets a ramp of exactly the agent's slope count as walkable. */
export const SLOPE_SLACK = 1e-5;

const pointScratch = new Scratch(Float64Array);

export interface TileSpace {
  /** The corner of the border, in cells from the world origin. */
  readonly originX: number;
  readonly originZ: number;
  /** Cells along a side, with both borders. */
  readonly side: number;
}

export function tileSpaceOf({ column, row, settings }: TileJob): TileSpace {
  const { tileSize, borderCells } = settings;
  return {
    originX: column * tileSize - borderCells,
    originZ: row * tileSize - borderCells,
    side: tileSize + 2 * borderCells,
  };
}

/** The job's triangles in tile space, with heights in cells above `baseCell`. Good until the next call. */
export function inTileSpace(job: TileJob, baseCell: number): Float64Array {
  const { triangles } = job;
  const { originX, originZ } = tileSpaceOf(job);
  const stepsPerMetre = STEPS_PER_CELL / job.settings.cellSize;
  const cellsPerMetreUp = 1 / job.settings.cellHeight;
  const points = pointScratch.take(triangles.length);
  for (let index = 0; index < triangles.length; index += 3) {
    points[index] = Math.floor(triangles[index] * stepsPerMetre + 0.5) / STEPS_PER_CELL - originX;
    points[index + 1] = triangles[index + 1] * cellsPerMetreUp - baseCell - GRID_LIFT;
    points[index + 2] = Math.floor(triangles[index + 2] * stepsPerMetre + 0.5) / STEPS_PER_CELL - originZ;
  }
  return points;
}

/** A triangle that can be stood on, with the heights that it covers within the tile and its border. */
export interface Floor {
  readonly triangle: number;
  readonly low: number;
  readonly high: number;
}

export function findFloors(job: TileJob): Floor[] {
  const { triangles, blocksOnly, settings } = job;
  const { originX, originZ, side } = tileSpaceOf(job);
  const halfSide = (side * settings.cellSize) / 2;
  const centreX = originX * settings.cellSize + halfSide;
  const centreZ = originZ * settings.cellSize + halfSide;
  const leastUpright = Math.max(SLOPE_SLACK, cosDegrees(settings.slope) - SLOPE_SLACK);

  const floors: Floor[] = [];
  for (let triangle = 0; triangle < blocksOnly.length; triangle++) {
    if (blocksOnly[triangle]) continue;
    const at = 9 * triangle;
    const abX = triangles[at + 3] - triangles[at];
    const abY = triangles[at + 4] - triangles[at + 1];
    const abZ = triangles[at + 5] - triangles[at + 2];
    const acX = triangles[at + 6] - triangles[at];
    const acY = triangles[at + 7] - triangles[at + 1];
    const acZ = triangles[at + 8] - triangles[at + 2];
    const normalX = abY * acZ - abZ * acY;
    const normalY = abZ * acX - abX * acZ;
    const normalZ = abX * acY - abY * acX;
    if (!(normalY > leastUpright * Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ)))
      continue;

    // A long ramp rises far more than it does within one tile, so its plane bounds it too.
    const fall = normalX * (centreX - triangles[at]) + normalZ * (centreZ - triangles[at + 2]);
    const atCentre = triangles[at + 1] - fall / normalY;
    const spread = (halfSide * (Math.abs(normalX) + Math.abs(normalZ))) / normalY;
    const low = Math.max(atCentre - spread, triangles[at + 1] + Math.min(0, abY, acY));
    const high = Math.min(atCentre + spread, triangles[at + 1] + Math.max(0, abY, acY));
    floors.push({ triangle, low: Math.min(low, high), high: Math.max(low, high) });
  }
  return floors;
}

/** Whether any floor comes into the tile itself. Those round a level's edge have floors only in their borders. */
export function reachesTile(
  floors: readonly Floor[],
  { triangles, column, row, settings }: TileJob,
): boolean {
  const width = settings.tileSize * settings.cellSize;
  const overlaps = (at: number, tile: number): boolean =>
    Math.max(triangles[at], triangles[at + 3], triangles[at + 6]) > tile * width &&
    Math.min(triangles[at], triangles[at + 3], triangles[at + 6]) < (tile + 1) * width;
  return floors.some(({ triangle }) => overlaps(9 * triangle, column) && overlaps(9 * triangle + 2, row));
}
