// Many a clip for shooting raises the weapon first and lowers it afterwards, but an NPC that fires has it up already.
import { Quaternion, Vector3 } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import type { RigClip } from '#shared/formats/gltf/rig.ts';
import type { Body } from './body.ts';
import type { Character } from './character.ts';
import { Pose } from './pose.ts';
import { sampleClip } from './sampling.ts';
import { NO_BONE } from './skeleton.ts';

const STEPS = 48;
/** Radians from its turn in the clip for aiming, within which a hand is on target. */
const ON_TARGET = 0.3;

function turnOfHand({ skeleton, bones, fit }: Body, clip: RigClip, share: number): Quaternion {
  const [pose, turn] = [new Pose(skeleton), new Quaternion()];
  sampleClip(pose.local, skeleton, clip, share);
  pose.compose(fit).matrices[bones.weaponHand].decompose(new Vector3(), turn, new Vector3());
  return turn.normalize();
}

function trim(character: Character, clip: RigClip): RigClip {
  const { body } = character;
  const aiming = character.pick('aim', 0);
  if (!aiming || body.bones.weaponHand === NO_BONE) return clip;
  const aimed = turnOfHand(body, aiming, 1);
  const shares = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
  const onTarget = shares.filter((share) => turnOfHand(body, clip, share).angleTo(aimed) < ON_TARGET);
  if (onTarget.length < 2) return clip;
  const [first, last] = [onTarget[0], onTarget[onTarget.length - 1]];
  return { ...clip, start: clip.start + first * clip.duration, duration: (last - first) * clip.duration };
}

const trimmerOf = memoize((character: Character) => memoize((clip: RigClip) => trim(character, clip)));

/** From when its hand is first on target to when it last is. One that never is, such as a sword's swing, stays whole. */
export function firingPartOf(character: Character, clip: RigClip): RigClip {
  return trimmerOf(character)(clip);
}
