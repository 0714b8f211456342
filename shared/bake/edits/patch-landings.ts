import { sameItems } from '../../base/same-items.ts';
import { type Outline, trianglesOf } from '../../geometry/convex.ts';
import { grownBox, planBoxesMeet, planBoxOf } from '../../geometry/plan-box.ts';
import type { BakePatch } from '../nav-edits.ts';
import type { TileCache, TilePlan } from '../tile-cache.ts';
import { tilesMeeting } from '../tile.ts';
import { facesOfTile } from './face.ts';
import { landingReach, landingsOf } from './landings.ts';

/** The voxel tiles of one bake, all of them baked. */
export interface BakedLevel {
  readonly cache: TileCache;
  /** In key order. */
  readonly plans: ReadonlyMap<number, TilePlan>;
}

interface KeptLandings {
  readonly plans: readonly TilePlan[];
  readonly triangles: readonly Outline[];
}

/** Finds one agent's landings, and keeps each patch's for as long as it and the tiles round it stay the same. */
export class PatchLandings {
  private kept = new Map<string, KeptLandings>();

  find(patches: readonly BakePatch[], { cache, plans }: BakedLevel, step: number): Outline[] {
    const { settings } = cache;
    const previous = this.kept;
    this.kept = new Map();
    return patches.flatMap(({ points }) => {
      const box = grownBox(planBoxOf(points), landingReach(settings));
      const near = tilesMeeting(plans, box, settings.cellSize * settings.tileSize);
      const key = JSON.stringify([points, step]);
      let entry = previous.get(key);
      if (!entry || !sameItems(entry.plans, near)) {
        const mesh = near.flatMap(({ baked }) => (baked ? facesOfTile(baked) : []));
        const triangles = near
          .flatMap((plan) => trianglesOf(cache.jobFor(plan).triangles))
          .filter((triangle) => planBoxesMeet(planBoxOf(triangle), box));
        entry = { plans: near, triangles: landingsOf(points, { mesh, triangles, settings, step }) };
      }
      this.kept.set(key, entry);
      return entry.triangles;
    });
  }
}
