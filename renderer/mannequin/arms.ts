// The weapon, and the arms that hold it, swing, climb or sprawl.
import { MathUtils } from 'three';
import { clamp } from '#shared/base/values.ts';
import { type Matrix, transformDirection, transformPoint } from '#shared/geometry/matrix.ts';
import { add, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { smoothStep } from '#shared/sim/motion/footsteps.ts';
import { MOTION } from '#shared/sim/motion/layout.ts';
import { climbingStroke } from './feet.ts';
import type { Figure } from './figure.ts';
import { ARM_BONE, limb, oriented, SHOULDER_X, SHOULDER_Y, SIDES } from './skeleton.ts';
import { piecesHeld, UNSEEN } from './weapon.ts';

/** What the arms need to know of the rest of the pose. */
export interface Trunk {
  readonly chest: Matrix;
  /** Radians: how the chest is turned, and where it aims. */
  readonly turn: number;
  readonly aimTurn: number;
  readonly aimBow: number;
  /** From 0 to 1. */
  readonly aim: number;
  readonly running: number;
  readonly limpness: number;
  /** Metres that the left foot is ahead of the right. */
  readonly stride: number;
}

/** A place for the weapon's grip, and the radians that it is turned, bowed and tipped by. */
type Carry = readonly [grip: Vec3, angles: Vec3];

const RECOIL_TIME = 0.16;
/** On the weapon. */
const GRIP: Vec3 = [0, -0.03, -0.03];
const FOREGRIP: Vec3 = [0.02, -0.01, 0.2];
const BESIDE_GRIP: Vec3 = [0.05, -0.04, -0.01];
const MAGAZINE: Vec3 = [0.03, -0.12, 0.08];
/** On the chest. */
const POUCH: Vec3 = [0.2, -0.02, 0.08];

function blended(from: Carry, to: Carry, share: number): Carry {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

/** 0 at the ends of a span, and 1 from `edge` within it. */
function plateau(at: number, start: number, end: number, edge: number): number {
  return smoothStep(Math.min(at - start, end - at) / edge);
}

function placeWeapon(figure: Figure, { chest, turn, aimTurn, aimBow, aim, limpness }: Trunk): Matrix {
  const onChest = (point: Vec3): Vec3 => transformPoint(chest, point);
  const kick = clamp(1 - figure.since(MOTION.firedAt) / RECOIL_TIME, 0, 1);
  const sights = oriented(onChest([-0.11, SHOULDER_Y + 0.02, 0.06]), aimTurn, aimBow);
  const lowered: Carry = [onChest([-0.1, 0.13, 0.21]), [turn + 0.85, 0.42, 0]];
  const raised: Carry = [
    transformPoint(sights, [0, 0, 0.22 - 0.07 * kick]),
    [aimTurn, aimBow - 0.1 * kick, 0],
  ];
  const tilted: Carry = [onChest([-0.1, 0.2, 0.25]), [turn + 0.5, -0.5, -0.45]];
  const slung: Carry = [onChest([0.05, 0.18, -0.21]), [turn - Math.PI / 2, -1, 0]];
  const dropped: Carry = [
    [-0.72, 0.85, 0],
    [-Math.PI / 2, 0.9, 0],
  ];

  let carry = blended(lowered, raised, aim);
  carry = blended(carry, tilted, plateau(figure.look.reload ?? 0, 0, 1, 0.15));
  carry = blended(carry, slung, figure.value(MOTION.climbing));
  const [grip, angles] = blended(carry, dropped, limpness);
  return oriented(grip, ...angles);
}

function holdingHand({ look }: Figure, chest: Matrix, weapon: Matrix, side: number): Vec3 {
  if (side < 0) return transformPoint(weapon, GRIP);
  const { reload = 0 } = look;
  const support = look.weapon?.isSidearm ? BESIDE_GRIP : FOREGRIP;
  const onWeapon = transformPoint(weapon, lerp(support, MAGAZINE, plateau(reload, 0.05, 0.95, 0.15)));
  return lerp(onWeapon, transformPoint(chest, POUCH), plateau(reload, 0.25, 0.72, 0.2));
}

function swingingHand(figure: Figure, { chest, stride, running }: Trunk, side: number): Vec3 {
  const swing = -side * stride;
  const hanging: Vec3 = [side * 0.27, -0.16 + 0.12 * swing * swing, 0.04 + 0.36 * swing];
  const pumping: Vec3 = [side * 0.23, 0.12 + 0.1 * swing, 0.14 + 0.26 * swing];
  const bent = lerp(hanging, pumping, Math.max(running, figure.value(MOTION.crouch)));
  return transformPoint(chest, lerp(bent, [side * 0.52, 0.42, 0.12], figure.value(MOTION.airborne)));
}

/** It reaches up in turn, and presses down on the ledge once that is in reach. */
function climbingHand(figure: Figure, side: number): Vec3 {
  const ledge = figure.value(MOTION.belowLedge) / figure.scale;
  return [side * 0.24, Math.min(1.62 - 0.22 * side * climbingStroke(figure), ledge + 0.08), 0.32];
}

/** The three bones of the left arm, those of the right, the weapon and its pieces. */
export function poseArms(figure: Figure, trunk: Trunk): Matrix[] {
  const { chest, limpness } = trunk;
  const weapon = figure.look.weapon ? placeWeapon(figure, trunk) : undefined;
  const arms = SIDES.flatMap((side) => {
    const busy = weapon ? holdingHand(figure, chest, weapon, side) : swingingHand(figure, trunk, side);
    const living = lerp(busy, climbingHand(figure, side), figure.value(MOTION.climbing));
    const hand = lerp(living, [side * 0.58, side > 0 ? 1.7 : 1.08, 0], limpness);
    const shoulder = transformPoint(chest, [side * SHOULDER_X, SHOULDER_Y, 0]);
    const bend = transformDirection(chest, [side * 0.45, -0.6, MathUtils.lerp(-0.7, 0, limpness)]);
    const [upper, fore, wrist] = limb(shoulder, hand, add(bend, [side * limpness, 0, 0]), ARM_BONE);
    return [upper, fore, { ...fore, origin: wrist }];
  });
  const bone = weapon ?? UNSEEN;
  return [...arms, bone, ...piecesHeld(figure.look.weapon, bone)];
}
