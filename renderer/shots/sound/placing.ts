import { dot, length, subtract, type Vec3 } from '#shared/geometry/vec3.ts';

export interface Listener {
  readonly position: Vec3;
  /** A unit vector. */
  readonly right: Vec3;
}

export interface Placing {
  /** From 0 to 1. */
  readonly gain: number;
  /** From −1, left, to 1. */
  readonly pan: number;
}

/** A sound wholly in one ear is tiring. */
const WIDEST_PAN = 0.85;
/** Metres. What is nearer than this moves toward the middle, as the player's own sounds should. */
const AT_HAND = 2;

/** `carry` is the metres at which it is half as loud. Without a position, it is at the listener. */
export function placingOf(listener: Listener, position: Vec3 | undefined, carry: number): Placing {
  const offset = subtract(position ?? listener.position, listener.position);
  const metres = length(offset);
  return {
    gain: carry / (carry + metres),
    pan: (WIDEST_PAN * dot(offset, listener.right)) / Math.max(metres, AT_HAND),
  };
}
