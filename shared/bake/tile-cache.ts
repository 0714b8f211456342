import { sameItems } from '../base/same-items.ts';
import { grownBox } from '../geometry/plan-box.ts';
import { checkTileCount } from './bake-cost.ts';
import type { BakeBlocker, BakeInput, BakeSolid } from './bake-input.ts';
import { blockerBox } from './blocker-reach.ts';
import type { VoxelSettings } from './settings.ts';
import { binTriangles, type TileBins } from './tile-bins.ts';
import { tileOfKey, tilesMeeting, type BakedTile, type TileJob } from './tile.ts';

/** Everything that one tile is made from, and the tile itself once it is baked. */
export interface TilePlan {
  readonly key: number;
  readonly solids: BakeSolid[];
  readonly blockers: BakeBlocker[];
  baked?: BakedTile;
}

/** The tiles of one grid and agent size, kept from one bake to the next. */
export class TileCache {
  readonly settings: VoxelSettings;
  private readonly bins = new WeakMap<BakeSolid, TileBins>();
  private plans = new Map<number, TilePlan>();

  constructor(settings: VoxelSettings) {
    this.settings = settings;
  }

  /** The tiles of a level in key order. One that is made from the same things as before keeps its bake. */
  plan({ solids, blockers }: BakeInput): TilePlan[] {
    const plans = new Map<number, TilePlan>();
    for (const solid of solids) {
      for (const key of this.binsOf(solid).keys()) {
        const plan = plans.get(key);
        if (plan) plan.solids.push(solid);
        else plans.set(key, { key, solids: [solid], blockers: [] });
      }
      checkTileCount(plans.size);
    }
    for (const blocker of blockers) {
      for (const plan of this.plansUnder(blocker, plans)) plan.blockers.push(blocker);
    }
    for (const [key, plan] of plans) {
      const previous = this.plans.get(key);
      if (previous && haveSameSources(previous, plan)) plans.set(key, previous);
    }
    this.plans = plans;
    return [...plans.values()].sort((a, b) => a.key - b.key);
  }

  jobFor({ key, solids, blockers }: TilePlan): TileJob {
    const bins = solids.map((solid) => this.binsOf(solid).get(key) ?? []);
    const count = bins.reduce((sum, bin) => sum + bin.length, 0);
    const triangles = new Float32Array(9 * count);
    const blocksOnly = new Uint8Array(count);
    let written = 0;
    solids.forEach((solid, index) => {
      copyTriangles(solid, bins[index], triangles.subarray(9 * written), blocksOnly.subarray(written));
      written += bins[index].length;
    });
    return { ...tileOfKey(key), settings: this.settings, triangles, blocksOnly, blockers };
  }

  private binsOf(solid: BakeSolid): TileBins {
    const bins = this.bins.get(solid) ?? binTriangles(solid, this.settings);
    this.bins.set(solid, bins);
    return bins;
  }

  private plansUnder(blocker: BakeBlocker, plans: ReadonlyMap<number, TilePlan>): TilePlan[] {
    const { tileSize, borderCells } = this.settings;
    const box = blockerBox(blocker, this.settings);
    return tilesMeeting(plans, grownBox(box, borderCells), tileSize);
  }
}

/** Order counts: Recast merges overlapping voxels in the order that they arrive. */
function haveSameSources(a: TilePlan, b: TilePlan): boolean {
  return (
    sameItems(a.solids, b.solids) &&
    a.blockers.length === b.blockers.length &&
    a.blockers.every((blocker, index) => isSameBlocker(blocker, b.blockers[index]))
  );
}

function isSameBlocker(a: BakeBlocker, b: BakeBlocker): boolean {
  return (
    a.id === b.id &&
    a.bottom === b.bottom &&
    a.top === b.top &&
    a.footprint.length === b.footprint.length &&
    a.footprint.every(([x, z], index) => x === b.footprint[index][0] && z === b.footprint[index][1])
  );
}

function copyTriangles(
  solid: BakeSolid,
  bin: readonly number[],
  triangles: Float32Array,
  blocksOnly: Uint8Array,
): void {
  const { positions, indices } = solid;
  for (let index = 0; index < bin.length; index++) {
    const triangle = bin[index];
    if (solid.blocksOnly) blocksOnly[index] = solid.blocksOnly[triangle];
    for (let corner = 0; corner < 3; corner++) {
      const from = 3 * indices[3 * triangle + corner];
      const to = 9 * index + 3 * corner;
      triangles[to] = positions[from];
      triangles[to + 1] = positions[from + 1];
      triangles[to + 2] = positions[from + 2];
    }
  }
}
