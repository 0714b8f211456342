// The bones of a mannequin, from its motion alone: nothing is carried from one drawing to the next.
import { MathUtils } from 'three';
import { clamp } from '#shared/base/values.ts';
import { compose, type Matrix, transformPoint } from '#shared/geometry/matrix.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { runningShare, smoothStep } from '#shared/sim/motion/footsteps.ts';
import { MOTION } from '#shared/sim/motion/layout.ts';
import { poseArms } from './arms.ts';
import { type PlacedFoot, placeFoot } from './feet.ts';
import type { Figure } from './figure.ts';
import type { Ground } from './ground.ts';
import { fallOf, flinchOf, pushOf, toppling } from './reactions.ts';
import { HIP_X, LEG_BONE, limb, NECK, oriented, SIDES, WAIST } from './skeleton.ts';

/** Metres from the floor to the hips. */
const STANDING_HIPS = 0.925;
const RUNNING_HIPS = 0.85;
const CROUCHING_HIPS = 0.36;
const SNEAKING_HIPS = 0.5;
/** Metres from hip to ankle. A knee that is never quite straight does not snap. */
const LONGEST_LEG = 2 * LEG_BONE - 0.008;
/** Radians. */
const MOST_HEAD_TURN = 1.3;
const MOST_AIM_TURN = 0.9;
/** It stands side on to what it aims at, with its left shoulder ahead. */
const BLADE = 0.55;

/** How it carries itself. Shares are from 0 to 1. */
interface Carriage {
  readonly feet: readonly PlacedFoot[];
  /** Metres that the left foot is ahead of the right. */
  readonly stride: number;
  readonly velocity: Vec3;
  readonly moving: number;
  readonly running: number;
  readonly crouch: number;
  readonly aim: number;
  readonly limpness: number;
  /** Metres that its knees give way by. */
  readonly sag: number;
  /** From −1 to 1, slowly, while it stands. */
  readonly breath: number;
  readonly sway: number;
}

function carriageOf(figure: Figure, ground: Ground, fall: number): Carriage {
  const { scale, ticks, at } = figure;
  const limpness = smoothStep(1.3 * fall);
  const alive = 1 - limpness;
  const feet = [placeFoot(figure, ground, 0, limpness), placeFoot(figure, ground, 1, limpness)];
  const pace = alive / scale;
  const velocity = figure.toOwn(
    figure.value(MOTION.velocityX) * pace,
    0,
    figure.value(MOTION.velocityZ) * pace,
  );
  const speed = Math.hypot(velocity[0], velocity[2]);
  const moving = Math.min(1, speed);
  const climbing = figure.value(MOTION.climbing);
  const mantling = climbing * clamp(1 - figure.value(MOTION.belowLedge) / scale, 0, 0.85);
  const idle = (1 - moving) * alive;
  return {
    feet,
    stride: feet[0].lead - feet[1].lead,
    velocity,
    moving,
    running: runningShare(speed),
    crouch: Math.max(smoothStep(figure.value(MOTION.crouch)), mantling) * alive,
    aim: smoothStep(figure.value(MOTION.aim)) * alive * (1 - climbing),
    limpness,
    sag: flinchOf(figure).sag + 0.3 * Math.sin(Math.PI * fall),
    breath: idle * Math.sin(1.7 * ticks.time + at),
    sway: idle * Math.sin(0.55 * ticks.time + 2 * at),
  };
}

