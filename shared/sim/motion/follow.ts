// One tick of one figure's row.
import { clamp } from '../../base/values.ts';
import { lengthOf } from '../../geometry/plan.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { TICK } from '../clock.ts';
import { NEVER } from '../npcs/mind.ts';
import { LONGEST_STEP } from '../traversals.ts';
import { Footsteps } from './footsteps.ts';
import { MODEL_HEIGHT, MOTION } from './layout.ts';

/** What an NPC or the player is doing at a tick. */
export interface Bearing {
  readonly position: Vec3;
  readonly headingX: number;
  readonly headingZ: number;
  /** Metres, standing. */
  readonly height: number;
  readonly crouching: boolean;
  readonly aiming: boolean;
  /** A unit vector. Omitted: straight ahead. */
  readonly gaze?: Vec3;
  readonly airborne: boolean;
  /** On a wall or a ladder: the height of its top. */
  readonly climb?: { readonly top: number; readonly isDown: boolean };
}

/** The share of what is left that an eased value makes up in a tick. */
const EASING = 0.35;
/** How much a change of posture advances in a tick. */
const POSTURE_STEP = TICK / 0.25;
const SUPPORT_STEP = TICK / 0.15;
/** Against the way that it goes, the weight of its facing in where its hips point. */
const HIPS_BIAS = 0.55;
/** The cosine between its facing and its way below which it backs. */
const BACKING = -0.25;

const footsteps = new Footsteps();

/** Fills the row of a figure that has just appeared. */
export function startMotion(rows: Float32Array, at: number, bearing: Bearing): void {
  place(rows, at, bearing);
  rows[at + MOTION.hipsX] = rows[at + MOTION.gazeX] = bearing.headingX;
  rows[at + MOTION.hipsZ] = rows[at + MOTION.gazeZ] = bearing.headingZ;
  rows[at + MOTION.firedAt] = rows[at + MOTION.hitAt] = rows[at + MOTION.diedAt] = NEVER;
  footsteps.of(rows, at, bearing.height / MODEL_HEIGHT).stand();
}

export function followMotion(rows: Float32Array, at: number, bearing: Bearing): void {
  const { position, airborne, climb } = bearing;
  const movedX = Math.fround(position[0]) - rows[at + MOTION.x];
  const movedZ = Math.fround(position[2]) - rows[at + MOTION.z];
  const moved = lengthOf(movedX, movedZ);
  const hasTeleported = moved > LONGEST_STEP;
  place(rows, at, bearing);
  if (!hasTeleported) {
    rows[at + MOTION.travelled] += moved;
    ease(rows, at + MOTION.velocityX, movedX / TICK);
    ease(rows, at + MOTION.velocityZ, movedZ / TICK);
  }
  turnHips(rows, at, bearing);
  turnGaze(rows, at, bearing);
  ramp(rows, at + MOTION.crouch, bearing.crouching, POSTURE_STEP);
  ramp(rows, at + MOTION.aim, bearing.aiming, POSTURE_STEP);
  ramp(rows, at + MOTION.airborne, airborne, SUPPORT_STEP);
  ramp(rows, at + MOTION.climbing, climb !== undefined, SUPPORT_STEP);
  ramp(rows, at + MOTION.turnedRound, climb?.isDown === true, POSTURE_STEP);
  if (climb) rows[at + MOTION.belowLedge] = climb.top - position[1];

  footsteps.of(rows, at, bearing.height / MODEL_HEIGHT);
  if (hasTeleported || airborne || climb) footsteps.stand();
  else footsteps.walk(movedX, movedZ);
}

function place(rows: Float32Array, at: number, { position, headingX, headingZ }: Bearing): void {
  rows[at + MOTION.x] = position[0];
  rows[at + MOTION.y] = position[1];
  rows[at + MOTION.z] = position[2];
  rows[at + MOTION.headingX] = headingX;
  rows[at + MOTION.headingZ] = headingZ;
}

function ease(rows: Float32Array, index: number, goal: number): void {
  rows[index] += (goal - rows[index]) * EASING;
}

function ramp(rows: Float32Array, index: number, isOn: boolean, step: number): void {
  rows[index] = clamp(rows[index] + (isOn ? step : -step), 0, 1);
}

function turnHips(rows: Float32Array, at: number, { headingX, headingZ }: Bearing): void {
  const velocityX = rows[at + MOTION.velocityX];
  const velocityZ = rows[at + MOTION.velocityZ];
  const speed = lengthOf(velocityX, velocityZ);
  const isBacking = velocityX * headingX + velocityZ * headingZ < BACKING * speed;
  const weight = (isBacking ? -1 : 1) / Math.max(speed, 1);
  const x = rows[at + MOTION.hipsX] + HIPS_BIAS * headingX + weight * velocityX;
  const z = rows[at + MOTION.hipsZ] + HIPS_BIAS * headingZ + weight * velocityZ;
  const size = lengthOf(x, z);
  rows[at + MOTION.hipsX] = size > 0 ? x / size : headingX;
  rows[at + MOTION.hipsZ] = size > 0 ? z / size : headingZ;
}

function turnGaze(rows: Float32Array, at: number, { gaze, headingX, headingZ }: Bearing): void {
  ease(rows, at + MOTION.gazeX, gaze ? gaze[0] : headingX);
  ease(rows, at + MOTION.gazeY, gaze ? gaze[1] : 0);
  ease(rows, at + MOTION.gazeZ, gaze ? gaze[2] : headingZ);
  const size = lengthOf(lengthOf(rows[at + MOTION.gazeX], rows[at + MOTION.gazeZ]), rows[at + MOTION.gazeY]);
  for (let axis = MOTION.gazeX; axis <= MOTION.gazeZ; axis++) rows[at + axis] /= size || 1;
}
