// Turns the chest and the head toward what it looks at, on top of the clips.
import { Quaternion } from 'three';
import { clamp } from '#shared/base/values.ts';
import type { Body } from '../rig/body.ts';
import type { Pose } from '../rig/pose.ts';
import { chainTo, NO_BONE } from '../rig/skeleton.ts';
import { type Cues, directionOf, turnBetween, UP } from './cues.ts';

/** Radians. */
const MOST_CHEST_TURN = 1.5;
const MOST_HEAD_TURN = 1.2;
const MOST_PITCH = 1;
/** The chest's share of a look when it is not aiming. */
const CHEST_SHARE = 0.25;
/** The bones of the back that share its turn. */
const MOST_VERTEBRAE = 3;

/** `stoop` is radians that it leans forward, while its head stays up. */
export function look(pose: Pose, { bones, skeleton }: Body, cues: Cues, stoop: number): void {
  const { gaze, hipsYaw, yaw, aim } = cues;
  const twist = turnBetween(hipsYaw, yaw);
  const glance = turnBetween(yaw, Math.atan2(gaze.x, gaze.z));
  const pitch = clamp(Math.asin(clamp(gaze.y, -1, 1)), -MOST_PITCH, MOST_PITCH);
  const share = bones.spine === NO_BONE ? 0 : CHEST_SHARE + (1 - CHEST_SHARE) * aim;
  const chestTurn = share > 0 ? clamp(twist + share * glance, -MOST_CHEST_TURN, MOST_CHEST_TURN) : 0;
  const chestPitch = share > 0 ? share * pitch - stoop * (1 - aim) : 0;
  const headTurn = clamp(twist + glance - chestTurn, -MOST_HEAD_TURN, MOST_HEAD_TURN);
  const facing = (turn: number, up: number): Quaternion => {
    const right = directionOf(hipsYaw + turn).cross(UP);
    return new Quaternion().setFromAxisAngle(right, up).multiply(new Quaternion().setFromAxisAngle(UP, turn));
  };

  const chest = facing(chestTurn, chestPitch);
  if (bones.spine !== NO_BONE) {
    const above = chainTo(skeleton, bones.head).filter((bone) => bone > bones.spine && bone !== bones.head);
    const belowNeck = above.filter((bone) => !/neck/i.test(skeleton.names[bone]));
    const back = [bones.spine, ...belowNeck].slice(0, MOST_VERTEBRAE);
    const part = new Quaternion().slerp(chest, 1 / back.length);
    for (const bone of back) pose.turn(bone, part);
  }
  if (bones.head !== NO_BONE)
    pose.turn(bones.head, facing(chestTurn + headTurn, pitch).multiply(chest.invert()));
}
