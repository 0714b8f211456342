import { Vector3 } from 'three';
import type { LinkView } from '#shared/sim/crowd/contract.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { BODY_HEIGHT } from '../rig/body.ts';

export const UP = new Vector3(0, 1, 0);

/** What one character is doing at a moment. Lengths are metres in the world, and yaws are radians. */
export interface Cues {
  readonly time: number;
  readonly position: Vector3;
  /** Standing. */
  readonly height: number;
  /** Where its legs point, and where its chest does. */
  readonly hipsYaw: number;
  readonly yaw: number;
  /** A unit vector. */
  readonly gaze: Vector3;
  /** Over the ground, since it appeared. */
  readonly travelled: number;
  readonly velocity: Vector3;
  /** From 0 to 1. */
  readonly crouch: number;
  readonly aim: number;
  /** From 0 to 1, while it is under way. */
  readonly reload?: number;
  readonly link?: Pick<LinkView, 'traversal' | 'animation' | 'phase' | 'seconds' | 'progress'>;
  /** Its latest shots, hits, requests for clips and death, in order. */
  readonly events: readonly SimEvent[];
}

/** The height of the floor that is near a point, if there is one. */
export type FloorAt = (x: number, y: number, z: number) => number | undefined;

export function directionOf(yaw: number): Vector3 {
  return new Vector3(Math.sin(yaw), 0, Math.cos(yaw));
}

/** The shorter way round from one yaw to another. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export function standingCues(position = new Vector3(), yaw = 0, height = BODY_HEIGHT): Cues {
  const still = { time: 0, travelled: 0, velocity: new Vector3(), crouch: 0, aim: 0, events: [] };
  return { ...still, position, height, yaw, hipsYaw: yaw, gaze: directionOf(yaw) };
}
