// How a figure has been moving, as a row of numbers. It only shows a run: the simulation never reads it.
import type { HitLocation } from '../npcs/specs.ts';

/** Where each number is in a row. Lengths are metres in the world, and directions are unit vectors. */
export const MOTION = {
  x: 0,
  y: 1,
  z: 2,
  headingX: 3,
  headingZ: 4,
  /** Over the ground since it appeared, teleports apart. */
  travelled: 5,
  /** Metres a second, eased. */
  velocityX: 6,
  velocityZ: 7,
  /** Its legs turn toward where it goes, or away from it when it backs. */
  hipsX: 8,
  hipsZ: 9,
  /** Where it looks and aims, eased. */
  gazeX: 10,
  gazeY: 11,
  gazeZ: 12,
  /** Each of these eases between 0 and 1. */
  crouch: 13,
  aim: 14,
  airborne: 15,
  climbing: 16,
  /** From 0 to 1 over two steps. The left foot lands at 0. */
  phase: 17,
  /** The ticks at whose end these were first to be seen, or `NEVER`. */
  firedAt: 18,
  hitAt: 19,
  diedAt: 20,
  /** An index into `HIT_LOCATIONS`. */
  hitLocation: 21,
  /** The way that the last hit pushed it or, once it is dead, that it falls. */
  pushX: 22,
  pushZ: 23,
  /** Each starts a `FOOT`. */
  leftFoot: 24,
  rightFoot: 34,
  /** Of its last climb: how far it is below the top, and from 0 to 1 as it turns round to go down. */
  belowLedge: 44,
  turnedRound: 45,
} as const;

export const FOOT = {
  x: 0,
  z: 1,
  headingX: 2,
  headingZ: 3,
  /** 0 while it is planted, and up to 1 through a step. */
  swing: 4,
  /** Over the ground. */
  lift: 5,
  /** Where the step began, and where it will end. */
  fromX: 6,
  fromZ: 7,
  toX: 8,
  toZ: 9,
} as const;

export const FEET = [MOTION.leftFoot, MOTION.rightFoot] as const;
export const MOTION_SIZE = 46;
export const HIT_LOCATIONS: readonly HitLocation[] = ['body', 'head', 'side', 'arm', 'leg'];

/** Metres. Strides and steps are those of someone this tall, scaled to the agent. */
export const MODEL_HEIGHT = 1.8;

/** The same for a tick however the run came to it: played, stepped or wound back. */
export interface MotionFrame {
  /** A row for each NPC, in the order of a frame's `npcs`. */
  readonly npcs: Float32Array;
  /** A tick earlier. It lacks those that have spawned since. */
  readonly npcsBefore: Float32Array;
  /** One row while the player has a body, and otherwise none. */
  readonly player: Float32Array;
  readonly playerBefore: Float32Array;
}
