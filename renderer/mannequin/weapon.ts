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
  /** From that bone. The barrel points along +Z. */
  readonly muzzle: Vec3;
}

/** Larger than life, to be told apart from some way off. */
const ENLARGEMENT = 1.25;
/** Metres that the barrel is above the bone. */
const ABOVE_GRIP = 0.05;
export const UNSEEN = scaling([0, 0, 0]);

/** From a point of the model in the player's hand. */
function onBone(point: Vec3): Vec3 {
  const [x, y, z] = scale(point, ENLARGEMENT);
  return [-x, y + ABOVE_GRIP, -z];
}

export const weaponLookOf = memoize((weapon: WeaponSpec): WeaponLook => {
  const { pieces, isSidearm, muzzle } = modelOf(weapon);
  const placed = pieces.map(({ centre, size }): Matrix => ({
    ...scaling(scale(size, ENLARGEMENT)),
    origin: onBone(centre),
  }));
  return { pieces: placed, isSidearm, muzzle: onBone(muzzle) };
});

export function piecesHeld(weapon: WeaponLook | undefined, bone: Matrix): Matrix[] {
  return Array.from({ length: WEAPON_PIECES }, (_, index) => {
    const piece = weapon?.pieces.at(index);
    return piece ? compose(bone, piece) : UNSEEN;
  });
}
