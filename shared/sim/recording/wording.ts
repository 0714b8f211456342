// Events and inputs in words, the same on the command line and on the timeline.
import { roundTo } from '../../base/values.ts';
import type { EventType, SimEvent } from '../events.ts';
import type { SimInput } from '../inputs.ts';

/** What to call the thing that has an id. */
type Naming = (id: string) => string;

/** `who` is the name of its target, `by` that of its source, and `much` is its amount, rounded. */
type Phrase = (parts: SimEvent & Readonly<Record<'who' | 'by' | 'much', string>>) => string;

/** Any other type is a verb as it stands. */
const PHRASES: Partial<Record<EventType, Phrase>> = {
  spawned: ({ who }) => (who ? `spawned from ${who}` : 'entered the level'),
  arrived: ({ who }) => `arrived at ${who}`,
  state: ({ target }) => `→ ${target}`,
  alert: ({ target }) => `is at the alert level ${target}`,
  fired: ({ who }) => (who ? `fired at ${who}` : 'fired'),
  hit: ({ by, much }) => `lost ${much} hp${by && ` to ${by}`}`,
  impact: ({ who }) => `hit ${who || 'the level'}`,
  reloading: () => 'began to reload',
  empty: () => 'is out of ammunition',
  equipped: ({ weapon }) => `took up the ${weapon}`,
  stepped: () => 'took a step',
  landed: ({ much }) => `landed at ${much} m/s`,
  refused: ({ who }) => `could not move ${who}`,
  died: () => 'died',
  reassigned: ({ who }) => `was reassigned to ${who}`,
  ordered: ({ target }) => `was ordered to ${target}`,
  animation: ({ target }) => `played ${target}`,
  emitted: ({ target }) => `emitted ${target}`,
  'script-error': ({ line }) => (line === undefined ? 'has an error' : `stopped at line ${line}`),
  won: () => 'ended the level as won',
  lost: () => 'ended the level as lost',
  path: ({ much }) => `searched for a path (${much} expanded)`,
  link: ({ who }) => `took ${who}`,
  stuck: () => 'is stuck',
  damaged: ({ much }) => `lost ${much} hp`,
  exploded: ({ weapon }) => (weapon === undefined ? 'exploded' : 'set off a blast'),
  ignited: () => 'caught fire',
  'burnt-out': () => 'burnt out',
  destroyed: () => 'was destroyed',
  dropped: ({ who }) => `dropped ${who}`,
  'picked-up': () => 'was picked up',
  entered: ({ who }) => `was entered by ${who}`,
  left: ({ who }) => `was left by ${who}`,
  used: () => 'was used',
};

/** Follows the name of the event's object: "arrived at east". */
export function describeEvent(event: SimEvent, nameOf: Naming = String): string {
  const { type, target, source, amount = 0, reason } = event;
  const who = target === undefined ? '' : nameOf(target);
  const by = source === undefined ? '' : nameOf(source);
  const said =
    PHRASES[type]?.({ ...event, who, by, much: String(roundTo(amount, 1)) }) ?? `${type} ${who}`.trim();
  return reason && reason !== nameOf(event.object) ? `${said}: ${reason}` : said;
}

export function describeInput(input: SimInput, nameOf: Naming = String): string {
  switch (input.do) {
    case 'damage':
      return input.amount === undefined
        ? `destroy ${nameOf(input.target)}`
        : `damage ${nameOf(input.target)} by ${input.amount} hp`;
    case 'player':
      return input.position ? 'move the threat' : 'remove the threat';
    case 'enter':
      return 'enter the level';
    case 'controls':
      return 'move and look';
    case 'act':
      return input.action === 'fire'
        ? 'pull the trigger'
        : input.action.replace(/(\w+)-weapon/, 'take the $1 weapon');
    case 'equip':
      return `take up ${nameOf(input.target)}`;
    case 'noise':
      return `make a noise that carries ${input.radius} m`;
    case 'order':
      return `order ${nameOf(input.target)} to ${input.order}`;
    case 'evaluate':
      return `run ${input.code}`;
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

const ROUTINE: ReadonlySet<EventType> = new Set([
  'path',
  'fired',
  'hit',
  'damaged',
  'impact',
  'reloading',
  'empty',
  'stepped',
  'jumped',
  'landed',
]);

/** Such events come many times a second, and would bury the rest. */
export function isRoutine({ type }: SimEvent): boolean {
  return ROUTINE.has(type);
}
