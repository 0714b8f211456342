// The events of a run, sorted by what they happened to.
import type { EventType, SimEvent } from '../events.ts';
import { PLAYER } from '../inputs.ts';
import { countBefore } from './journal.ts';

/** The state that an event puts its object in, if it changes it. */
export function stateAfter({ type, object, target }: SimEvent): string | undefined {
  switch (type) {
    case 'state':
      return target;
    case 'spawned':
      return object === PLAYER ? 'alive' : undefined;
    case 'died':
      return 'dead';
    case 'ignited':
      return 'burning';
    case 'burnt-out':
      return 'burnt out';
    case 'destroyed':
      return 'destroyed';
    case 'opened':
      return 'open';
    case 'closed':
      return 'closed';
    default:
      return undefined;
  }
}

export interface Lane {
  /** Each lasts until the next. */
  readonly states: SimEvent[];
  /** What happens in an instant. */
  readonly marks: SimEvent[];
}

/** These are for sounds and marks in the level, and tell a designer nothing. */
const UNLISTED: ReadonlySet<EventType> = new Set(['stepped', 'jumped', 'landed', 'impact']);

export class Lanes {
  /** By the object's id, in the order that they first did anything. */
  readonly byObject = new Map<string, Lane>();
  /** Every state that an NPC has entered. */
  readonly stateNames = new Set<string>();

  add(event: SimEvent): void {
    if (UNLISTED.has(event.type)) return;
    if (event.type === 'state' && event.target !== undefined) this.stateNames.add(event.target);
    const lane = this.byObject.get(event.object) ?? { states: [], marks: [] };
    this.byObject.set(event.object, lane);
    (stateAfter(event) === undefined ? lane.marks : lane.states).push(event);
  }
}

export interface Stretch {
  readonly from: number;
  /** Infinity for the last. */
  readonly to: number;
  readonly cause: SimEvent;
}

/** The states between two times. One that begins within `finest` seconds of the last one kept is left out. */
export function stretchesOf({ states }: Lane, from: number, to: number, finest: number): Stretch[] {
  const stretches: Stretch[] = [];
  const end = countBefore(states, to);
  for (let index = Math.max(0, countBefore(states, from) - 1); index < end; index++) {
    const cause = states[index];
    const until = states.at(index + 1)?.time ?? Infinity;
    const last = stretches.at(-1);
    if (until === cause.time) continue;
    if (last && until - last.from < finest) stretches[stretches.length - 1] = { ...last, to: until };
    else stretches.push({ from: cause.time, to: until, cause });
  }
  return stretches;
}

/** Those between two times, no two of them within `finest` seconds. */
export function thinnedOut<Entry extends { readonly time: number }>(
  entries: readonly Entry[],
  from: number,
  to: number,
  finest: number,
): Entry[] {
  const kept: Entry[] = [];
  for (const entry of entries.slice(countBefore(entries, from), countBefore(entries, to))) {
    if (entry.time >= (kept.at(-1)?.time ?? -Infinity) + finest) kept.push(entry);
  }
  return kept;
}
