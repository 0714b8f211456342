import { cosDegrees, sinDegrees } from '../geometry/angles.ts';
import type { Agent } from '../nav/agent.ts';
import type { BakeGrid } from '../nav/nav-mesh.ts';
import type { BakeSettings } from './bake-input.ts';

/** The grid, and the agent's measures in metres after rounding to it. */
export interface ResolvedBakeSettings extends BakeGrid {
  /** Rounded up. */
  readonly radius: number;
  /** Rounded up. */
  readonly height: number;
  /** Rounded down. */
  readonly climb: number;
}

/** The agent in whole cells, as the voxel stages take it. */
export interface VoxelSettings extends BakeGrid {
  readonly radiusCells: number;
  readonly heightCells: number;
  readonly climbCells: number;
  /** How far a tile looks into its neighbours, so that both sides of a seam see the same ground. */
  readonly borderCells: number;
  /** Degrees. */
  readonly slope: number;
  /** Metres, not rounded. */
  readonly agentRadius: number;
}

const DEFAULT_TILE_SIZE = 96;
/** As in Recast's own tools, whose settings these are. */
export const MOST_HEIGHT_CELLS = 255;

/** Keeps 0.9 / 0.3, which is not quite 3 in floating point, from rounding the wrong way. */
const ROUNDING_SLACK = 1e-6;
const FEWEST_CELLS_IN_RADIUS = 3;
const MOST_CELLS_IN_RADIUS = 6;
const FEWEST_CELLS_IN_CLIMB = 4;
const FEWEST_CELLS_IN_HEIGHT = 16;
/** The outermost cell has no ground, and outlines look one cell beyond the tile. */
const BORDER_MARGIN_CELLS = 2;

export function resolveBakeSettings(settings: BakeSettings, agent: Agent): ResolvedBakeSettings {
  const { cellSize, cellHeight, tileSize, radiusCells, heightCells, climbCells } = voxelSettings(
    settings,
    agent,
  );
  return {
    cellSize,
    cellHeight,
    tileSize,
    radius: radiusCells * cellSize,
    height: heightCells * cellHeight,
    climb: climbCells * cellHeight,
  };
}

export function voxelSettings(settings: BakeSettings, agent: Agent): VoxelSettings {
  const cellSize = settings.cellSize ?? defaultCellSize(agent);
  const cellHeight = settings.cellHeight ?? defaultCellHeight(agent);
  const radiusCells = roundUp(agent.radius / cellSize);
  return {
    cellSize,
    cellHeight,
    tileSize: settings.tileSize ?? DEFAULT_TILE_SIZE,
    radiusCells,
    heightCells: roundUp(agent.height / cellHeight),
    climbCells: Math.floor(agent.climb / cellHeight + ROUNDING_SLACK),
    borderCells: radiusCells + BORDER_MARGIN_CELLS,
    slope: agent.slope,
    agentRadius: agent.radius,
  };
}

/** Metres risen in a metre on a slope. */
export function gradientOf(degrees: number): number {
  return sinDegrees(degrees) / Math.max(cosDegrees(degrees), ROUNDING_SLACK);
}

function roundUp(cells: number): number {
  return Math.max(0, Math.ceil(cells - ROUNDING_SLACK));
}

/** A whole fraction of the radius, so that rounding takes nothing from a doorway. */
function defaultCellSize({ radius, height, climb, slope }: Agent): number {
  if (radius === 0) return height / FEWEST_CELLS_IN_HEIGHT;
  // Ground that rises by more than the climb across two cells is a ledge, whatever the slope limit.
  const cellsForSlope = climb > 0 ? roundUp((2 * radius * gradientOf(slope)) / climb) : 0;
  return radius / Math.min(MOST_CELLS_IN_RADIUS, Math.max(FEWEST_CELLS_IN_RADIUS, cellsForSlope));
}

/** A whole fraction of the climb, so that every step within the limit is climbed. */
function defaultCellHeight({ height, climb }: Agent): number {
  const tallest = height / FEWEST_CELLS_IN_HEIGHT;
  if (climb === 0) return tallest;
  const fractionOfClimb = climb / Math.max(FEWEST_CELLS_IN_CLIMB, roundUp(climb / tallest));
  return Math.max(fractionOfClimb, height / MOST_HEIGHT_CELLS);
}
