// Events and inputs in words, the same on the command line and on the timeline.
import { roundTo } from '../../base/values.ts';
import type { EventType, SimEvent } from '../events.ts';
import type { SimInput } from '../inputs.ts';

/** What is said of an event, and the word that brings in its target. */
const PHRASES: Partial<Record<EventType, readonly [verb: string, beforeTarget: string]>> = {
  arrived: ['arrived', 'at'],
  state: ['entered the state', ''],
  alert: ['became', ''],
  fired: ['fired', 'at'],
  reassigned: ['was reassigned', 'to'],
  ordered: ['was ordered', 'to'],
  animation: ['played', ''],
  path: ['found a path', 'to'],
  link: ['took the link', ''],
  stuck: ['is stuck', 'at'],
  damaged: ['was damaged', 'by'],
  ignited: ['caught fire', 'from'],
  'burnt-out': ['burnt out', ''],
  destroyed: ['was destroyed', 'by'],
};

/** Their targets are words of their own, and no object's id. */
const WORDS_AS_TARGETS: ReadonlySet<EventType> = new Set([
  'state',
  'alert',
  'ordered',
  'animation',
  'emitted',
  'dropped',
]);

/** What to call the thing that has an id. */
type Naming = (id: string) => string;

/** Follows the name of the event's object: "arrived at east". */
export function describeEvent({ type, target, amount, reason }: SimEvent, nameOf: Naming = String): string {
  const [verb, beforeTarget] = PHRASES[type] ?? [type, ''];
  const words = [
    verb,
    target && beforeTarget,
    target && (WORDS_AS_TARGETS.has(type) ? target : nameOf(target)),
    amount !== undefined && `(${roundTo(amount, 1)})`,
  ];
  return `${words.filter(Boolean).join(' ')}${reason ? `: ${reason}` : ''}`;
}

export function describeInput(input: SimInput, nameOf: Naming = String): string {
  switch (input.do) {
    case 'damage':
      return input.amount === undefined
        ? `destroy ${nameOf(input.target)}`
        : `damage ${nameOf(input.target)} by ${input.amount}`;
    case 'player':
      return input.position ? 'move the threat' : 'remove the threat';
    case 'noise':
      return `noise, heard for ${input.radius} m`;
    case 'order':
      return `order ${nameOf(input.target)} to ${input.order}`;
    case 'tune':
      return `edit ${Object.keys(input.changes).join(', ')}`;
    case 'ignite':
    case 'open':
    case 'close':
    case 'use':
    case 'spawn':
    case 'alert':
      return `${input.do} ${nameOf(input.target)}`;
  }
}

const ROUTINE: ReadonlySet<EventType> = new Set(['path', 'fired', 'hit', 'damaged']);

/** Such events come many times a second, and would bury the rest. */
export function isRoutine({ type }: SimEvent): boolean {
  return ROUTINE.has(type);
}
