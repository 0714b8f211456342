// Where a character holds its NPC's weapon.
import { Matrix4, Vector3 } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import type { Character } from '../rig/character.ts';
import { Pose } from '../rig/pose.ts';
import { hangsFrom, NO_BONE } from '../rig/skeleton.ts';
import { Animator } from './animator.ts';
import { standingCues } from './cues.ts';

export interface Grip {
  readonly hand: number;
  /** From the weapon, which points along +Z, to the hand. */
  readonly offset: Matrix4;
}

/** Metres from the wrist to the middle of a fist. */
const PALM = 0.08;
const AHEAD = new Vector3(0, 0, 1);

/** The mesh of its own that the weapon hand shows, such as a sword. */
export function meshInHand(character: Character): string | undefined {
  const { rig, skeleton, bones } = character.body;
  if (bones.weaponHand === NO_BONE) return undefined;
  const hidden = character.hiddenMeshes();
  return rig.parts
    .filter(({ isRigid, node }) => isRigid && hangsFrom(skeleton, node, bones.weaponHand))
    .map(({ node }) => skeleton.names[node])
    .find((name) => !hidden.includes(name));
}

function aimingPose(character: Character): Pose {
  const animator = new Animator(character, 0);
  animator.update({ ...standingCues(), aim: 1 }, () => 0, false);
  return animator.pose;
}

/** The weapon points straight ahead in its clip for aiming. With no such clip, it goes on from the forearm. */
export const gripOf = memoize((character: Character): Grip | undefined => {
  const { body, settings } = character;
  const hand = body.bones.weaponHand;
  if (hand === NO_BONE || (meshInHand(character) && !settings.bones?.weaponHand)) return undefined;
  const canAim = character.pick('aim', 0) !== undefined;
  const pose = canAim ? aimingPose(character) : new Pose(body.skeleton).compose(body.fit);
  const size = canAim ? (settings.scale ?? 1) : 1;
  const wrist = pose.positionOf(hand);
  const parent = body.skeleton.parents[hand];
  const along = parent === NO_BONE ? AHEAD : wrist.clone().sub(pose.positionOf(parent)).normalize();
  // At rest a thumb points ahead, whether the arm hangs or is held out.
  const weapon = canAim ? new Matrix4() : new Matrix4().lookAt(along, new Vector3(), AHEAD);
  weapon.scale(new Vector3(size, size, size)).setPosition(wrist.addScaledVector(along, PALM * size));
  return { hand, offset: weapon.premultiply(pose.matrices[hand].clone().invert()) };
});
