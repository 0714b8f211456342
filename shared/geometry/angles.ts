// Math.sin and Math.cos differ in their last bits between engines. These use only + − × ÷,
// so that a level compiles to the same bytes in Node and in the editor.
import type { Vec3 } from './vec3.ts';

const SERIES_TERMS = 12;

export function sinDegrees(degrees: number): number {
  let folded = wrapDegrees(degrees);
  if (folded > 90) folded = 180 - folded;
  if (folded < -90) folded = -180 - folded;
  if (Math.abs(folded) === 90) return Math.sign(folded);

  const radians = (folded * Math.PI) / 180;
  let series = 1;
  for (let term = SERIES_TERMS; term >= 1; term--) {
    series = 1 - (series * radians * radians) / (2 * term * (2 * term + 1));
  }
  return series * radians;
}

export function cosDegrees(degrees: number): number {
  return sinDegrees(90 - degrees);
}

/** The same direction as an angle in (−180, 180]. */
export function wrapDegrees(degrees: number): number {
  const turn = degrees % 360;
  if (turn > 180) return turn - 360;
  if (turn <= -180) return turn + 360;
  return turn;
}

/** Turns a point about +Y, counter-clockwise seen from above. Yaw 0 faces +Z and yaw 90 faces +X. */
export function rotateByYaw([x, y, z]: Vec3, degrees: number): Vec3 {
  const sin = sinDegrees(degrees);
  const cos = cosDegrees(degrees);
  return [x * cos + z * sin, y, z * cos - x * sin];
}
