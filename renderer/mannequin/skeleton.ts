// The mannequin's bones and measures, in metres. It is 1.8 m tall, faces +Z, and has its left at +X.
import { clamp } from '#shared/base/values.ts';
import type { Matrix } from '#shared/geometry/matrix.ts';
import { add, cross, dot, length, scale, subtract, type Vec3, withLength } from '#shared/geometry/vec3.ts';

/** Each limb is three bones in a row: thigh, shin and foot, or upper arm, forearm and hand. */
export const BONE = {
  pelvis: 0,
  chest: 1,
  head: 2,
  leftLeg: 3,
  rightLeg: 6,
  leftArm: 9,
  rightArm: 12,
  weapon: 15,
} as const;
/** The most boxes that a weapon is made of. Their bones follow its own. */
export const WEAPON_PIECES = 10;
export const BONE_COUNT = BONE.weapon + 1 + WEAPON_PIECES;

/** Left, then right: the sign of each side's x. */
export const SIDES = [1, -1] as const;
export const LEG_BONE = 0.43;
export const ARM_BONE = 0.29;
/** From the sole up to the ankle, and from under the ankle to the heel and to the toe. */
export const ANKLE = 0.08;
export const HEEL = -0.07;
export const TOE = 0.17;
/** Joints, from the bone that they hang on. */
export const HIP_X = 0.1;
export const WAIST: Vec3 = [0, 0.11, 0];
export const SHOULDER_X = 0.215;
export const SHOULDER_Y = 0.4;
export const NECK: Vec3 = [0, 0.49, 0.005];

/** Radians: turned to the left, then bowed forward, then tipped to the right. */
export function oriented(origin: Vec3, turn: number, bow: number, tip = 0): Matrix {
  const left: Vec3 = [Math.cos(turn), 0, -Math.sin(turn)];
  const up: Vec3 = [-left[2] * Math.sin(bow), Math.cos(bow), left[0] * Math.sin(bow)];
  const z = cross(left, up);
  const x = add(scale(left, Math.cos(tip)), scale(up, Math.sin(tip)));
  return { x, y: cross(z, x), z, origin };
}

function hanging(from: Vec3, to: Vec3, hinge: Vec3): Matrix {
  const y = withLength(subtract(from, to), 1);
  return { x: hinge, y, z: cross(hinge, y), origin: from };
}

/** Two bones of one length from `root` to `goal`, or as near as they reach. The joint points toward `bend`. */
export function limb(root: Vec3, goal: Vec3, bend: Vec3, bone: number): [Matrix, Matrix, end: Vec3] {
  const toGoal = subtract(goal, root);
  const along = withLength(toGoal, 1);
  const half = clamp(length(toGoal) / 2, 0.01, bone);
  const outward = withLength(subtract(bend, scale(along, dot(bend, along))), 1);
  const joint = add(root, add(scale(along, half), scale(outward, Math.sqrt(bone * bone - half * half))));
  const end = add(root, scale(along, 2 * half));
  const hinge = cross(outward, along);
  return [hanging(root, joint, hinge), hanging(joint, end, hinge), end];
}
