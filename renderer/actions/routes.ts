import { stopsFieldOf } from '#shared/level/kind.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import type { Transaction } from '#shared/level/transaction.ts';
import type { WaypointCommand } from '#shared/nav/markup.ts';
import { speed as speedField } from '#shared/kinds/common-fields.ts';
import { npc } from '#shared/kinds/npc.ts';
import { currentLevel, currentResolver, edit } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import type { WalkedRoute } from '../state/routes.ts';
import { stopsOf } from './transform.ts';

export function setStops(transaction: Transaction, route: LevelObject, stops: readonly string[]): void {
  const field = stopsFieldOf(currentResolver().kindOf(route));
  if (field) transaction.update([route.id], { [field.key]: stops });
}

export function reverseRoutes(routes: readonly LevelObject[]): void {
  edit(`Reverse ${routes.map(displayName).join(', ')}`, (transaction) => {
    for (const route of routes) setStops(transaction, route, stopsOf(route).toReversed());
  });
}

export function isRoute(object: LevelObject): boolean {
  return currentResolver().kindOf(object).route !== undefined;
}

export interface Lap {
  readonly metres: number;
  readonly seconds: number;
  /** The speed that it sets off at. */
  readonly speed: number;
  /** The NPC that the speed is taken from, if any patrols it. */
  readonly walker?: LevelObject;
}

function commandsAt(stop: LevelObject): readonly WaypointCommand[] {
  return (currentResolver().resolve(stop).commands ?? []) as WaypointCommand[];
}

/** One full round, with the waits and changes of speed that its stops command. */
export function lapOf({ object, route, legs }: WalkedRoute): Lap {
  const walker = objectsOfKind(currentLevel().objects, npc.name).find(({ patrol }) => patrol === object.id);
  const startSpeed = walker ? Number(currentResolver().resolve(walker).speed) : speedField.default;
  const back = route.bothWays ? legs.toReversed().map((leg) => ({ from: leg.to, length: leg.length })) : [];
  const end =
    route.closed || route.bothWays ? [] : legs.slice(-1).map((leg) => ({ from: leg.to, length: 0 }));

  let speed = startSpeed;
  let metres = 0;
  let seconds = 0;
  for (const { from, length } of [...legs, ...back, ...end]) {
    for (const command of commandsAt(from)) {
      if (command.do === 'wait') seconds += Number(command.seconds);
      if (command.do === 'speed') speed = Number(command.speed);
    }
    metres += length;
    if (length > 0) seconds += length / speed;
  }
  return { metres, seconds, speed: startSpeed, walker };
}
