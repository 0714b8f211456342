import type { Vec3 } from '../../geometry/vec3.ts';
import type { LinkView } from '../crowd/contract.ts';
import type { Part } from '../part.ts';
import type { Order } from './order-list.ts';
import type { NpcScenario, WeaponSpec } from './specs.ts';

export interface Harm {
  readonly amount: number;
  /** The id of who or what did it. */
  readonly source?: string;
  /** The player or the NPC who began the chain. */
  readonly actor?: string;
  readonly from?: Vec3;
  /** Where it lands. Without it there is no hit location, as for fire and blasts. */
  readonly position?: Vec3;
}

export interface Sound {
  /** What those who hear it say, such as "heard a shot". */
  readonly heard: string;
  /** The player's: it is faint, and only enemies mind it. */
  readonly isFootfall?: boolean;
}

export interface BodyHit {
  /** An NPC's index, `THE_PLAYER` or `NOBODY`. */
  readonly who: number;
  /** Metres along the shot. */
  readonly distance: number;
}

/** What is drawn of an NPC at each tick. */
export interface NpcView {
  readonly id: string;
  readonly name: string;
  readonly faction?: string;
  readonly color: string;
  readonly agent: string;
  readonly alive: boolean;
  /** Its share of full health, from 0 to 1. */
  readonly health: number;
  readonly state: string;
  /** From 0, calm, to 1, in combat. */
  readonly alert: number;
  readonly crouching: boolean;
  /** The id of the weapon that it carries. */
  readonly weapon?: string;
  /** It has its weapon up at its target. */
  readonly aiming: boolean;
  /** From 0 to 1. Absent unless it is under way. */
  readonly reload?: number;
  /** What it looks or aims at: its target, or what it has heard. Absent when it looks ahead. */
  readonly lookAt?: Vec3;
  readonly link?: LinkView;
  /** Metres, and degrees from edge to edge. */
  readonly sightRange: number;
  readonly sightAngle: number;
}

/** What the designer sees of the NPC that is selected. */
export interface NpcDetail extends NpcView {
  readonly brain: string;
  /** The ids of the state and of the tree nodes that are running, outermost first. */
  readonly activeNodes: readonly string[];
  readonly alertLevel: string;
  readonly target?: string;
  readonly lastKnown?: Vec3;
  readonly patrol?: string;
  /** The waypoint that it is bound for. */
  readonly waypoint?: string;
  readonly squad?: string;
  readonly order?: string;
  readonly cover?: string;
  /** Shots left in its magazine. */
  readonly ammunition?: number;
  readonly blackboard: Readonly<Record<string, string | number | boolean | Vec3>>;
}

/** An NPC's index is that of its walker in the crowd. A method that takes an id says whether it knew it. */
export interface Npcs extends Part {
  readonly count: number;
  /** −1 if there is none. */
  indexOf(id: string): number;
  view(npc: number): NpcView;
  detail(npc: number): NpcDetail;
  harm(npc: number, harm: Harm): void;
  /** Heard by those within the radius, which their hearing scales. */
  makeNoise(position: Vec3, radius: number, source?: string, sound?: Sound): void;
  /** The first living body other than the shooter's that a shot meets. `direction` is of unit length. */
  firstBodyAlong(shooter: string, from: Vec3, direction: Vec3, within: number): BodyHit;
  /** Each is a faction's id or its name. */
  isSameFaction(first: string, second: string | undefined): boolean;
  /** As it is now, with edits. */
  weaponOf(id: string): WeaponSpec | undefined;
  /** An NPC or a squad. */
  alert(id: string, position: Vec3 | undefined): boolean;
  /** An NPC or a squad. */
  order(id: string, order: Order): boolean;
  /** Sets off a spawner. */
  spawn(id: string): boolean;
  tune(changes: Partial<NpcScenario>): void;
}
