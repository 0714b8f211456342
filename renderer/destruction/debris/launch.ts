import { clamp } from '#shared/base/values.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import type { Pose } from '#shared/geometry/primitives.ts';
import type { Random } from '#shared/geometry/random.ts';
import { add, dot, scale, subtract, type Vec3, withLength } from '#shared/geometry/vec3.ts';
import type { Flight, Launch } from './flight.ts';
import { type Piece, stretched } from './piece.ts';

/** Metres a second. Faster pieces would need more of the level round them. */
export const FASTEST_PIECE = 10;
/** Even a collapse parts its pieces, which would otherwise stay stacked. */
const SLOWEST_PIECE = 1.5;
const SCATTER = 0.6;
/** Metres a second at the top of what falls over. */
const TOPPLING_SPEED = 3;

export function startOf({ size, rotation }: Pose, { centre }: Pick<Piece, 'centre'>): Vec3 {
  return rotateByYaw(stretched(centre, size), rotation);
}

export function turnOf({ rotation }: Pose): [x: number, y: number, z: number, w: number] {
  const half = (rotation * Math.PI) / 360;
  return [0, Math.sin(half), 0, Math.cos(half)];
}

/** The pieces in their places: what is shown until the flight is known. */
export function unmoved(pose: Pose, pieces: readonly Piece[]): Flight {
  return new Float32Array(pieces.flatMap((piece) => [...startOf(pose, piece), 1, ...turnOf(pose)]));
}

export function jitter(random: Random, most: number): Vec3 {
  return scale([random() - 0.5, random() - 0.5, random() - 0.5], 2 * most);
}

/**
 * The velocity of the top of something tall and thin, which falls over across its thin side. Its pieces
 * would otherwise stay stacked, in the way that has just opened. A hard push needs no such help.
 */
export function topplingOf({ position, size, rotation, from, speed, seed }: Launch): Vec3 {
  const [width, height, depth] = size;
  if (height < 2 * Math.min(width, depth)) return [0, 0, 0];
  const across = rotateByYaw(depth < width ? [0, 0, 1] : [1, 0, 0], rotation);
  const side = (from && Math.sign(dot(subtract(position, from), across))) || (seed % 2 === 0 ? 1 : -1);
  return scale(across, side * TOPPLING_SPEED * Math.max(0, 1 - speed / FASTEST_PIECE));
}

/** Away from the push, and somewhat upward. */
export function velocityOf({ position, from, speed }: Launch, start: Vec3, random: Random): Vec3 {
  const away = from ? subtract(add(position, start), from) : start;
  const heading = add(withLength(away, 1), [0, 0.6, 0]);
  const pace = clamp(speed, SLOWEST_PIECE, FASTEST_PIECE) * (0.55 + 0.45 * random());
  return add(withLength(heading, pace), jitter(random, SCATTER));
}
