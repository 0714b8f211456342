// The weapon that a mannequin holds: the boxes of the one in the player's hand, a bone each.
import { memoize } from '#shared/base/memoize.ts';
import { compose, type Matrix, scaling } from '#shared/geometry/matrix.ts';
import { scale, type Vec3 } from '#shared/geometry/vec3.ts';
import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';
import { modelOf } from '../shots/held/model.ts';
import { WEAPON_PIECES } from './skeleton.ts';

export interface WeaponLook {
  /** Each makes a unit box into a piece, about the weapon's own bone. */
  readonly pieces: readonly Matrix[];
  readonly isSidearm: boolean;
  /** Metres from that bone to the muzzle. */
  readonly reach: number;
}

/** Larger than life, to be told apart from some way off. */
const ENLARGEMENT = 1.25;
/** Metres that the barrel is above the bone. */
const ABOVE_GRIP = 0.05;
export const UNSEEN = scaling([0, 0, 0]);

export const weaponLookOf = memoize((weapon: WeaponSpec): WeaponLook => {
  const { pieces, isSidearm, muzzle } = modelOf(weapon);
  const placed = pieces.map(({ centre, size }): Matrix => {
    const [x, y, z] = scale(centre, ENLARGEMENT);
    const origin: Vec3 = [-x, y + ABOVE_GRIP, -z];
    return { ...scaling(scale(size, ENLARGEMENT)), origin };
  });
  return { pieces: placed, isSidearm, reach: -muzzle[2] * ENLARGEMENT };
});

export function piecesHeld(weapon: WeaponLook | undefined, bone: Matrix): Matrix[] {
  return Array.from({ length: WEAPON_PIECES }, (_, index) => {
    const piece = weapon?.pieces.at(index);
    return piece ? compose(bone, piece) : UNSEEN;
  });
}
