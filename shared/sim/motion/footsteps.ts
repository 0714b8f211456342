// Steps are planned in the world, so a planted foot stays where it is through turns, starts and stops.
import { clamp } from '../../base/values.ts';
import { lengthOf } from '../../geometry/plan.ts';
import { TICK } from '../clock.ts';
import { FEET, FOOT, MOTION } from './layout.ts';

/** Metres from the middle to each foot. */
const HALF_STANCE = 0.11;
/** Metres that the left foot is ahead, and the right behind, in one who stands and aims. */
const STAGGER = 0.15;
/** Metres a second between which a walk becomes a run. */
const FASTEST_WALK = 1.9;
const SLOWEST_RUN = 3;
/** Metres from under its hip that a planted foot may get, and that a leg can reach. */
const LONGEST_TRAIL = 0.42;
const REACH = 0.6;
/** One that stands steps again when a foot is this many metres out of place, or turned beyond this cosine. */
const OUT_OF_PLACE = 0.07;
const OUT_OF_TURN = 0.85;
/** Of a cycle of two steps, in a tick. */
const LEAST_ADVANCE = 0.8 * TICK;
const SHUFFLE_ADVANCE = 1.5 * TICK;
const MOST_ADVANCE = 0.24;
/** Metres a second below which it stands. */
const STILL = 0.05;

/** From 0 for a walk to 1 for a run. The speed is that of someone of the model's height. */
export function runningShare(speed: number): number {
  return clamp((speed - FASTEST_WALK) / (SLOWEST_RUN - FASTEST_WALK), 0, 1);
}

