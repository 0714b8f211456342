import { lengthOf } from '../../geometry/plan.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { BirdActivity } from './contract.ts';

/** Seconds. */
export const HOP_TIME = 0.25;
export const PECK_TIME = 0.6;

export const STILL: Vec3 = [0, 0, 0];

/** Its fields are replaced and never changed inside, so a shallow copy is a snapshot. Times are ticks. */
export interface Bird {
  position: Vec3;
  positionBefore: Vec3;
  heading: Vec3;
  headingBefore: Vec3;
  velocity: Vec3;
  activity: BirdActivity;
  startedAt: number;
  /** When what it does on the ground is over. */
  endsAt: number;
  /** The perch that it lands on or hops to, or in the air its own offset from the flock's goal. */
  aim: Vec3;
}

export function newBird(position: Vec3, heading: Vec3, activity: BirdActivity): Bird {
  return {
    position,
    positionBefore: position,
    heading,
    headingBefore: heading,
    velocity: STILL,
    activity,
    startedAt: 0,
    endsAt: 0,
    aim: STILL,
  };
}

export function isAloft({ activity }: Bird): boolean {
  return activity === 'flying' || activity === 'landing';
}

/** Turns it along a direction, as seen from above. */
export function face(bird: Bird, [x, , z]: Vec3): void {
  const size = lengthOf(x, z);
  if (size > 0.01) bird.heading = [x / size, 0, z / size];
}
