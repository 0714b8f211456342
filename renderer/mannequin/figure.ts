// One figure at the shown moment: its two rows of motion, and what its view adds to them.
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { TICK } from '#shared/sim/clock.ts';
import { MODEL_HEIGHT, MOTION } from '#shared/sim/motion/layout.ts';
import type { WeaponLook } from './weapon.ts';

export interface Look {
  readonly color: Vec3;
  /** Metres, standing. */
  readonly height: number;
  readonly weapon?: WeaponLook;
  /** From 0 to 1, while it is under way. */
  readonly reload?: number;
}

/** The rows of all the NPCs or of the player, and where the shown time is between them. */
export interface Ticks {
  readonly before: Float32Array;
  readonly now: Float32Array;
  readonly share: number;
  /** Seconds. */
  readonly time: number;
}

export class Figure {
  readonly look: Look;
  readonly ticks: Ticks;
  /** Where its row starts. */
  readonly at: number;
  readonly scale: number;
  readonly root: Vec3;
  /** x, z of the unit vector that it faces along. */
  readonly aheadX: number;
  readonly aheadZ: number;

  constructor(look: Look, ticks: Ticks, at: number) {
    this.look = look;
    this.ticks = at < ticks.before.length ? ticks : { ...ticks, before: ticks.now };
    this.at = at;
    this.scale = look.height / MODEL_HEIGHT;
    this.root = [this.value(MOTION.x), this.value(MOTION.y), this.value(MOTION.z)];
    const x = this.value(MOTION.headingX);
    const z = this.value(MOTION.headingZ);
    const size = Math.sqrt(x * x + z * z);
    this.aheadX = size > 0 ? x / size : 0;
    this.aheadZ = size > 0 ? z / size : 1;
  }

  /** Between the two ticks. */
  value(field: number): number {
    const { before, now, share } = this.ticks;
    return before[this.at + field] + (now[this.at + field] - before[this.at + field]) * share;
  }

  latest(field: number): number {
    return this.ticks.now[this.at + field];
  }

  /** Seconds since the start of the tick that a field names. */
  since(field: number): number {
    return this.ticks.time - (this.latest(field) - 1) * TICK;
  }

  /** A direction in its own axes: +Z is ahead and +X is to its left. */
  toOwn(x: number, y: number, z: number): Vec3 {
    return [x * this.aheadZ - z * this.aheadX, y, x * this.aheadX + z * this.aheadZ];
  }

  /** Radians to its left, of the direction whose x is at `field` and whose z is at `zField`. */
  turnOf(field: number, zField = field + 1): number {
    const [x, , z] = this.toOwn(this.value(field), 0, this.value(zField));
    return Math.atan2(x, z);
  }

  /** A point of the world in its own axes, and in the metres of the model. */
  placeOf(x: number, y: number, z: number): Vec3 {
    const { root, scale } = this;
    return this.toOwn((x - root[0]) / scale, (y - root[1]) / scale, (z - root[2]) / scale);
  }
}
