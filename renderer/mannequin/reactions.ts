// What a hit and a death do to a pose. Each is a function of the time since.
import { clamp } from '#shared/base/values.ts';
import { compose, type Matrix } from '#shared/geometry/matrix.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { smoothStep } from '#shared/sim/motion/footsteps.ts';
import { HIT_LOCATIONS, MOTION } from '#shared/sim/motion/layout.ts';
import type { HitLocation } from '#shared/sim/npcs/specs.ts';
import { floorNear } from './feet.ts';
import type { Figure } from './figure.ts';
import type { Ground } from './ground.ts';
import { oriented } from './skeleton.ts';

/** Radians that the chest and the head are thrown along the blow, and the chest twists. Metres that it sags. */
interface Flinch {
  readonly chest: number;
  readonly head: number;
  readonly twist: number;
  readonly sag: number;
}

const FLINCHES: Readonly<Record<HitLocation, Flinch>> = {
  head: { chest: 0.2, head: 0.75, twist: 0, sag: 0.02 },
  body: { chest: 0.42, head: -0.3, twist: 0, sag: 0.06 },
  side: { chest: 0.36, head: -0.25, twist: 0.3, sag: 0.08 },
  arm: { chest: 0.1, head: 0, twist: 0.75, sag: 0.02 },
  leg: { chest: -0.35, head: -0.2, twist: 0.15, sag: 0.26 },
};

/** Seconds. */
const FLINCH_PEAK = 0.08;
const FLINCH_TIME = 0.6;
const FALL_TIME = 0.75;
/** Metres: half the thickness of a body that lies, how far its feet slip, and from them to its chest. */
const LYING_HEIGHT = 0.12;
const SLIP = 0.45;
const TRUNK = 1.3;

/** From 0 up to 1 just after a hit, and back. */
export function flinchStrength(figure: Figure): number {
  const age = figure.since(MOTION.hitAt);
  if (age < FLINCH_PEAK) return Math.max(0, age / FLINCH_PEAK);
  return 1 - smoothStep((age - FLINCH_PEAK) / (FLINCH_TIME - FLINCH_PEAK));
}

export function flinchOf(figure: Figure): Flinch {
  const { chest, head, twist, sag } = FLINCHES[HIT_LOCATIONS[figure.latest(MOTION.hitLocation)]];
  const strength = flinchStrength(figure);
  const twistSign = pushOf(figure)[0] > 0 ? 1 : -1;
  return {
    chest: chest * strength,
    head: head * strength,
    twist: twist * strength * twistSign,
    sag: sag * strength,
  };
}

export function pushOf(figure: Figure): Vec3 {
  return figure.toOwn(figure.latest(MOTION.pushX), 0, figure.latest(MOTION.pushZ));
}

/** From 0 while it lives to 1 once it lies still. */
export function fallOf(figure: Figure): number {
  return figure.latest(MOTION.diedAt) < 0 ? 0 : clamp(figure.since(MOTION.diedAt) / FALL_TIME, 0, 1);
}

/** Lays a standing pose on the floor, along the blow, and turns it onto its back or its front. */
export function toppling(figure: Figure, ground: Ground, fall: number): Matrix {
  const { root, scale } = figure;
  const floorAt = (along: number): number | undefined => {
    const x = root[0] + figure.latest(MOTION.pushX) * along * scale;
    const z = root[2] + figure.latest(MOTION.pushZ) * along * scale;
    const floor = floorNear(figure, ground, x, z);
    return floor === undefined ? undefined : (floor - root[1]) / scale;
  };
  const middle = floorAt(0) ?? 0;
  const slope = clamp(((floorAt(TRUNK - SLIP) ?? middle) - middle) / (TRUNK - SLIP), -0.8, 0.8);
  const [x, , z] = pushOf(figure);
  const way = Math.atan2(x, z);
  const facing = z > 0 ? 0 : Math.sign(way) * Math.PI;
  const [eased, dropped] = [smoothStep(fall), fall * fall];
  const rest = LYING_HEIGHT + middle - slope * SLIP;
  const feet: Vec3 = [-x * SLIP * eased, rest * dropped, -z * SLIP * eased];
  const tipped = oriented(feet, way, (Math.PI / 2 - Math.atan(slope)) * dropped);
  return compose(tipped, oriented([0, 0, 0], (way - facing) * eased - way, 0));
}
