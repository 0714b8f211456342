// Edits work on loose convex faces, which are cut up freely and stitched into a tile afterwards.
import {
  clip,
  facingUp,
  type HalfSpace,
  type Outline,
  planArea,
  planeOf,
  sidesOf,
  split,
} from '../../geometry/convex.ts';
import { type PlanBox, planBoxesMeet, planBoxOf } from '../../geometry/plan-box.ts';
import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { BakedTile } from '../tile.ts';

/** The baked polygon that a face is part of. Its detail triangles give the face's heights. */
export interface BakedGround {
  readonly tile: BakedTile;
  readonly polygon: number;
  readonly neighbours: number[];
}

export interface Face {
  readonly outline: Outline;
  readonly box: PlanBox;
  /** Without one the face is flat, and its corners give its heights. */
  readonly ground?: BakedGround;
  /** The id of the area that it lies in. */
  readonly area?: string;
  readonly blockers: readonly string[];
}

export interface BakedFace extends Face {
  readonly ground: BakedGround;
}

/** A convex piece of space. */
export interface Volume {
  readonly box: PlanBox;
  readonly sides: readonly HalfSpace[];
  readonly floorAndCeiling: readonly HalfSpace[];
}

/** In square metres. An overlap this small is only rounding along a shared edge. */
const SMALLEST_OVERLAP = 1e-10;

export function flatFace(outline: Outline): Face {
  return { outline, box: planBoxOf(outline), blockers: [] };
}

export function facesOfTile(tile: BakedTile): BakedFace[] {
  const grounds = Array.from({ length: tile.polygonCount }, (_, polygon): BakedGround => {
    return { tile, polygon, neighbours: [] };
  });
  for (let join = 0; join < tile.joins.length; join += 4) {
    grounds[tile.joins[join]].neighbours.push(tile.joins[join + 2]);
    grounds[tile.joins[join + 2]].neighbours.push(tile.joins[join]);
  }
  const blockers = new Map(tile.blocked.map(({ polygon, ids }) => [polygon, ids]));
  return grounds.map((ground, polygon) => {
    const corners = tile.corners.subarray(tile.cornerStarts[polygon], tile.cornerStarts[polygon + 1]);
    const outline = Array.from(corners, (vertex) => pointAt(tile.vertices, vertex));
    return { outline, box: planBoxOf(outline), ground, blockers: blockers.get(polygon) ?? [] };
  });
}

/** The flat pieces of a baked polygon's detail that lie within an outline. */
export function detailWithin({ tile, polygon }: BakedGround, outline: Outline): Outline[] {
  const sides = sidesOf(outline);
  const pieces: Outline[] = [];
  for (let triangle = tile.detailStarts[polygon]; triangle < tile.detailStarts[polygon + 1]; triangle++) {
    const vertices = tile.detailTriangles.subarray(3 * triangle, 3 * triangle + 3);
    const whole = facingUp(Array.from(vertices, (vertex) => pointAt(tile.vertices, vertex)));
    const piece = clip(whole ?? [], sides);
    if (planArea(piece) > SMALLEST_OVERLAP) pieces.push(piece);
  }
  return pieces;
}

/** The space within `reach` metres above and below a flat outline. */
export function slabAround(outline: Outline, reach: number): Volume {
  const heightAt = planeOf(outline);
  const rise = (point: Vec3): number => point[1] - heightAt(point);
  return {
    box: planBoxOf(outline),
    sides: sidesOf(outline),
    floorAndCeiling: [(point) => reach + rise(point), (point) => reach - rise(point)],
  };
}

/** Cuts faces along a volume. What is inside becomes what `change` makes of it, or is dropped. */
export function changeInside(
  faces: readonly Face[],
  volume: Volume,
  change: (face: Face) => Face | undefined,
): Face[] {
  const result: Face[] = [];
  for (const face of faces) {
    const regions = planBoxesMeet(face.box, volume.box) ? regionsInside(face, volume) : [];
    if (regions.length === 0) {
      result.push(face);
      continue;
    }
    const { inside, outside } = divide(face.outline, regions);
    for (const outline of outside) result.push({ ...face, outline, box: planBoxOf(outline) });
    for (const outline of inside) {
      const changed = change({ ...face, outline, box: planBoxOf(outline) });
      if (changed) result.push(changed);
    }
  }
  return result;
}

function regionsInside(face: Face, { sides, floorAndCeiling }: Volume): Outline[] {
  const overlap = clip(face.outline, sides);
  if (planArea(overlap) <= SMALLEST_OVERLAP) return [];
  const sheets = face.ground ? detailWithin(face.ground, overlap) : [overlap];
  const regions = sheets.map((sheet) => clip(sheet, floorAndCeiling));
  const isAllInside = sheets.length > 0 && regions.every((region, index) => region === sheets[index]);
  return isAllInside ? [overlap] : regions.filter((region) => planArea(region) > SMALLEST_OVERLAP);
}

function divide(outline: Outline, regions: readonly Outline[]): { inside: Outline[]; outside: Outline[] } {
  const inside: Outline[] = [];
  let outside = [outline];
  for (const region of regions) {
    const sides = sidesOf(region);
    outside = outside.flatMap((piece) => {
      const overlap = clip(piece, sides);
      if (planArea(overlap) <= SMALLEST_OVERLAP) return [piece];
      inside.push(overlap);
      return piecesOutside(piece, sides);
    });
  }
  return { inside, outside };
}

function piecesOutside(outline: Outline, sides: readonly HalfSpace[]): Outline[] {
  const pieces: Outline[] = [];
  let rest = outline;
  for (const side of sides) {
    const [inside, outside] = split(rest, side);
    if (outside.length > 0) pieces.push(outside);
    rest = inside;
  }
  return pieces;
}
