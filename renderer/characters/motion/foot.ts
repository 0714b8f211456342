// One foot on the ground: held where it was put down, stepped when it is left too far behind, and laid on the slope.
import { MathUtils, Quaternion, Vector3 } from 'three';
import { clamp } from '#shared/base/values.ts';
import { type Leg, lowestOf, placeOf } from '../rig/body.ts';
import type { Pose } from '../rig/pose.ts';
import { type FloorAt, UP } from './cues.ts';

/** Metres in the body's space: a sole lower than the first is held, and one that swings clears the second. */
const HELD_BELOW = 0.03;
const CLEARANCE = 0.06;
/** Seconds that a step out of turn takes, and its height. */
const STEP_TIME = 0.24;
const STEP_HEIGHT = 0.09;
/** Each second, the rates at which a lifted foot returns to its clip, and follows the floor. */
const RETURN_RATE = 18;
const FLOOR_RATE = 25;
/** In leg lengths and in radians: how far from its clip a foot can be held. */
const MOST_SHIFT = 0.55;
const MOST_TWIST = 1.2;
/** Metres by which the floor under the middle of a sole may be off the line between its ends, on a slope. */
const EVENNESS = 0.004;

export interface Footing {
  /** Seconds since the last pose. Infinite when there was none to go on from. */
  readonly elapsed: number;
  /** Radians that the hips have turned since. */
  readonly turned: number;
  /** The point on the clips' own floor that the body stands over. */
  readonly origin: Vector3;
  readonly scale: number;
  /** Metres in the world. */
  readonly legLength: number;
  readonly floorAt: FloorAt;
}

export interface FootGoal {
  readonly ankle: Vector3;
  readonly rotation: Quaternion;
  readonly ball: Vector3;
  /** Level, and to the foot's right. */
  readonly across: Vector3;
}

export class Foot {
  /** The height of the floor under the middle of its sole, eased. */
  floor = 0;
  private readonly shift = new Vector3();
  private twist = 0;
  private pitch = 0;
  /** Where the points of its sole were, if it was on the floor. */
  private held: Vector3[] | undefined;
  private stepLeft = 0;

  get isStepping(): boolean {
    return this.stepLeft > 0;
  }

  /** From 0 where the clip has it, to 1 where it can be held no longer. */
  strain(legLength: number): number {
    return this.held
      ? Math.max(this.shift.length() / (MOST_SHIFT * legLength), Math.abs(this.twist) / MOST_TWIST)
      : 0;
  }

  step(): void {
    this.stepLeft = STEP_TIME;
  }

  /** `stretch` moves it from where the clip has it, and `swing` is how surely the gait has it in the air. */
  place(pose: Pose, leg: Leg, footing: Footing, stretch: Vector3, swing: number): FootGoal {
    const { elapsed, origin, scale } = footing;
    const ankle = pose.positionOf(leg.foot);
    const sole = leg.sole.map((point) => placeOf(pose, point).sub(ankle));
    const lowest = lowestOf(sole);
    const height = ankle.y + sole[lowest].y - origin.y;
    this.stepLeft = Math.max(0, this.stepLeft - elapsed);
    const stepping = STEP_HEIGHT * Math.sin((Math.PI * this.stepLeft) / STEP_TIME);
    const lift = Math.max(height, scale * Math.max(stepping, CLEARANCE * swing));
    const isDown = lift < HELD_BELOW * scale;
    const held = isDown && elapsed < Infinity ? this.held : undefined;

    this.twist = held
      ? clamp(this.twist - footing.turned, -MOST_TWIST, MOST_TWIST)
      : MathUtils.damp(this.twist, 0, RETURN_RATE, elapsed);
    const rotation = new Quaternion().setFromAxisAngle(UP, this.twist);
    const across = sole[1].clone().sub(sole[0]).applyQuaternion(rotation).cross(UP).normalize();
    if (across.lengthSq() > 0) rotation.premultiply(new Quaternion().setFromAxisAngle(across, this.pitch));
    const ends = sole.map((point) => point.clone().applyQuaternion(rotation));
    ankle.add(stretch);
    if (held)
      this.shift
        .copy(held[lowest])
        .sub(ends[lowest])
        .sub(ankle)
        .setY(0)
        .clampLength(0, MOST_SHIFT * footing.legLength);
    else this.shift.multiplyScalar(Math.exp(-RETURN_RATE * elapsed));
    ankle.add(this.shift);

    const points = ends.map((point) => point.clone().add(ankle));
    this.held = isDown ? points : undefined;
    this.followFloor(points, footing);
    const tilted = (ends[0].y + ends[1].y - sole[0].y - sole[1].y) / 2;
    ankle.y = this.floor + lift - sole[lowest].y - tilted;
    return { ankle, rotation, ball: ends[1].add(ankle), across };
  }

  /** Across the edge of a step, it stands level on the upper one. */
  private followFloor([heel, ball]: Vector3[], { floorAt, origin, elapsed }: Footing): void {
    const under = ({ x, z }: Vector3): number => floorAt(x, origin.y, z) ?? origin.y;
    const [back, middle, front] = [heel, heel.clone().lerp(ball, 0.5), ball].map(under);
    const isSlope = Math.abs(middle - (back + front) / 2) < EVENNESS;
    const pitch = isSlope ? Math.atan2(front - back, Math.hypot(ball.x - heel.x, ball.z - heel.z)) : 0;
    const floor = isSlope ? middle : Math.max(back, front);
    this.pitch = MathUtils.damp(this.pitch, pitch, FLOOR_RATE, elapsed);
    // A change that a slope could make is followed at once, and a step is eased.
    const isGradual = Math.abs(floor - this.floor) < 0.03;
    this.floor = isGradual ? floor : MathUtils.damp(this.floor, floor, FLOOR_RATE, elapsed);
  }
}
