import { roundTo } from '#shared/base/values.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { standsOnGround } from '../state/markers.ts';
import { usePreferences } from '../state/preferences.ts';
import { floorUnder } from '../viewport/picking/surfaces.ts';

export const GRID_STEPS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];
export const ANGLE_STEPS = [1, 5, 15, 30, 45, 90];

/** How far up or down something follows the ground when it is moved sideways. */
const GROUND_REACH_M = 1;
const DEEPEST_BURIAL_M = 20;

/** `inverted` is the held key that turns snapping off when it is on, and on when it is off. */
export function snapLength(metres: number, inverted: boolean): number {
  const { snapToGrid, gridStep } = usePreferences.getState();
  return roundTo(snapToGrid === inverted ? metres : Math.round(metres / gridStep) * gridStep, 3);
}

export function snapAngle(degrees: number, inverted: boolean): number {
  const { snapToAngle, angleStep } = usePreferences.getState();
  const step = snapToAngle === inverted ? 0.1 : angleStep;
  return roundTo(Math.round(degrees / step) * step, 1);
}

export function snapAcross([x, y, z]: Vec3, inverted: boolean): Vec3 {
  return [snapLength(x, inverted), y, snapLength(z, inverted)];
}

/** A point on a surface moved to the grid, unless that would take it off the edge of the surface. */
export function snapOnSurface(point: Vec3, inverted: boolean, ignore?: ReadonlySet<string>): Vec3 {
  const snapped = snapAcross(point, inverted);
  const reach = Math.max(usePreferences.getState().gridStep, 0.3);
  const floor = floorUnder(snapped, reach, ignore);
  return floor && floor.distance <= 2 * reach ? floor.point : point;
}

/** With surface snapping on, a marker that moves sideways stays on the ground. */
export function followGround(object: LevelObject, to: Vec3, ignore: ReadonlySet<string>): Vec3 {
  if (!usePreferences.getState().snapToSurface || !standsOnGround(object)) return to;
  const floor = floorUnder(to, GROUND_REACH_M, ignore);
  return floor && floor.distance <= 2 * GROUND_REACH_M ? floor.point : to;
}

/** The floor under a point or, if it has ended up beneath the level, the one above it. */
export function nearestFloor(point: Vec3): Vec3 | undefined {
  return (floorUnder(point, GROUND_REACH_M) ?? floorUnder(point, DEEPEST_BURIAL_M))?.point;
}
