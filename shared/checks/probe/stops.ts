import { distance, type Vec3 } from '../../geometry/vec3.ts';
import type { Column, Ground } from './columns.ts';

/** A place on a way. `air` and `wall` are where it runs straight on with no ground. */
export type Stop =
  | { readonly on: 'mesh'; readonly point: Vec3; readonly polygon: number }
  | { readonly on: 'ground'; readonly point: Vec3; readonly column: Column; readonly ground: Ground }
  | { readonly on: 'air' | 'wall'; readonly point: Vec3; readonly column: Column; readonly heading: Heading }
  // Straight up or down through what parts two storeys. The point is on its underside.
  | { readonly on: 'slab'; readonly point: Vec3; readonly top: number };

export function nearestStop(stops: readonly Stop[], point: Vec3): number {
  const distances = stops.map((stop) => distance(stop.point, point));
  return distances.indexOf(distances.reduce((least, away) => Math.min(least, away)));
}

/** From one column to the next. */
export interface Heading {
  readonly index: number;
  readonly dx: number;
  readonly dz: number;
  readonly isDiagonal: boolean;
}

export const HEADINGS: readonly Heading[] = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dz) => ({ dx, dz })))
  .filter(({ dx, dz }) => dx !== 0 || dz !== 0)
  .map(({ dx, dz }, index) => ({ index, dx, dz, isDiagonal: dx * dz !== 0 }));
