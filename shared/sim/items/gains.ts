// What a pickup gives, or that it would give nothing.
import type { WeaponSpec } from '../npcs/specs.ts';
import type { CarriedWeapon } from './contract.ts';
import type { PickupSpec } from './specs.ts';

export const USUAL_HEALTH = 25;
const USUAL_MAGAZINES = 2;
/** Pickups fill a weapon's spare shots up to this many magazines. */
const MOST_MAGAZINES = 10;

export interface Armoury {
  /** Those that the player carries. */
  readonly weapons: readonly CarriedWeapon[];
  readonly specOf: (id: string) => WeaponSpec | undefined;
}

export interface WeaponGain {
  /** Each as it is afterwards. */
  readonly weapons: readonly CarriedWeapon[];
  readonly shots: number;
  /** For the HUD. */
  readonly words: string;
}

/** A weapon that is carried already gives its shots. Undefined if there is no room for any. */
export function weaponGainOf(pickup: PickupSpec, { weapons, specOf }: Armoury): WeaponGain | undefined {
  const fitting = weapons.filter(({ id }) => id === (pickup.weapon ?? id));
  if (pickup.item === 'weapon' && fitting.length === 0) return newWeapon(pickup, specOf(pickup.weapon ?? ''));
  const filled: CarriedWeapon[] = [];
  const words: string[] = [];
  let shots = 0;
  for (const weapon of fitting) {
    const spec = specOf(weapon.id);
    const taken = spec ? Math.min(shotsIn(pickup, spec), MOST_MAGAZINES * spec.magazine - weapon.spare) : 0;
    if (taken <= 0) continue;
    filled.push({ ...weapon, spare: weapon.spare + taken });
    words.push(`${taken} ${taken === 1 ? 'shot' : 'shots'} for ${spec?.name || weapon.id}`);
    shots += taken;
  }
  return shots > 0 ? { weapons: filled, shots, words: words.join(', ') } : undefined;
}

function newWeapon(pickup: PickupSpec, spec: WeaponSpec | undefined): WeaponGain | undefined {
  if (!spec) return undefined;
  const shots = shotsIn(pickup, spec);
  const loaded = Math.min(shots, spec.magazine);
  return { weapons: [{ id: spec.id, loaded, spare: shots - loaded }], shots, words: spec.name || spec.id };
}

function shotsIn({ amount }: PickupSpec, { magazine }: WeaponSpec): number {
  return amount ?? USUAL_MAGAZINES * magazine;
}
