// The NPCs and the player, as props see them.
import { lengthOf } from '../../geometry/plan.ts';
import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import { meshOfAgent } from '../../nav/nav-data.ts';
import { PLAYER } from '../inputs.ts';
import type { Harm } from '../npcs/contract.ts';
import type { World } from '../world.ts';
import type { Body } from './body.ts';
import type { Doer } from './contract.ts';

export interface Person {
  readonly id: string;
  /** An NPC's. */
  readonly index?: number;
  /** At the feet. */
  readonly position: Vec3;
  readonly size: Pick<Agent, 'radius' | 'height'>;
}

export interface NpcPerson extends Person {
  readonly index: number;
}

export function inPerson(id: string): Doer {
  return { source: id, actor: id };
}

export function npcAt(world: World, index: number): NpcPerson {
  const { id, agent } = world.npcs.view(index);
  const position = pointAt(world.crowd.positions, index);
  return { id, index, position, size: meshOfAgent(world.stage, agent).agent };
}

export function playerOf({ player, stage }: World): Person | undefined {
  return player && { id: PLAYER, position: player.position, size: player.size ?? meshOfAgent(stage).agent };
}

export function largestOf({ stage }: World, measure: 'radius' | 'height'): number {
  return stage.meshes.reduce((most, { agent }) => Math.max(most, agent[measure]), 0);
}

let found = new Int32Array(0);

/** The living NPCs whose bodies may come within `reach` of a body, in the order that they were made. */
export function npcsAround(
  world: World,
  { centre, half }: Pick<Body, 'centre' | 'half'>,
  reach: number,
): NpcPerson[] {
  const { crowd } = world;
  if (crowd.count === 0) return [];
  if (found.length < crowd.count) found = new Int32Array(2 * crowd.count);
  const radius = lengthOf(half[0], half[2]) + reach + largestOf(world, 'radius');
  const count = crowd.near(centre[0], centre[2], radius, found);
  return Array.from(found.subarray(0, count).sort(), (index) => npcAt(world, index));
}

/** Those NPCs and, wherever it is, the player's body. The threat marker comes to no harm. */
export function mortalsAround(world: World, body: Pick<Body, 'centre' | 'half'>, reach: number): Person[] {
  const npcs = npcsAround(world, body, reach);
  const player = world.body.hasEntered ? playerOf(world) : undefined;
  return player ? [...npcs, player] : npcs;
}

export function harmPerson({ npcs, body }: World, { index }: Person, harm: Harm): void {
  if (index === undefined) body.harm(harm);
  else npcs.harm(index, harm);
}

/** An NPC stays on the ground. */
export function throwPerson({ crowd, body }: World, { index }: Person, velocity: Vec3): void {
  if (index === undefined) body.push(velocity);
  else crowd.shove(index, velocity[0], velocity[2]);
}

/** Where the player or an NPC stands. */
export function positionOfPerson({ player, npcs, crowd }: World, id: string): Vec3 | undefined {
  if (id === PLAYER) return player?.position;
  const index = npcs.indexOf(id);
  return index < 0 ? undefined : pointAt(crowd.positions, index);
}

export function factionOf({ player, npcs }: World, id: string): string | undefined {
  if (id === PLAYER) return player?.faction;
  const index = npcs.indexOf(id);
  return index < 0 ? undefined : npcs.view(index).faction;
}

export function nameOfPerson({ npcs }: World, id: string): string {
  if (id === PLAYER) return 'the player';
  const index = npcs.indexOf(id);
  return (index >= 0 && npcs.view(index).name) || id;
}
