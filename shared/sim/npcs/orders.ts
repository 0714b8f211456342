import { rotateByYaw } from '../../geometry/angles.ts';
import { add, type Vec3 } from '../../geometry/vec3.ts';
import { ALARMED, setAlert } from './awareness.ts';
import { groundOf } from './body.ts';
import { isAlive, type Npc, positionOf, wake } from './npc.ts';
import { type Order, ORDER_IDS } from './order-list.ts';
import { joinPatrol } from './patrol.ts';
import type { Roster } from './roster.ts';
import type { SquadSpec } from './specs.ts';

const HOLD: Order = { order: 'hold' };
/** Degrees between neighbours on a spiral that packs a disc evenly. */
const GOLDEN_ANGLE = 137.508;
/** Agent radii from the middle of a formation to its second place. */
const FORMATION_SPACING = 3;

export function isKnownOrder({ groups }: Roster, { order, group }: Order): boolean {
  return ORDER_IDS.includes(order) && (group === undefined || groups.has(group));
}

export function firstOrderOf(
  { waypoints, groups }: Roster,
  { order, goal, patrol }: SquadSpec,
): Order | undefined {
  if (order === undefined) return undefined;
  const position = goal === undefined ? undefined : waypoints.get(goal)?.position;
  return { order, position, group: groups.has(patrol ?? '') ? patrol : undefined };
}

/** Whether it has an order that sends it somewhere, and has yet to get there. */
export function isSent({ mind: { order } }: Npc): boolean {
  return order?.position !== undefined;
}

/** A place of its own round the goal, on the goal's side of any wall. */
function placeInFormation(npc: Npc, goal: Vec3, rank: number): Vec3 {
  const out = Math.sqrt(rank) * FORMATION_SPACING * npc.agent.radius;
  const wanted = add(goal, rotateByYaw([0, 0, out], rank * GOLDEN_ANGLE));
  return groundOf(npc).raycast(goal, wanted)?.position ?? goal;
}

/** `rank` is its number among those that get the order together. */
export function giveOrder(npc: Npc, { order, position, group }: Order, rank: number): void {
  if (!isAlive(npc)) return;
  const { mind } = npc;
  npc.world.emit({ type: 'ordered', object: mind.id, target: order, to: position });
  wake(npc);
  if (order === 'patrol') {
    mind.order = undefined;
    const route = group === undefined ? undefined : npc.troupe.roster.groups.get(group);
    if (route && (route.id !== mind.group || mind.waypoint === undefined)) joinPatrol(npc, route);
    return;
  }
  const enemy = order === 'attack' ? mind.lastKnown : undefined;
  const usual = order === 'retreat' ? mind.origin : enemy;
  const goal = order !== 'hold' && position ? placeInFormation(npc, position, rank) : usual;
  mind.post = goal ?? positionOf(npc);
  mind.postFacing = undefined;
  mind.order = order === 'hold' ? HOLD : { order, position: mind.post };
  if (order === 'attack') setAlert(npc, Math.max(mind.alert, ALARMED), 'was ordered to attack');
}

/** It holds the place that it was sent to, unless it went there to attack. */
export function completeOrder({ mind }: Npc): void {
  mind.order = mind.order?.order === 'attack' ? undefined : HOLD;
}
