// Recast keeps ground of different area ids in different polygons, and has 62 ids to spare. Each set of
// blockers in a tile gets one; sets that lie apart share theirs, and a polygon's place tells them apart.
import type { Vec3 } from '../geometry/vec3.ts';

/** The voxels under one set of blockers. */
export interface Patch {
  /** Indices into the tile's blockers. */
  blockers: number[];
  places: number[];
  /** The box that its polygons stay within, in cells of tile space. */
  min: number[];
  max: number[];
}

const FIRST_AREA = 1;
const LAST_AREA = 62;

export class BlockerPalette {
  /** The patches of each area id. */
  readonly areas = new Map<number, Patch[]>();

  constructor(patches: readonly Patch[]) {
    // Large patches touch the most others, so they choose while every id is free.
    for (const patch of patches.toSorted((a, b) => b.places.length - a.places.length)) this.assign(patch);
  }

  /** The blockers over a polygon, from its area id and a point inside it. */
  blockersAt(area: number, point: Vec3): number[] {
    const patches = this.areas.get(area) ?? [];
    const holding = patches.filter(({ min, max }) =>
      point.every((at, axis) => at >= min[axis] && at <= max[axis]),
    );
    return unionOfBlockers(holding.length > 0 ? holding : patches);
  }

  private assign(patch: Patch): void {
    let best = { area: FIRST_AREA, touching: [] as Patch[], extraBlockers: Infinity };
    for (let area = FIRST_AREA; area <= LAST_AREA; area++) {
      const touching = (this.areas.get(area) ?? []).filter((other) => boxesTouch(patch, other));
      const extraBlockers = touching.reduce((sum, other) => sum + differenceInBlockers(patch, other), 0);
      if (extraBlockers < best.extraBlockers) best = { area, touching, extraBlockers };
      if (touching.length === 0) break;
    }
    // Where every id is taken nearby, the most alike patches become one. That errs toward staying closed.
    const apart = (this.areas.get(best.area) ?? []).filter((other) => !best.touching.includes(other));
    this.areas.set(best.area, [...apart, mergePatches([patch, ...best.touching])]);
  }
}

function boxesTouch(a: Patch, b: Patch): boolean {
  return a.min.every((low, axis) => low <= b.max[axis] && b.min[axis] <= a.max[axis]);
}

function differenceInBlockers(a: Patch, b: Patch): number {
  return 2 * unionOfBlockers([a, b]).length - a.blockers.length - b.blockers.length;
}

function unionOfBlockers(patches: readonly Patch[]): number[] {
  return [...new Set(patches.flatMap((patch) => patch.blockers))].sort((a, b) => a - b);
}

export function mergePatches(patches: readonly Patch[]): Patch {
  if (patches.length === 1) return patches[0];
  return {
    blockers: unionOfBlockers(patches),
    places: patches.flatMap((patch) => patch.places),
    min: [0, 1, 2].map((axis) => Math.min(...patches.map((patch) => patch.min[axis]))),
    max: [0, 1, 2].map((axis) => Math.max(...patches.map((patch) => patch.max[axis]))),
  };
}
