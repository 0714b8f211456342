import type { Vec3 } from '../../geometry/vec3.ts';
import type { Part } from '../part.ts';
import type { WeaponBlast } from '../weapons/specs.ts';
import type { Named } from './specs.ts';

export interface RayHit {
  /** From 0 at the ray's start to 1 at its end. */
  readonly share: number;
  /** The destructible or gate that it met. Absent for the level itself. */
  readonly object?: string;
}

/** Rays against the level, and against the destructibles and gates that stand. They pass through NPCs. */
export interface Sight {
  /** `ignored` is the id of a destructible or gate that does not count. */
  isClear(from: Vec3, to: Vec3, ignored?: string): boolean;
  cast(from: Vec3, to: Vec3, ignored?: string): RayHit | undefined;
  /** Every destructible and gate in the way. Undefined when the level itself is. */
  screensBetween(from: Vec3, to: Vec3): string[] | undefined;
}

/** What is drawn of a destructible, gate, switch, trigger, timer or fire at each tick. */
export interface PropView {
  readonly id: string;
  /** False once it is destroyed, and while a gate is open. */
  readonly standing: boolean;
  /** Its share of full health, from 0 to 1. */
  readonly health: number;
  /** How much of it is alight, from 0 to 1. */
  readonly fire: number;
  /** A switch that is on, a trigger with someone in it, a fuse that is lit, a running timer, a gate waiting to close. */
  readonly active: boolean;
}

/** Who is behind a deed. Wherever it is left out, that is the player. */
export interface Doer {
  /** The id of who or what did it. */
  readonly source: string;
  /** The player or the NPC who began the chain, which is what a wire's limits ask about. */
  readonly actor: string | undefined;
}

/** Destructibles, fires, gates, switches, triggers and their wires. A method says whether it knew the id. */
export interface Props extends Part {
  /** The same list until one changes, and then only that view is new. */
  views(): PropView[];
  /** True for an id that it does not know, which is part of the level for good. */
  isStanding(id: string): boolean;
  /** The health left in each destructible that stands. The same map until one changes. */
  breakables(): ReadonlyMap<string, number>;
  /** No fuse, timer or wire is waiting, and no fire will burn out or spread. */
  isAtRest(): boolean;
  /** Debris flies away from `from`, at the speed `push`. */
  damage(id: string, amount: number, doer?: Doer, from?: Vec3, push?: number): boolean;
  /** That of a weapon's shot. */
  blast(centre: Vec3, blast: WeaponBlast, shooter: string, weapon: Named): void;
  ignite(id: string, doer?: Doer): boolean;
  setGate(id: string, open: boolean, doer?: Doer): boolean;
  use(id: string, doer?: Doer): boolean;
}
