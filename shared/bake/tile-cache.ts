import { sameItems } from '../base/same-items.ts';
import { grownBox, planBoxOf } from '../geometry/plan-box.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import { checkTileCount } from './bake-cost.ts';
import type { BakeBlocker, BakeInput, BakeSolid } from './bake-input.ts';
import { blockerBox } from './blocker-reach.ts';
import { type Sealing, sealingsOf } from './sealing.ts';
import type { VoxelSettings } from './settings.ts';
import { binTriangles, type TileBins } from './tile-bins.ts';
import { tileOfKey, tilesMeeting, type BakedTile, type TileJob } from './tile.ts';

/** Everything that one tile is made from, and the tile itself once it is baked. */
export interface TilePlan {
  readonly key: number;
  readonly solids: BakeSolid[];
  /** One for each solid. */
  readonly sealings: Sealing[];
  readonly blockers: BakeBlocker[];
  baked?: BakedTile;
}

/** The tiles of one grid and agent size, kept from one bake to the next. */
export class TileCache {
  readonly settings: VoxelSettings;
  private readonly bins = new WeakMap<BakeSolid, TileBins>();
  private plans: ReadonlyMap<number, TilePlan> = new Map();

  constructor(settings: VoxelSettings) {
    this.settings = settings;
  }

  /** The tiles of a level in key order. One that is made from the same things as before keeps its bake. */
  plan(input: BakeInput): ReadonlyMap<number, TilePlan> {
    const plans = [...this.freshPlans(input).values()].map((plan) => {
      const previous = this.plans.get(plan.key);
      return previous && haveSameSources(previous, plan) ? previous : plan;
    });
    this.plans = new Map(plans.sort((a, b) => a.key - b.key).map((plan) => [plan.key, plan]));
    return this.plans;
  }

  /** The tile under a point, if there is one. Nothing is kept or let go. */
  planAt(input: BakeInput, point: Vec3): TilePlan | undefined {
    const { cellSize, tileSize } = this.settings;
    return tilesMeeting(this.freshPlans(input), planBoxOf([point]), cellSize * tileSize).at(0);
  }

  jobFor({ key, solids, sealings, blockers }: TilePlan): TileJob {
    const bins = solids.map((solid) => this.binsOf(solid).get(key) ?? []);
    const count = bins.reduce((sum, bin) => sum + bin.length, 0);
    const job: TileJob = {
      ...tileOfKey(key),
      settings: this.settings,
      triangles: new Float32Array(9 * count),
      blocksOnly: new Uint8Array(count),
      sealedFrom: new Float32Array(count),
      blockers,
    };
    let written = 0;
    for (const [index, bin] of bins.entries()) {
      copyTriangles(solids[index], sealings[index], bin, job, written);
      written += bin.length;
    }
    return job;
  }

  private freshPlans({ solids, blockers }: BakeInput): Map<number, TilePlan> {
    const plans = new Map<number, TilePlan>();
    const sealings = sealingsOf(solids);
    for (const [index, solid] of solids.entries()) {
      for (const key of this.binsOf(solid).keys()) {
        const plan = plans.get(key) ?? { key, solids: [], sealings: [], blockers: [] };
        plans.set(key, plan);
        plan.solids.push(solid);
        plan.sealings.push(sealings[index]);
      }
      checkTileCount(plans.size);
    }
    for (const blocker of blockers) {
      for (const plan of this.plansUnder(blocker, plans)) plan.blockers.push(blocker);
    }
    return plans;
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

/** Order counts: overlapping voxels are merged in the order that they arrive. */
function haveSameSources(a: TilePlan, b: TilePlan): boolean {
  return (
    sameItems(a.solids, b.solids) &&
    sameItems(a.sealings, b.sealings) &&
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
  sealing: Sealing,
  bin: readonly number[],
  job: TileJob,
  first: number,
): void {
  const { positions, indices } = solid;
  const { triangles, blocksOnly, sealedFrom } = job;
  for (let index = 0; index < bin.length; index++) {
    const triangle = bin[index];
    const place = first + index;
    if (solid.blocksOnly) blocksOnly[place] = solid.blocksOnly[triangle];
    sealedFrom[place] = sealing[triangle];
    for (let corner = 0; corner < 3; corner++) {
      const from = 3 * indices[3 * triangle + corner];
      const to = 9 * place + 3 * corner;
      triangles[to] = positions[from];
      triangles[to + 1] = positions[from + 1];
      triangles[to + 2] = positions[from + 2];
    }
  }
}