export function smoothStep(share: number): number {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

/** For a phase below 2. It is much faster than `%`. */
function wrapped(phase: number): number {
  return phase < 1 ? phase : phase - 1;
}

/** Moves the feet of one figure after another. `at` is where the figure's row starts. */
export class Footsteps {
  private rows: Float32Array = new Float32Array(0);
  private at = 0;
  private scale = 1;
  private stagger = 0;
  /** Metres that the body has moved in this tick. */
  private movedX = 0;
  private movedZ = 0;
  /** The share of a cycle that a foot is planted for, and the share that passes in a tick. */
  private duty = 0;
  private pace = 0;
  private stepHeight = 0;

  of(rows: Float32Array, at: number, scale: number): this {
    this.rows = rows;
    this.at = at;
    this.scale = scale;
    const speed = lengthOf(rows[at + MOTION.velocityX], rows[at + MOTION.velocityZ]);
    this.stagger = (STAGGER / HALF_STANCE) * rows[at + MOTION.aim] * Math.max(0, 1 - speed);
    return this;
  }

  /** Puts both feet under the hips. */
  stand(): void {
    const { rows, at } = this;
    rows[at + MOTION.phase] = 0;
    for (const foot of FEET) {
      rows[at + foot + FOOT.toX] = this.homeX(foot);
      rows[at + foot + FOOT.toZ] = this.homeZ(foot);
      this.plant(at + foot);
    }
  }

  walk(movedX: number, movedZ: number): void {
    const { rows, at, scale } = this;
    const moved = lengthOf(movedX, movedZ);
    const speed = moved / TICK / scale;
    if (speed < STILL && this.isSettled(MOTION.leftFoot) && this.isSettled(MOTION.rightFoot)) return;

    const running = runningShare(speed);
    const stride = (0.62 + 0.5 * Math.min(speed, 5) + 0.2 * Math.max(0, speed - 5)) * this.strideShare();
    this.movedX = movedX;
    this.movedZ = movedZ;
    this.duty = Math.min(0.6 - 0.24 * running, (1.8 * LONGEST_TRAIL) / stride);
    this.pace = clamp(moved / scale / stride, speed < STILL ? SHUFFLE_ADVANCE : LEAST_ADVANCE, MOST_ADVANCE);
    this.stepHeight = scale * (0.05 + 0.04 * Math.min(speed, 1.5) + 0.2 * running) * this.strideShare();
    const hurry = Math.max(this.hurryOf(MOTION.leftFoot, moved), this.hurryOf(MOTION.rightFoot, moved));
    const advance = Math.min(Math.max(this.pace, hurry), MOST_ADVANCE);
    for (const foot of FEET) this.move(foot, advance);
    rows[at + MOTION.phase] = wrapped(rows[at + MOTION.phase] + advance);
  }

  private strideShare(): number {
    return 1 - 0.35 * this.rows[this.at + MOTION.crouch];
  }

  private sideOf(foot: number): number {
    return (foot === MOTION.leftFoot ? HALF_STANCE : -HALF_STANCE) * this.scale;
  }

  private homeX(foot: number): number {
    const { rows, at, stagger } = this;
    return (
      rows[at + MOTION.x] + (stagger * rows[at + MOTION.hipsX] + rows[at + MOTION.hipsZ]) * this.sideOf(foot)
    );
  }

  private homeZ(foot: number): number {
    const { rows, at, stagger } = this;
    return (
      rows[at + MOTION.z] + (stagger * rows[at + MOTION.hipsZ] - rows[at + MOTION.hipsX]) * this.sideOf(foot)
    );
  }

  private phaseOf(foot: number): number {
    return wrapped(this.rows[this.at + MOTION.phase] + (foot === MOTION.leftFoot ? 0 : 0.5));
  }

  private isSettled(foot: number): boolean {
    const { rows, at } = this;
    const own = at + foot;
    const away = lengthOf(rows[own + FOOT.x] - this.homeX(foot), rows[own + FOOT.z] - this.homeZ(foot));
    const turn =
      rows[own + FOOT.headingX] * rows[at + MOTION.hipsX] +
      rows[own + FOOT.headingZ] * rows[at + MOTION.hipsZ];
    return rows[own + FOOT.swing] === 0 && away < OUT_OF_PLACE * this.scale && turn > OUT_OF_TURN;
  }

  /** The advance at which a planted foot is lifted before it trails too far, as after a sudden start. */
  private hurryOf(foot: number, moved: number): number {
    const { rows, movedX, movedZ } = this;
    const own = this.at + foot;
    if (rows[own + FOOT.swing] > 0 || moved === 0) return 0;
    const aheadX = rows[own + FOOT.x] - this.homeX(foot);
    const aheadZ = rows[own + FOOT.z] - this.homeZ(foot);
    const room = (aheadX * movedX + aheadZ * movedZ) / moved + moved + LONGEST_TRAIL * this.scale;
    return ((this.duty - this.phaseOf(foot)) * moved) / Math.max(room, moved / 2);
  }

  private move(foot: number, advance: number): void {
    const { rows, duty, pace } = this;
    const own = this.at + foot;
    const before = this.phaseOf(foot);
    const swing = rows[own + FOOT.swing];
    const phase = before + advance;
    if (swing === 0 && phase <= duty) return this.keepInReach(foot);

    // It lands as far ahead of the hip as it will be behind it when it is lifted again.
    const ticksAhead = (1 - phase + duty / 2) / pace;
    rows[own + FOOT.toX] = this.homeX(foot) + this.movedX * ticksAhead;
    rows[own + FOOT.toZ] = this.homeZ(foot) + this.movedZ * ticksAhead;
    if (phase >= 1) return this.plant(own);
    const start = swing === 0 ? Math.max(before, duty) : before;
    this.swingTo(own, swing + ((1 - swing) * (phase - start)) / (1 - start));
    this.keepInReach(foot);
  }

  private swingTo(own: number, swing: number): void {
    const { rows, at } = this;
    const done = smoothStep(rows[own + FOOT.swing]);
    const share = done < 1 ? (smoothStep(swing) - done) / (1 - done) : 1;
    rows[own + FOOT.x] += (rows[own + FOOT.toX] - rows[own + FOOT.x]) * share;
    rows[own + FOOT.z] += (rows[own + FOOT.toZ] - rows[own + FOOT.z]) * share;
    rows[own + FOOT.headingX] += (rows[at + MOTION.hipsX] - rows[own + FOOT.headingX]) * share;
    rows[own + FOOT.headingZ] += (rows[at + MOTION.hipsZ] - rows[own + FOOT.headingZ]) * share;
    rows[own + FOOT.swing] = swing;
    // Highest early on, as the heel comes up behind.
    rows[own + FOOT.lift] = this.stepHeight * 5.2 * swing * (1 - swing) * (1 - swing / 2);
  }

  private plant(own: number): void {
    const { rows, at } = this;
    rows[own + FOOT.x] = rows[own + FOOT.fromX] = rows[own + FOOT.toX];
    rows[own + FOOT.z] = rows[own + FOOT.fromZ] = rows[own + FOOT.toZ];
    rows[own + FOOT.headingX] = rows[at + MOTION.hipsX];
    rows[own + FOOT.headingZ] = rows[at + MOTION.hipsZ];
    rows[own + FOOT.swing] = rows[own + FOOT.lift] = 0;
  }

  /** A shove, or a speed that no legs could keep up with, drags it along. */
  private keepInReach(foot: number): void {
    const { rows } = this;
    const own = this.at + foot;
    const awayX = rows[own + FOOT.x] - this.homeX(foot);
    const awayZ = rows[own + FOOT.z] - this.homeZ(foot);
    const excess = 1 - (REACH * this.scale) / lengthOf(awayX, awayZ);
    if (excess <= 0) return;
    rows[own + FOOT.x] -= awayX * excess;
    rows[own + FOOT.z] -= awayZ * excess;
  }
}
