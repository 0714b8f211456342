import type { PlanBox } from '../geometry/plan-box.ts';
import type { BakeBlocker } from './bake-input.ts';
import type { VoxelSettings } from './settings.ts';

/** How far, in cells, a simplified outline may stray from the voxels in a tile that has blockers. */
export const BLOCKER_OUTLINE_ERROR = 1;

/**
 * Cells whose centres are within this many cells of a footprint are closed. The margin over the agent's
 * radius is what rounding to cells and simplifying the outline can take back.
 */
export function blockerReach({ agentRadius, cellSize }: VoxelSettings): number {
  return agentRadius / cellSize + 0.5 + BLOCKER_OUTLINE_ERROR;
}

/** The box round the grown footprint, in cells from the world origin. */
export function blockerBox({ footprint }: BakeBlocker, settings: VoxelSettings): PlanBox {
  const reach = blockerReach(settings);
  const xs = footprint.map(([x]) => x / settings.cellSize);
  const zs = footprint.map(([, z]) => z / settings.cellSize);
  return {
    minX: Math.min(...xs) - reach,
    maxX: Math.max(...xs) + reach,
    minZ: Math.min(...zs) - reach,
    maxZ: Math.max(...zs) + reach,
  };
}
