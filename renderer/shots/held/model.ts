// A weapon's look follows from its figures, so one that is added as data needs no model.
import { clamp } from '#shared/base/values.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';
import { heftOf, isThrower } from '../heft.ts';

/** A box, in metres from the grip: +X is to the right, and the barrel points along −Z. */
export interface Piece {
  readonly centre: Vec3;
  readonly size: Vec3;
  readonly color: Vec3;
  /** It comes out in a reload. */
  readonly isMagazine?: boolean;
}

export interface WeaponModel {
  readonly pieces: readonly Piece[];
  readonly muzzle: Vec3;
  readonly isSidearm: boolean;
}

const STEEL: Vec3 = [0.33, 0.36, 0.42];
const BLACK: Vec3 = [0.17, 0.18, 0.21];
const WOOD: Vec3 = [0.47, 0.33, 0.21];
const GLOVE: Vec3 = [0.3, 0.34, 0.27];
const SIGHT: Vec3 = [0.27, 0.84, 0.74];
/** Metres of range. A weapon that carries less is held in one hand, and one that carries more has a scope. */
const SIDEARM_RANGE = 20;
const SCOPED_RANGE = 60;

export const HAND: readonly Piece[] = [
  { centre: [0.004, -0.068, 0.028], size: [0.052, 0.062, 0.07], color: GLOVE },
  { centre: [0.018, -0.09, 0.2], size: [0.06, 0.06, 0.29], color: GLOVE },
];

export function modelOf(weapon: WeaponSpec): WeaponModel {
  const { range, magazine, blast, pellets = 1 } = weapon;
  const isSidearm = range < SIDEARM_RANGE && heftOf(weapon) < 0.5;
  const body = isSidearm ? 0.15 : 0.28;
  const barrel = isSidearm ? 0.03 : 0.12 + clamp(range / 400, 0, 0.2);
  const bore = blast ? 0.06 : 0.014 + 0.012 * heftOf(weapon);
  const front = 0.04 - body;
  const muzzle: Vec3 = [0, 0.01, front - barrel];
  const clip = 0.06 + clamp(magazine / 400, 0, 0.1);
  const pieces: Piece[] = [
    { centre: [0, -0.06, 0.02], size: [0.03, 0.1, 0.04], color: BLACK },
    { centre: [0, 0, front + body / 2], size: [0.042, 0.055, body], color: STEEL },
    {
      centre: [0, 0.01, front - barrel / 2],
      size: [pellets > 1 ? 2 * bore : bore, bore, barrel],
      color: BLACK,
    },
    { centre: [0, 0.033, 0.02], size: [0.022, 0.012, 0.012], color: BLACK },
    { centre: [0, 0.035, front + 0.015], size: [0.006, 0.016, 0.01], color: SIGHT },
    {
      centre: [0, -clip / 2 - 0.025, isSidearm ? 0.02 : -0.08],
      size: [0.026, clip, 0.036],
      color: BLACK,
      isMagazine: true,
    },
  ];
  if (!isSidearm) {
    pieces.push({ centre: [0, -0.014, front + 0.02], size: [0.05, 0.042, 0.15], color: WOOD });
    pieces.push({ centre: [0, -0.012, 0.13], size: [0.036, 0.06, 0.18], color: WOOD });
  }
  if (range > SCOPED_RANGE)
    pieces.push({ centre: [0, 0.05, -0.08], size: [0.032, 0.032, 0.16], color: BLACK });
  if (isThrower(weapon))
    pieces.push({ centre: [0, 0.01, muzzle[2] + 0.04], size: [0.36, 0.014, 0.024], color: WOOD });
  return { pieces, muzzle, isSidearm };
}
