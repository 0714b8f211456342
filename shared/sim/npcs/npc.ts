import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import { type Agent, DEFAULT_AGENT } from '../../nav/agent.ts';
import type { CoverMarkup, WaypointMarkup } from '../../nav/markup.ts';
import { ticksIn } from '../clock.ts';
import type { Arrival } from '../crowd/contract.ts';
import { PLAYER } from '../inputs.ts';
import type { World } from '../world.ts';
import { type Agenda, GONE } from './agenda.ts';
import type { BrainOf } from './brains/brain.ts';
import { type Mind, THE_PLAYER } from './mind.ts';
import type { Order } from './order-list.ts';
import type { Roster } from './roster.ts';
import type { Character, WeaponSpec } from './specs.ts';
import { CROUCH } from './stature.ts';

export type Brain = BrainOf<Npc>;

export interface CoverWish {
  readonly threat: Vec3;
  /** Metres from the NPC. */
  readonly within: number;
  /** It must be nearer than the NPC is to where an order sends it, or else to the threat. */
  readonly ahead: boolean;
}

/** The level's cover, and who holds each. */
export interface Cover {
  readonly points: readonly CoverMarkup[];
  /** The best that is free, hides it and can be walked to, or −1. */
  choose(npc: Npc, wish: CoverWish): number;
  reserve(npc: Npc, cover: number): void;
  release(npc: Npc): void;
  /** Whether it holds cover that still stands between it and what it fears. */
  holdsGood(npc: Npc): boolean;
  /** Where to stand to look out from its cover: a side that shows the threat, else any. */
  lookout(npc: Npc): Vec3 | undefined;
}

/** All the NPCs, and what they share. */
export interface Troupe {
  readonly world: World;
  readonly npcs: readonly Npc[];
  readonly roster: Roster;
  readonly cover: Cover;
  readonly agenda: Agenda;
  readonly squads: { order(id: string, order: Order): boolean };
}

/** What follows from an NPC's character and the roster. */
export interface Outfit {
  character: Character;
  agent: Agent;
  brain: Brain;
  weapon: WeaponSpec | undefined;
  /** Its faction's number in the roster. */
  side: number;
}

/** The part of a patrol that ends at a waypoint. */
export interface Leg {
  readonly waypoint: WaypointMarkup;
  readonly arrival: Arrival;
}

export interface Npc extends Outfit {
  readonly troupe: Troupe;
  readonly world: World;
  /** Also its walker's. */
  readonly index: number;
  readonly mind: Mind;
  /** Its whole squad, itself and the dead included. Empty without one. */
  squad: readonly Npc[];
  /** Follows from its mind. It is kept because looking it up is most of a calm thought. */
  leg: Leg | undefined;
  /** What the thought that is under way has asked of its body. */
  wantsMove: boolean;
  wantsFace: boolean;
}

export function isAlive(npc: Npc): boolean {
  return npc.mind.health > 0;
}

export function positionOf(npc: Npc): Vec3 {
  return pointAt(npc.world.crowd.positions, npc.index);
}

export function heightOf({ agent, mind }: Npc): number {
  return mind.crouching ? agent.height * CROUCH : agent.height;
}

/** Each of these takes an NPC's index or `THE_PLAYER`, who must be there. */
export function feetOf({ world }: Troupe, who: number): Vec3 {
  return who === THE_PLAYER && world.player ? world.player.position : pointAt(world.crowd.positions, who);
}

export function statureOf(troupe: Troupe, who: number): number {
  return who === THE_PLAYER ? playerSizeOf(troupe).height : heightOf(troupe.npcs[who]);
}

export function idOf({ npcs }: Troupe, who: number): string {
  return who === THE_PLAYER ? PLAYER : npcs[who].mind.id;
}

/** For the reasons that events give. */
export function nameOf({ npcs }: Troupe, who: number): string {
  return who === THE_PLAYER ? 'the player' : npcs[who].mind.name || npcs[who].mind.id;
}

export function playerSizeOf({ world }: Troupe): Pick<Agent, 'radius' | 'height'> {
  return world.player?.size ?? world.stage.meshes.at(0)?.agent ?? DEFAULT_AGENT;
}

/** Whether `who` is alive, there, and hostile to it. */
export function isEnemy({ troupe, world, side }: Npc, who: number): boolean {
  if (who === THE_PLAYER)
    return !!world.player && troupe.roster.isHostileToPlayer(side, world.player.faction);
  const other = troupe.npcs[who];
  return isAlive(other) && troupe.roster.stance(side, other.side) === 'hostile';
}

/** It thinks again at that tick at the latest. */
export function wakeAt({ troupe, index }: Npc, tick: number): void {
  const { thinksAt } = troupe.agenda;
  if (tick < thinksAt[index]) thinksAt[index] = tick;
}

/** Call it when its outfit or its alert has changed, and when it dies. */
export function updateAgenda(npc: Npc): void {
  const { sides, sightRanges, stirred } = npc.troupe.agenda;
  sides[npc.index] = isAlive(npc) ? npc.side : GONE;
  sightRanges[npc.index] = npc.character.senses.sightRange;
  stirred[npc.index] = npc.mind.alert > 0;
  npc.troupe.agenda.aimAt(npc.index, npc.mind.move);
}

export function wake(npc: Npc): void {
  wakeAt(npc, npc.world.tick);
}

/** Whether a tick has come. If not, it will think when it does. */
export function hasCome(npc: Npc, tick: number): boolean {
  if (npc.world.tick >= tick) return true;
  wakeAt(npc, tick);
  return false;
}

export function tickAfter({ world }: Npc, seconds: number): number {
  return world.tick + ticksIn(seconds);
}

export function wasWithin({ world }: Npc, tick: number, seconds: number): boolean {
  return world.tick - tick <= ticksIn(seconds);
}
