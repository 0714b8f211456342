// Everything that changes a run from outside. Each is plain JSON, so that a run can be recorded and replayed.
import type { Vec3 } from '../geometry/vec3.ts';
import type { NpcScenario } from './npcs/specs.ts';
import type { PlayerInput } from './player/contract.ts';

/** The id that the player goes by in events and as a target. The editor's threat marker is the player. */
export const PLAYER = 'player';

export type SimInput =
  | PlayerInput
  /** To an NPC, a destructible or the player's body. Without an amount, enough to destroy it. */
  | {
      readonly do: 'damage';
      readonly target: string;
      readonly amount?: number;
      /** Where it came from. */
      readonly from?: Vec3;
      /** Where it lands, which on an NPC decides the hit location. */
      readonly position?: Vec3;
    }
  | { readonly do: 'ignite' | 'open' | 'close' | 'use' | 'spawn'; readonly target: string }
  /** Puts a marker in the player's place, or without a position takes the player out. With no faction, hostile to every faction. */
  | { readonly do: 'player'; readonly position?: Vec3; readonly faction?: string }
  | { readonly do: 'noise'; readonly position: Vec3; readonly radius: number }
  /** To an NPC or a squad. */
  | { readonly do: 'alert'; readonly target: string; readonly position?: Vec3 }
  | {
      readonly do: 'order';
      readonly target: string;
      readonly order: string;
      readonly position?: Vec3;
      readonly group?: string;
    }
  /** Lua, as typed in the console. Unless it is quiet, what it prints and any error become events. */
  | { readonly do: 'evaluate'; readonly code: string; readonly quiet?: boolean }
  /** Swaps in edited brains, weapons and the like, for the NPCs that are there. */
  | { readonly do: 'tune'; readonly changes: Partial<NpcScenario> };

/** It takes effect at the start of the first tick at or after its time. */
export type TimedInput = SimInput & { readonly time: number };

/** Damage that is more than anything can take. It is finite so that it survives JSON. */
export const FATAL = Number.MAX_SAFE_INTEGER;

/** Seconds: a day. */
export const LONGEST_RUN = 86_400;
export const DEFAULT_SEED = 1;
export const LARGEST_SEED = 0xffff_ffff;