function pelvisOf(figure: Figure, carriage: Carriage): Matrix {
  const { feet, stride, moving, running, crouch, aim, limpness, sag, sway } = carriage;
  const turn = figure.turnOf(MOTION.hipsX) * (1 - limpness) - 0.16 * stride - 0.25 * aim * (1 - moving);
  const upright = MathUtils.lerp(STANDING_HIPS - 0.03 * aim, RUNNING_HIPS, running);
  const bounce = 0.45 * running * Math.min(feet[0].lift, feet[1].lift);
  const rest =
    MathUtils.lerp(upright, MathUtils.lerp(CROUCHING_HIPS, SNEAKING_HIPS, moving), crouch) +
    bounce +
    0.07 * limpness;
  const wanted = (feet[0].floor + feet[1].floor) / 2 + Math.max(rest - sag, CROUCHING_HIPS - 0.06);
  const over = oriented([0.018 * sway + 0.15 * (feet[1].lift - feet[0].lift) * (1 - running), 0, 0], turn, 0);
  const [x, , z] = transformPoint(over, [0, 0, -0.17 * crouch]);
  const reachable = SIDES.map((side, index) => {
    const [ankleX, ankleY, ankleZ] = feet[index].bone.origin;
    const away = Math.hypot(x + over.x[0] * side * HIP_X - ankleX, z + over.x[2] * side * HIP_X - ankleZ);
    return ankleY + Math.sqrt(Math.max(0.1, LONGEST_LEG ** 2 - away ** 2));
  });
  return oriented([x, Math.min(wanted, ...reachable), z], turn, 0.45 * crouch + 0.1 * running, 0.02 * sway);
}

function legsOf(pelvis: Matrix, { feet }: Carriage): Matrix[] {
  return SIDES.flatMap((side, index) => {
    const { bone } = feet[index];
    const hip = transformPoint(pelvis, [side * HIP_X, 0, 0]);
    const knee = add([-bone.x[2], 0.15, bone.x[0]], [pelvis.x[0] * side * 0.1, 0, pelvis.x[2] * side * 0.1]);
    const [thigh, shin, ankle] = limb(hip, bone.origin, knee, LEG_BONE);
    return [thigh, shin, { ...bone, origin: ankle }];
  });
}

/** In the order of `BONE`, in the figure's own axes and the model's metres. */
export function poseOf(figure: Figure, ground: Ground): Matrix[] {
  const fall = fallOf(figure);
  const carriage = carriageOf(figure, ground, fall);
  const { stride, velocity, running, crouch, aim, limpness, breath, sway } = carriage;
  const alive = 1 - limpness;
  const flinch = flinchOf(figure);
  const [pushX, , pushZ] = pushOf(figure);
  const pelvis = pelvisOf(figure, carriage);

  const gazeTurn = clamp(figure.turnOf(MOTION.gazeX, MOTION.gazeZ), -MOST_HEAD_TURN, MOST_HEAD_TURN) * alive;
  const gazeBow = -Math.asin(clamp(figure.value(MOTION.gazeY), -0.95, 0.95)) * alive;
  const aimTurn = clamp(gazeTurn, -MOST_AIM_TURN, MOST_AIM_TURN);
  const relaxed = 0.3 * (figure.turnOf(MOTION.hipsX) * alive + gazeTurn) + 0.14 * stride;
  const turn = MathUtils.lerp(relaxed, aimTurn - BLADE, aim) + flinch.twist;
  const lean = clamp(0.045 * velocity[2], -0.08, 0.26) + 0.012 * breath;
  const bow =
    lean + MathUtils.lerp(0.85, 0.55, aim) * crouch + aim * (0.08 + 0.35 * gazeBow) + flinch.chest * pushZ;
  const tip = -clamp(0.025 * velocity[0], -0.12, 0.12) - flinch.chest * pushX;
  const chest = oriented(transformPoint(pelvis, WAIST), turn, bow, tip);

  const head = oriented(
    transformPoint(chest, NECK),
    gazeTurn + 0.12 * sway * (1 - aim) + 0.8 * limpness,
    0.8 * gazeBow + 0.2 * bow + 0.1 * aim + (flinch.chest + flinch.head) * pushZ,
    0.14 * aim - (flinch.chest + flinch.head) * pushX,
  );
  const trunk = {
    chest,
    turn,
    aimTurn: aimTurn + flinch.twist,
    aimBow: gazeBow,
    aim,
    running,
    limpness,
    stride,
  };
  const bones = [pelvis, chest, head, ...legsOf(pelvis, carriage), ...poseArms(figure, trunk)];
  if (fall > 0) return placedBy(toppling(figure, ground, fall), bones);
  // It climbs down with its face to the wall.
  const round = figure.value(MOTION.turnedRound);
  return round > 0 ? placedBy(oriented([0, 0, 0], Math.PI * smoothStep(round), 0), bones) : bones;
}

function placedBy(whole: Matrix, bones: readonly Matrix[]): Matrix[] {
  return bones.map((bone) => compose(whole, bone));
}
