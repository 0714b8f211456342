import { leftOf, segmentDistanceSquared } from '../geometry/plan.ts';
import type { BakeBlocker } from './bake-input.ts';
import { BlockerPalette, mergePatches, type Patch } from './blocker-palette.ts';
import { blockerBox, blockerReach } from './blocker-reach.ts';
import { ERODED_AREA, type Ground } from './ground.ts';
import type { HeightBand } from './height-bands.ts';
import { tileSpaceOf } from './tile-space.ts';
import type { TileJob } from './tile.ts';

interface CoveredPlace {
  /** x, y, z in cells of tile space. */
  readonly cell: readonly number[];
  readonly blockers: number[];
}

/** How far, in cells, a polygon can reach beyond the voxels that it was made from. */
const POLYGON_OVERHANG = 2;
/** A patch of fewer voxels is a crumb. Those that start in one block of this many cells a side are gathered. */
const CRUMB_PLACES = 12;
const CRUMB_BLOCK_CELLS = 8;

/** Gives the voxels under blockers area ids of their own, so that they become polygons of their own. */
export function markBlockers(ground: Ground, job: TileJob, band: HeightBand): BlockerPalette {
  const covered = new Map<number, CoveredPlace>();
  for (const [index, blocker] of job.blockers.entries()) {
    forEachPlaceUnder(blocker, ground, job, band, (place, cell) => {
      const known = covered.get(place);
      if (known) known.blockers.push(index);
      else covered.set(place, { cell, blockers: [index] });
    });
  }

  const palette = new BlockerPalette(gatherCrumbs(groupIntoPatches(covered, job.settings.climbCells)));
  for (const [area, patches] of palette.areas) {
    for (const place of patches.flatMap((patch) => patch.places)) ground.areas[place] = area;
  }
  return palette;
}

function forEachPlaceUnder(
  blocker: BakeBlocker,
  ground: Ground,
  job: TileJob,
  band: HeightBand,
  visit: (place: number, cell: readonly number[]) => void,
): void {
  const { settings } = job;
  const { originX, originZ, side } = tileSpaceOf(job);
  const { starts, heights, areas } = ground;
  const box = blockerBox(blocker, settings);
  const reach = blockerReach(settings);
  const outline = blocker.footprint.map(([x, z]) => [
    x / settings.cellSize - originX,
    z / settings.cellSize - originZ,
  ]);
  // It obstructs any floor from which the agent's body would meet it, and none that is level with its top.
  const lowest = blocker.bottom / settings.cellHeight - band.baseCell - settings.heightCells + 0.5;
  const highest = blocker.top / settings.cellHeight - band.baseCell - 0.5;

  const lastX = Math.min(side - 1, box.maxX - originX);
  const lastZ = Math.min(side - 1, box.maxZ - originZ);
  for (let z = Math.max(0, Math.floor(box.minZ - originZ)); z <= lastZ; z++) {
    for (let x = Math.max(0, Math.floor(box.minX - originX)); x <= lastX; x++) {
      if (!isWithinReach(outline, x + 0.5, z + 0.5, reach)) continue;
      const column = z * side + x;
      for (let place = starts[column]; place < starts[column + 1]; place++) {
        const y = heights[place];
        if (y >= lowest && y <= highest && areas[place] !== ERODED_AREA) visit(place, [x, y, z]);
      }
    }
  }
}

/** For a convex outline of either winding. */
function isWithinReach(outline: readonly number[][], x: number, z: number, reach: number): boolean {
  let leftCount = 0;
  let rightCount = 0;
  for (let index = 0; index < outline.length; index++) {
    const from = outline[index];
    const to = outline[(index + 1) % outline.length];
    if (segmentDistanceSquared(from[0], from[1], to[0], to[1], x, z) <= reach * reach) return true;
    const side = leftOf(from[0], from[1], to[0], to[1], x, z);
    if (side > 0) leftCount++;
    if (side < 0) rightCount++;
  }
  return leftCount > 0 !== rightCount > 0;
}

function groupIntoPatches(covered: ReadonlyMap<number, CoveredPlace>, climbCells: number): Patch[] {
  const margin = [POLYGON_OVERHANG, climbCells + 1, POLYGON_OVERHANG];
  const patches = new Map<string, Patch>();
  for (const [place, { cell, blockers }] of covered) {
    const key = blockers.join();
    const patch = patches.get(key) ?? { blockers, places: [], min: [...cell], max: [...cell] };
    patches.set(key, patch);
    patch.places.push(place);
    for (let axis = 0; axis < 3; axis++) {
      patch.min[axis] = Math.min(patch.min[axis], cell[axis] - margin[axis]);
      patch.max[axis] = Math.max(patch.max[axis], cell[axis] + 1 + margin[axis]);
    }
  }
  return [...patches.values()];
}

/**
 * A heap of overlapping blockers breaks the ground into crumbs too small to have an outline, which would
 * leave a hole. Gathered, they make ground that stays closed until all their blockers are gone.
 */
function gatherCrumbs(patches: readonly Patch[]): Patch[] {
  const blocks = new Map<string, Patch[]>();
  for (const crumb of patches.filter((patch) => patch.places.length < CRUMB_PLACES)) {
    const key = crumb.min.map((cell) => Math.floor(cell / CRUMB_BLOCK_CELLS)).join();
    blocks.set(key, [...(blocks.get(key) ?? []), crumb]);
  }
  const whole = patches.filter((patch) => patch.places.length >= CRUMB_PLACES);
  return [...whole, ...Array.from(blocks.values(), mergePatches)];
}
