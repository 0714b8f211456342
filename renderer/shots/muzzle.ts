import { add, length, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';
import { weaponLookOf } from '../mannequin/weapon.ts';

/** Metres from the eyes to the grip. */
const AHEAD = 0.3;
const ASIDE = 0.17;
const BELOW = 0.16;

/** A shot leaves the eyes, but is shown to leave a weapon at the right shoulder. */
export function muzzleOf(eyes: Vec3, toward: Vec3, weapon: WeaponSpec | undefined): Vec3 {
  const way = subtract(toward, eyes);
  const metres = length(way);
  if (metres === 0) return eyes;
  const [x, y, z] = scale(way, 1 / metres);
  const ahead = AHEAD + (weapon ? weaponLookOf(weapon).reach : 0);
  return add(add(eyes, scale([x, y, z], Math.min(ahead, metres))), [-z * ASIDE, -BELOW, x * ASIDE]);
}
