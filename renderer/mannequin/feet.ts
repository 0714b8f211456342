// From planned footsteps to soles on the level's floor.
import { MathUtils } from 'three';
import { clamp } from '#shared/base/values.ts';
import { type Matrix, transformDirection } from '#shared/geometry/matrix.ts';
import { add, lerp, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { smoothStep } from '#shared/sim/motion/footsteps.ts';
import { FEET, FOOT, MOTION } from '#shared/sim/motion/layout.ts';
import type { Figure } from './figure.ts';
import type { Ground } from './ground.ts';
import { ANKLE, HEEL, HIP_X, oriented, SIDES, TOE } from './skeleton.ts';

export interface PlacedFoot {
  /** Its origin is the ankle. */
  readonly bone: Matrix;
  /** The floor that it is on or between, and how high it is over that. */
  readonly floor: number;
  readonly lift: number;
  /** How far it is ahead of the hips. */
  readonly lead: number;
}

interface Footing {
  /** In the world. */
  readonly height: number;
  /** The rise over the run toward the toe. */
  readonly slope: number;
  /** 1 where there is floor to roll on, and 0 where it juts over the edge of a step. */
  readonly heel: number;
  readonly toe: number;
}

function between(from: Footing, to: Footing, share: number): Footing {
  return {
    height: MathUtils.lerp(from.height, to.height, share),
    slope: MathUtils.lerp(from.slope, to.slope, share),
    heel: MathUtils.lerp(from.heel, to.heel, share),
    toe: MathUtils.lerp(from.toe, to.toe, share),
  };
}

/** Metres from the body's height within which a floor counts, and how that grows with each metre away. */
const FLOOR_REACH = 0.5;
const REACH_A_METRE = 0.7;
/** Metres by which the middle of a sole may be off a slope. More is the edge of a step. */
const UNEVEN = 0.02;
/** Metres of height for a cycle of hands and feet on a wall. */
const CLIMBING_CYCLE = 0.9;

export function floorNear(figure: Figure, ground: Ground, x: number, z: number): number | undefined {
  const { root, scale } = figure;
  const reach = FLOOR_REACH * Math.max(scale, 1) + REACH_A_METRE * Math.hypot(x - root[0], z - root[2]);
  return ground.heightAt(x, root[1], z, reach);
}

/** `foot` is where the foot starts in `rows`, and `place` is its field with the x to look at. */
function footingAt(figure: Figure, ground: Ground, rows: Float32Array, foot: number, place: number): Footing {
  const floorAt = (along: number): number | undefined => {
    const x = rows[foot + place] + rows[foot + FOOT.headingX] * along * figure.scale;
    const z = rows[foot + place + 1] + rows[foot + FOOT.headingZ] * along * figure.scale;
    return floorNear(figure, ground, x, z);
  };
  const middle = floorAt(0) ?? figure.root[1];
  const [heel, toe] = [floorAt(HEEL) ?? middle, floorAt(TOE) ?? middle];
  const slope = (toe - heel) / (TOE - HEEL);
  const isEven = Math.abs(heel - slope * HEEL - middle) < UNEVEN * figure.scale;
  if (isEven) return { height: middle, slope: slope / figure.scale, heel: 1, toe: 1 };
  const height = Math.max(heel, middle, toe);
  return { height, slope: 0, heel: Number(heel > height - UNEVEN), toe: Number(toe > height - UNEVEN) };
}

function footingOf(figure: Figure, ground: Ground, rows: Float32Array, foot: number): Footing {
  const swing = rows[foot + FOOT.swing];
  if (swing === 0) return footingAt(figure, ground, rows, foot, FOOT.x);
  const from = footingAt(figure, ground, rows, foot, FOOT.fromX);
  const to = footingAt(figure, ground, rows, foot, FOOT.toX);
  // Up early and down late, to clear the edges of steps.
  return between(from, to, smoothStep(to.height > from.height ? 1.3 * swing : 1.3 * swing - 0.3));
}

/** Radians, toe down. It lands on its heel and pushes off from its toe. */
function rollAt(lead: number, lift: number, { heel, toe }: Footing): number {
  return toe * clamp(-2.3 * (lead + 0.08), 0, 0.9) - heel * clamp(lead - 0.14, 0, 0.22) + 1.6 * lift;
}

/** From −1 to 1 and back as it climbs. */
export function climbingStroke(figure: Figure): number {
  return Math.sin((2 * Math.PI * figure.root[1]) / (CLIMBING_CYCLE * figure.scale));
}

function offTheGround(figure: Figure, sole: Vec3, side: number): Vec3 {
  const tucked: Vec3 = [side * HIP_X * 1.3, 0.26 + 0.06 * side, 0.24 * side - 0.06];
  const onWall: Vec3 = [side * HIP_X * 1.4, 0.22 + 0.2 * side * climbingStroke(figure), 0.1];
  return lerp(lerp(sole, tucked, figure.value(MOTION.airborne)), onWall, figure.value(MOTION.climbing));
}

/** `limpness` goes to 1 as it falls dead, and leaves the floor out of it. */
export function placeFoot(figure: Figure, ground: Ground, side: 0 | 1, limpness: number): PlacedFoot {
  const { ticks, at, root } = figure;
  const foot = FEET[side];
  const before = footingOf(figure, ground, ticks.before, at + foot);
  const footing = between(before, footingOf(figure, ground, ticks.now, at + foot), ticks.share);
  const grounded = Math.max(0, 1 - figure.value(MOTION.airborne) - figure.value(MOTION.climbing) - limpness);
  const height = MathUtils.lerp(root[1], footing.height, grounded);
  const onFloor = figure.placeOf(figure.value(foot + FOOT.x), height, figure.value(foot + FOOT.z));
  const lift = figure.value(foot + FOOT.lift) / figure.scale;
  const walking = offTheGround(figure, add(onFloor, [0, lift, 0]), SIDES[side]);
  const sole = lerp(walking, [SIDES[side] * 0.19, 0.05 * side, 0], limpness);

  const turn = figure.turnOf(foot + FOOT.headingX) * (1 - limpness) + SIDES[side] * (0.08 + 0.5 * limpness);
  const lead = sole[0] * Math.sin(turn) + sole[2] * Math.cos(turn);
  const flat = oriented(sole, turn, -Math.atan(footing.slope) * grounded);
  const roll = rollAt(lead, lift, footing) + 0.5 * limpness;
  const rolled = oriented(sole, turn, roll - Math.asin(flat.z[1]));
  const pivot = roll > 0 ? TOE : HEEL;
  const contact = add(sole, transformDirection(flat, [0, 0, pivot]));
  const ankle = subtract(contact, transformDirection(rolled, [0, -ANKLE, pivot]));
  return { bone: { ...rolled, origin: ankle }, floor: onFloor[1], lift, lead };
}
