import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';
import { type WeaponLook, weaponLookOf } from '../mannequin/weapon.ts';
import { usePlay } from '../play/store.ts';

/** As the run has it now, with edits. */
export function weaponOf(id: string | undefined): WeaponSpec | undefined {
  return usePlay.getState().scenario?.weapons.find((weapon) => weapon.id === id);
}

export function lookOfWeapon(id: string | undefined): WeaponLook | undefined {
  const weapon = weaponOf(id);
  return weapon && weaponLookOf(weapon);
}
