// Two-bone inverse kinematics.
import { Quaternion, type Vector3 } from 'three';
import { clamp } from '#shared/base/values.ts';
import type { Leg } from '../rig/body.ts';
import type { Pose } from '../rig/pose.ts';

/** A leg is never quite straight, where its knee would snap. */
const STRAIGHTEST = 0.995;

function jointsOf(pose: Pose, { thigh, shin, foot }: Leg): Vector3[] {
  return [thigh, shin, foot].map((bone) => pose.positionOf(bone));
}

/** How far the hips must sink for an ankle to get to a point. */
export function sinkingFor(pose: Pose, leg: Leg, goal: Vector3): number {
  const [hip, knee, ankle] = jointsOf(pose, leg);
  const reach = Math.max(
    STRAIGHTEST * (hip.distanceTo(knee) + knee.distanceTo(ankle)),
    hip.distanceTo(ankle),
  );
  const across = Math.hypot(goal.x - hip.x, goal.z - hip.z);
  return hip.y - goal.y - Math.sqrt(Math.max(0, reach * reach - across * across));
}

/** Brings the ankle as near to a point as the leg allows. The foot keeps its tilt, and a straight knee bends `ahead`. */
export function reachFor(pose: Pose, leg: Leg, goal: Vector3, ahead: Vector3): void {
  const [hip, knee, ankle] = jointsOf(pose, leg);
  const [upper, lower] = [hip.distanceTo(knee), knee.distanceTo(ankle)];
  const span = clamp(hip.distanceTo(goal), Math.abs(upper - lower) + 1e-4, upper + lower);
  const axis = goal.clone().sub(hip).normalize();
  const axisBefore = ankle.clone().sub(hip).normalize();
  const bend = knee
    .clone()
    .sub(hip)
    .addScaledVector(ahead, 0.05 * upper)
    .projectOnPlane(axisBefore);
  bend.applyQuaternion(new Quaternion().setFromUnitVectors(axisBefore, axis)).normalize();

  const along = (upper * upper - lower * lower + span * span) / (2 * span);
  const newKnee = hip
    .clone()
    .addScaledVector(axis, along)
    .addScaledVector(bend, Math.sqrt(Math.max(0, upper * upper - along * along)));
  const newAnkle = hip.clone().addScaledVector(axis, span);
  const swing = (from: Vector3, to: Vector3): Quaternion =>
    new Quaternion().setFromUnitVectors(from.normalize(), to.normalize());
  const ofThigh = swing(knee.clone().sub(hip), newKnee.clone().sub(hip));
  // The foot is moved on its own, since some rigs hang it from the root and not from the shin.
  pose.turn(leg.thigh, ofThigh, hip, leg.foot);
  pose.turn(
    leg.shin,
    swing(ankle.clone().sub(knee).applyQuaternion(ofThigh), newAnkle.clone().sub(newKnee)),
    newKnee,
    leg.foot,
  );
  pose.shift(newAnkle.sub(ankle), leg.foot);
}
