// What the kinds that are drawn corner by corner share.
import type { Prism } from '../bake/nav-edits.ts';
import { footprintOf, type Pose } from '../geometry/primitives.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { NumberField } from '../level/fields.ts';

/** Corners are put on the ground, which may dip between them. */
const DEPTH_BELOW_CORNERS_M = 0.5;

export const height: NumberField = {
  type: 'number',
  label: 'Height',
  help: 'How far it reaches above its highest corner. It also reaches 0.5 m below its lowest.',
  unit: 'm',
  min: 0,
  max: 100_000,
  step: 0.1,
  default: 1.5,
};

export function prismOver(points: readonly Vec3[], reachAbove: number): Prism {
  const heights = points.map((point) => point[1]);
  return {
    footprint: points.map(([x, , z]) => [x, z]),
    bottom: heights.reduce((lowest, y) => Math.min(lowest, y)) - DEPTH_BELOW_CORNERS_M,
    top: heights.reduce((highest, y) => Math.max(highest, y)) + reachAbove,
  };
}

export function baseOf({ position, size, rotation }: Pose): Vec3[] {
  return footprintOf({ shape: 'box', position, size, rotation }).map(([x, z]) => [x, position[1], z]);
}

export function closedRing(points: readonly Vec3[]): Vec3[] {
  return [...points, points[0]];
}

/** Its outline on the ground, the same at the height of its top, and the posts between them. */
export function cageOver(points: readonly Vec3[], top: number): Vec3[][] {
  const lid = points.map(([x, , z]): Vec3 => [x, top, z]);
  return [closedRing(points), closedRing(lid), ...points.map((point, corner) => [point, lid[corner]])];
}

export function cageOverBox(box: Pose): Vec3[][] {
  return cageOver(baseOf(box), box.position[1] + box.size[1]);
}
