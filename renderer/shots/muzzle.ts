import { createStore } from 'zustand/vanilla';
import { add, length, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';
import { weaponLookOf } from '../mannequin/weapon.ts';

/** Metres from the eyes to the grip. */
const AHEAD = 0.3;
const ASIDE = 0.17;
const BELOW = 0.16;

/** By the id of their NPC: where the muzzles are drawn of the weapons that rigged characters hold. */
export const posedMuzzleStore = createStore<{ readonly muzzles: ReadonlyMap<string, Vec3> }>(() => ({
  muzzles: new Map(),
}));

/** A shot leaves the eyes, but is shown to leave the weapon. A mannequin has that at its right shoulder. */
export function muzzleOf(shooter: string, eyes: Vec3, toward: Vec3, weapon: WeaponSpec | undefined): Vec3 {
  const posed = posedMuzzleStore.getState().muzzles.get(shooter);
  if (posed) return posed;
  const way = subtract(toward, eyes);
  const metres = length(way);
  if (metres === 0) return eyes;
  const [x, y, z] = scale(way, 1 / metres);
  const ahead = AHEAD + (weapon ? weaponLookOf(weapon).muzzle[2] : 0);
  return add(add(eyes, scale([x, y, z], Math.min(ahead, metres))), [-z * ASIDE, -BELOW, x * ASIDE]);
}
