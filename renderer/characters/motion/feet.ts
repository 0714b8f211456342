import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Leg } from '../rig/body.ts';
import type { Pose } from '../rig/pose.ts';
import { UP } from './cues.ts';
import { Foot, type FootGoal, type Footing } from './foot.ts';
import { reachFor, sinkingFor } from './reach.ts';

/** Strains beyond which a foot steps: standing on the other, and in any case. */
const UNCOMFORTABLE = 0.3;
const UNBEARABLE = 0.85;
/** Each second, the rate at which the hips come back up, and follow the floor. */
const RISING_RATE = 12;
/** In leg lengths. */
const DEEPEST = 0.6;
/** Radians. */
const HIGHEST_HEEL = 0.6;

export interface Stride {
  /** Where the hips point. */
  readonly ahead: Vector3;
  /** How far a foot is moved for each metre that the clips have it ahead of the body. */
  readonly stretch: Vector3;
  readonly swings: readonly number[];
  readonly isStanding: boolean;
  /** Metres that the hips are lowered by, besides what the feet need. */
  readonly squat: number;
}

/** A foot that trails out of reach rises on its ball before the hips sink for it. Gives the turn about the ball. */
function heelRaiseOf(pose: Pose, leg: Leg, { ankle, ball, across }: FootGoal, lowered: number): Quaternion {
  const raise = (angle: number): Quaternion => new Quaternion().setFromAxisAngle(across, -angle);
  const short = sinkingFor(pose, leg, ankle) - lowered;
  if (short <= 0 || across.lengthSq() === 0) return new Quaternion();
  const ahead = UP.clone().cross(across);
  const behindHip = pose.positionOf(leg.thigh).sub(ankle).dot(ahead);
  const trails = MathUtils.smoothstep(behindHip, 0, ankle.distanceTo(ball));
  const raised = ankle.clone().sub(ball).applyQuaternion(raise(HIGHEST_HEEL)).add(ball);
  const gain = short - (sinkingFor(pose, leg, raised) - lowered);
  return raise(gain > 0 ? trails * HIGHEST_HEEL * Math.min(1, short / gain) : 0);
}

/** Puts both feet on the ground, and lowers the pelvis until they reach it. */
export class Feet {
  private readonly feet = [new Foot(), new Foot()];
  private level = 0;
  private sunk = 0;

  place(pose: Pose, legs: readonly Leg[], footing: Footing, stride: Stride): void {
    const { feet } = this;
    const { origin, elapsed, legLength } = footing;
    feet.forEach((foot, side) => {
      const limit = stride.isStanding && !feet[1 - side].isStepping ? UNCOMFORTABLE : UNBEARABLE;
      if (!foot.isStepping && foot.strain(legLength) > limit) foot.step();
    });
    const goals = legs.map((leg, side) => {
      const lead = pose.positionOf(leg.foot).sub(origin).dot(stride.ahead);
      return feet[side].place(
        pose,
        leg,
        footing,
        stride.stretch.clone().multiplyScalar(lead),
        stride.swings[side],
      );
    });

    this.level = MathUtils.damp(
      this.level,
      (feet[0].floor + feet[1].floor) / 2 - origin.y,
      RISING_RATE,
      elapsed,
    );
    const lowered = stride.squat - this.level;
    const raises = goals.map((goal, side) => heelRaiseOf(pose, legs[side], goal, lowered));
    goals.forEach(({ ankle, ball }, side) => ankle.sub(ball).applyQuaternion(raises[side]).add(ball));
    const needed = Math.max(...legs.map((leg, side) => sinkingFor(pose, leg, goals[side].ankle)));
    const extra = MathUtils.clamp(needed - lowered, 0, DEEPEST * legLength);
    this.sunk = Math.max(extra, MathUtils.damp(this.sunk, 0, RISING_RATE, elapsed));
    pose.shift(new Vector3(0, -lowered - this.sunk, 0));
    legs.forEach((leg, side) => {
      reachFor(pose, leg, goals[side].ankle, stride.ahead);
      pose.turn(leg.foot, raises[side].clone().multiply(goals[side].rotation));
      const toe = leg.sole[1].bone;
      if (toe !== leg.foot) pose.turn(toe, raises[side].invert(), goals[side].ball);
    });
  }
}
