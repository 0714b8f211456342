// The player as a body: what the keys and the mouse ask of it, and what is drawn of it.
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Harm } from '../npcs/contract.ts';
import type { Part } from '../part.ts';

/** They count for as long as they are held. */
export const HELD_ACTIONS = ['fire', 'run', 'crouch'] as const;
type HeldAction = (typeof HELD_ACTIONS)[number];

/** They happen once. `fire` is a pull of the trigger that is over within the tick. */
export const SINGLE_ACTIONS = ['fire', 'jump', 'use', 'reload', 'next-weapon', 'previous-weapon'] as const;
export type SingleAction = (typeof SINGLE_ACTIONS)[number];

/** They hold until the next. One that is left out stays as it was. */
export interface Controls {
  /** To the right and forward, each from −1 to 1. */
  readonly move?: readonly [number, number];
  /** Degrees, as an object's `rotation`: 0 faces +Z and 90 faces +X. */
  readonly yaw?: number;
  /** Degrees above the horizon. */
  readonly pitch?: number;
  readonly held?: readonly HeldAction[];
}

export type PlayerInput =
  /** Gives the player a body, alive, at the ground under the position. */
  | { readonly do: 'enter'; readonly position: Vec3; readonly yaw?: number; readonly faction?: string }
  | ({ readonly do: 'controls' } & Controls)
  | { readonly do: 'act'; readonly action: SingleAction }
  /** Takes up a weapon that the player carries. */
  | { readonly do: 'equip'; readonly target: string };

export interface HeldWeaponView {
  readonly id: string;
  /** Shots in the magazine, and beside it. */
  readonly loaded: number;
  readonly spare: number;
  /** From 0 to 1. Absent unless it is under way. */
  readonly charge?: number;
  readonly reload?: number;
}

export interface PlayerView {
  /** At the feet, now and a tick earlier. */
  readonly position: Vec3;
  readonly positionBefore: Vec3;
  /** Metres above the feet, now and a tick earlier. It eases through steps and crouches. */
  readonly eyes: number;
  readonly eyesBefore: number;
  readonly yaw: number;
  readonly pitch: number;
  readonly crouching: boolean;
  readonly grounded: boolean;
  /** On a ladder or a climb: the height of its top. */
  readonly climb?: { readonly top: number; readonly isDown: boolean };
  readonly health: number;
  readonly fullHealth: number;
  readonly weapon?: HeldWeaponView;
  /** What `use` would do, in words such as "Open North gate" or "Teleport". Not `possible` when it is locked. */
  readonly usable?: { readonly id: string; readonly prompt: string; readonly possible: boolean };
}

export interface ProjectileView {
  /** Its weapon's id. */
  readonly weapon: string;
  /** Now and a tick earlier. */
  readonly position: Vec3;
  readonly positionBefore: Vec3;
}

/** While it lives, it keeps `world.player` in step with itself. */
export interface PlayerBody extends Part {
  /** Alive or dead. */
  readonly hasEntered: boolean;
  /** False only for a weapon that it does not carry. */
  apply(input: PlayerInput): boolean;
  /** Takes it out of the level. */
  leave(): void;
  /** Undefined until it enters. The dead have one too. */
  view(): PlayerView | undefined;
  /** Whether there was a living body to take it. */
  harm(harm: Harm): boolean;
  /** Whether it was of any use: false at full health, and without a living body. */
  heal(amount: number): boolean;
  /** Adds to its velocity, in metres a second. */
  push(velocity: Vec3): void;
}
