import type { Pose } from '../../geometry/primitives.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { DestructibleMarkup, GateMarkup } from '../../nav/markup.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface BlastSpec {
  readonly radius: number;
  /** At its centre. It falls evenly to nothing at the radius, and so does the force. */
  readonly damage: number;
  /** The speed that it gives what it pushes, in metres a second. */
  readonly force: number;
  /** Seconds from the last of its health to the blast. */
  readonly fuse: number;
  readonly ignites: boolean;
}

export interface DestructibleSpec extends DestructibleMarkup {
  readonly shape: 'box' | 'cylinder';
  readonly color: string;
  /** A file to draw in place of its shape, fitted to its size. The path is relative to the level's folder. */
  readonly model?: string;
  /** Likewise, with a mesh for each piece. */
  readonly brokenModel?: string;
  readonly pieces: number;
  readonly fractureSeed: number;
  /** Whether it stops sight, shots, blasts and fire. */
  readonly opaque: boolean;
  /** The speed of a push that breaks it outright. Omitted: none does. */
  readonly impact?: number;
  readonly ignitionTime: number;
  readonly burnTime: number;
  /** Metres a second, over its own surface. */
  readonly fireSpeed: number;
  readonly fireReach: number;
  /** A second. */
  readonly fireDamage: number;
  readonly blast?: BlastSpec;
  readonly drops: readonly string[];
}

export interface GateSpec extends GateMarkup {
  /** Whether the player can open and close it. One that has a key is so too. */
  readonly byHand?: boolean;
  readonly opaque: boolean;
  readonly color: string;
}

export interface FireSpec extends Named, Pose {
  /** How it starts. */
  readonly lit: boolean;
  readonly reach: number;
  /** A second. */
  readonly damage: number;
  /** Omitted: it burns until it is put out. */
  readonly burnTime?: number;
  // The rest is for show.
  readonly color: string;
  readonly flames: number;
  readonly smoke: number;
  readonly smokeColor: string;
  readonly light: number;
  readonly lightRange: number;
  readonly flicker: number;
}

export interface SwitchSpec extends Named {
  readonly position: Vec3;
  readonly rotation: number;
  readonly reach: number;
  readonly usedByNpcs: boolean;
}

export interface TriggerSpec extends Named, Pose {}

export interface TimerSpec extends Named {
  readonly position: Vec3;
  readonly seconds: number;
  readonly repeat: boolean;
  /** How it starts. */
  readonly running: boolean;
}

export const WIRE_SIGNALS = ['enter', 'leave', 'use', 'destroyed', 'timer', 'taken'] as const;
export type WireSignal = (typeof WIRE_SIGNALS)[number];
export const WIRE_ACTIONS = [
  'open',
  'close',
  'toggle',
  'ignite',
  'extinguish',
  'damage',
  'spawn',
  'alert',
  'order',
  'use',
  'start',
  'stop',
  'call',
] as const;
export type WireAction = (typeof WIRE_ACTIONS)[number];

export interface WireSpec extends Named {
  readonly source: string;
  readonly on: WireSignal;
  readonly target: string;
  readonly do: WireAction;
  readonly delay: number;
  readonly once: boolean;
  /** Who may set it off. */
  readonly by: 'anyone' | 'player' | 'npcs';
  readonly faction?: string;
  /** Of damage. Omitted: enough to destroy. */
  readonly amount?: number;
  readonly order: string;
  /** The waypoint that an order or an alert points to. Omitted: where the wire was set off. */
  readonly place?: string;
  /** The group that an order names. */
  readonly group?: string;
  /** The function that a call names, in the script that is its target. */
  readonly function?: string;
}

export interface PropScenario {
  readonly destructibles: readonly DestructibleSpec[];
  readonly gates: readonly GateSpec[];
  readonly fires: readonly FireSpec[];
  readonly switches: readonly SwitchSpec[];
  readonly triggers: readonly TriggerSpec[];
  readonly timers: readonly TimerSpec[];
  readonly wires: readonly WireSpec[];
}

export const NO_PROPS: PropScenario = {
  destructibles: [],
  gates: [],
  fires: [],
  switches: [],
  triggers: [],
  timers: [],
  wires: [],
};
