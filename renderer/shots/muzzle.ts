import { add, length, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';

/** Metres from the eyes. */
const AHEAD = 0.8;
const ASIDE = 0.17;
const BELOW = 0.16;

/** A shot leaves the eyes, but is shown to leave a weapon at the right shoulder. */
export function muzzleOf(eyes: Vec3, toward: Vec3): Vec3 {
  const way = subtract(toward, eyes);
  const metres = length(way);
  if (metres === 0) return eyes;
  const [x, y, z] = scale(way, 1 / metres);
  return add(add(eyes, scale([x, y, z], Math.min(AHEAD, metres))), [-z * ASIDE, -BELOW, x * ASIDE]);
}
