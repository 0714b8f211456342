import { create } from 'zustand';
import type { EventType, SimEvent } from '#shared/sim/events.ts';
import { PLAYER, type TimedInput } from '#shared/sim/inputs.ts';
import { describeInput, isRoutine } from '#shared/sim/recording/wording.ts';
import { logSifter } from '../../state/log-sifter.ts';
import { hasEveryWord, wordsOf } from '../../ui/word-search.ts';
import type { Log } from '../store.ts';
import { eventInWords, nameOf } from '../wording.ts';

export type Entry = SimEvent | TimedInput;

const ofTypes =
  (...types: EventType[]) =>
  (event: SimEvent): boolean =>
    types.includes(event.type);

/** It says what another event of the same tick says. */
const isEcho = ({ type, object }: SimEvent): boolean =>
  (type === 'died' && object !== PLAYER) || type === 'alert';

const isOfPlayer = ({ type, object, target, source }: SimEvent): boolean =>
  type !== 'stepped' && [object, target, source].includes(PLAYER);

interface Topic {
  readonly value: string;
  readonly label: string;
  /** Omitted: it lists the inputs. */
  readonly takes?: (event: SimEvent) => boolean;
}

export const TOPICS: readonly Topic[] = [
  { value: 'notable', label: 'Notable', takes: (event) => !isRoutine(event) && !isEcho(event) },
  { value: 'all', label: 'Everything', takes: () => true },
  { value: 'states', label: 'States', takes: ofTypes('state') },
  { value: 'moves', label: 'Moves', takes: ofTypes('path', 'link', 'arrived', 'stuck') },
  { value: 'stuck', label: 'Stuck', takes: ofTypes('stuck') },
  { value: 'combat', label: 'Combat', takes: ofTypes('noticed', 'alert', 'fired', 'hit', 'died') },
  {
    value: 'destruction',
    label: 'Destruction',
    takes: ofTypes('damaged', 'ignited', 'burnt-out', 'exploded', 'destroyed', 'dropped'),
  },
  {
    value: 'wiring',
    label: 'Wiring',
    takes: ofTypes('opened', 'closed', 'entered', 'left', 'used', 'signalled'),
  },
  { value: 'player', label: 'The player', takes: isOfPlayer },
  { value: 'inputs', label: 'Your inputs' },
];

export const useEventFilter = create(() => ({ topic: TOPICS[0].value, text: '' }));

export function entryInWords(entry: Entry): string {
  return 'do' in entry ? describeInput(entry, nameOf) : eventInWords(entry);
}

/** Gives a function that lists the entries which have all the words. It looks at each entry once. */
export function entryFilter(topic: string, text: string): (log: Log) => readonly Entry[] {
  const { takes } = TOPICS.find(({ value }) => value === topic) ?? TOPICS[0];
  const words = wordsOf(text);
  const isListed = (entry: Entry): boolean => {
    // Controls change in nearly every tick, and would bury the other inputs.
    if ('do' in entry ? entry.do === 'controls' : !takes?.(entry)) return false;
    return words.length === 0 || hasEveryWord(entryInWords(entry), words);
  };
  const sift = logSifter((entry: Entry) => (isListed(entry) ? entry : undefined));
  return (log) => sift(takes ? log.events : log.inputs);
}
