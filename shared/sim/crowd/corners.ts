// What a walker needs at every tick of the point of its route that it makes for. It is copied into one column of the
// bodies, since a route is many small objects, which a large crowd scatters over more memory than the cache holds.
import type { Move } from './contract.ts';
import type { Route } from './route.ts';

/** Metres from its goal at which one who passes through has been there. */
const PASSING_RANGE = 0.4;

export const X = 0;
export const Y = 1;
export const Z = 2;
export const SIDE = 3;
export const STRAIGHTNESS = 4;
export const REMAINING = 5;
/** Of the point after it. */
export const NEXT_X = 6;
export const NEXT_Z = 7;
export const NEXT_SIDE = 8;
/** Metres that the walker keeps from the corner as it goes round. */
export const CLEARANCE = 9;
/** Metres from the goal within which it has arrived. */
export const GOAL_RANGE = 10;
export const CORNER_FIELDS = 11;

export function noteCorner(
  corners: Float64Array,
  at: number,
  route: Route,
  corner: number,
  move?: Move,
): void {
  const { position, side, straightness, remaining } = route[corner];
  const next = route[Math.min(corner + 1, route.length - 1)];
  corners[at + X] = position[0];
  corners[at + Y] = position[1];
  corners[at + Z] = position[2];
  corners[at + SIDE] = side;
  corners[at + STRAIGHTNESS] = straightness;
  corners[at + REMAINING] = remaining;
  corners[at + NEXT_X] = next.position[0];
  corners[at + NEXT_Z] = next.position[2];
  corners[at + NEXT_SIDE] = next.side;
  corners[at + CLEARANCE] = 0;
  corners[at + GOAL_RANGE] = move?.within ?? (move?.passThrough ? PASSING_RANGE : 0);
}
