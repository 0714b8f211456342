import { cosDegrees, rotateByYaw, sinDegrees } from '../../geometry/angles.ts';
import type { Ray } from '../../geometry/primitive-ray.ts';
import { raised, type Vec3 } from '../../geometry/vec3.ts';
import { CROUCH } from '../npcs/stature.ts';
import type { World } from '../world.ts';
import type { Capsule } from './capsule.ts';
import type { Controls, SingleAction } from './contract.ts';
import type { BodySettings } from './specs.ts';

/** The points of a ladder or a climb, and the index of the one that it makes for. */
export interface Climb {
  readonly way: readonly Vec3[];
  readonly next: number;
}

/** All that changes about the body. Its fields are replaced and never changed, so a shallow copy is a snapshot. */
export interface BodyState extends Required<Controls> {
  readonly faction: string | undefined;
  /** Asked for since the last step. */
  actions: readonly SingleAction[];
  health: number;

  position: Vec3;
  positionBefore: Vec3;
  velocity: Vec3;
  /** The height of what it stands on. Undefined in the air. */
  floor: number | undefined;
  crouching: boolean;
  eyes: number;
  eyesBefore: number;
  /** Metres since the last footstep. */
  stride: number;
  /** Ticks for which a jump that was asked for waits for the ground. */
  jumpWaits: number;
  climb?: Climb;

  /** The id of the weapon in hand. */
  weapon: string | undefined;
  /** How many it carried in the last tick. */
  weaponsKnown: number;
  /** Ticks until it can fire again, until its reload is done, and for which it has charged. */
  cooling: number;
  reloading: number;
  charged: number;
  /** Whether `fire` was held in the last tick. */
  wasFiring: boolean;
}

/** What each of the body's mechanisms works on. */
export interface Self {
  readonly world: World;
  readonly settings: BodySettings;
  readonly state: BodyState;
}

export function capsuleOf({ radius, height }: BodySettings, crouching: boolean): Capsule {
  return { radius, height: crouching ? Math.max(CROUCH * height, 2 * radius) : height };
}

export function gazeOf({ position, eyes, yaw, pitch }: BodyState): Ray {
  return {
    origin: raised(position, eyes),
    direction: rotateByYaw([0, sinDegrees(pitch), cosDegrees(pitch)], yaw),
  };
}
