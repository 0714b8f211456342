import { formatCount } from '../base/text.ts';
import { roundTo } from '../base/values.ts';
import type { Vec3 } from '../geometry/vec3.ts';

/** Three significant digits, or every digit before the point. */
export function figure(value: number): string {
  return Math.abs(value) >= 100 ? formatCount(value) : String(Number(value.toPrecision(3)));
}

export function metres(value: number): string {
  return `${figure(value)} m`;
}

export function squareMetres(value: number): string {
  return `${figure(value)} m²`;
}

/** A smaller excess would read as a measure that equals its limit, so it is put down to the cells. */
export const UNSEEN_M = 0.005;

/** To the centimetre, so that a measure and the limit beside it can be compared digit by digit. */
export function measured(value: number): string {
  return `${value.toFixed(2)} m`;
}

/** To the millimetre, as a point should read in a level file. */
export function tidy([x, y, z]: Vec3): Vec3 {
  return [roundTo(x, 3), roundTo(y, 3), roundTo(z, 3)];
}

export function degrees(value: number): string {
  return `${Number(value.toFixed(1))}°`;
}
