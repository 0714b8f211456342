// The objects, events and figures of a run, in words.
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { displayName } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { PLAYER } from '#shared/sim/inputs.ts';
import { describeEvent } from '#shared/sim/recording/wording.ts';
import { currentLevel } from '../state/document.ts';
import { spawnerOf } from './spawned.ts';
import { logStore } from './store.ts';

export type FactValue = string | number | boolean | Vec3;

/** What the designer knows an id in an event by. */
export function nameOf(id: string): string {
  const object = findObject(currentLevel(), id);
  if (object) return displayName(object);
  const spawned = spawnerOf(id);
  if (spawned?.spawner.name) return `${spawned.spawner.name} ${spawned.serial}`;
  if (id !== PLAYER) return id;
  return logStore.getState().inputs.some((input) => input.do === 'enter') ? 'the player' : 'the threat';
}

export function eventInWords(event: SimEvent): string {
  return `${nameOf(event.object)} ${describeEvent(event, nameOf)}`;
}

/** To the tick. */
export function formatRunTime(seconds: number): string {
  return `${seconds.toFixed(2)} s`;
}

export function formatValue(value: FactValue): string {
  if (typeof value === 'object') return `${value.map((part) => part.toFixed(1)).join(', ')} m`;
  return typeof value === 'number' ? String(Number(value.toFixed(2))) : String(value);
}
