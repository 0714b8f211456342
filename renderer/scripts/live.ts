// What scripts have said and done by the shown moment of the run.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { secondsAt } from '#shared/sim/clock.ts';
import type { EventType, SimEvent } from '#shared/sim/events.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';
import { logStore, momentStore, usePlay } from '../play/store.ts';
import { logSifter } from '../state/log-sifter.ts';
import { type Stop, stopsAfter, type Swap } from './stops.ts';

export interface LiveScripts {
  /** The first is what the run started with. */
  readonly swaps: readonly Swap[];
  readonly stops: ReadonlyMap<string, Stop>;
  /** The `won` or `lost` event. */
  readonly outcome?: SimEvent;
}

export const useLiveScripts = create<LiveScripts>(() => ({ swaps: [], stops: new Map() }));

export function shownSeconds(): number {
  return secondsAt(momentStore.getState().frame?.tick ?? 0);
}

/** Gives a function for the last few events of some types before the shown moment. */
export function pastEventsOf(types: readonly EventType[]): (most?: number) => SimEvent[] {
  const pick = logSifter((event: SimEvent) => (types.includes(event.type) ? event : undefined));
  return (most = Infinity) => {
    const events = pick(logStore.getState().events);
    const count = countBefore(events, shownSeconds());
    return events.slice(Math.max(0, count - most), count);
  };
}

const pastErrors = pastEventsOf(['script-error']);
const pastOutcomes = pastEventsOf(['won', 'lost']);
const swapsIn = logSifter((input: TimedInput): Swap | undefined =>
  input.do === 'tune' && input.changes.scripts
    ? { time: input.time, scripts: input.changes.scripts }
    : undefined,
);

let shown: readonly unknown[] = [];

function followRun(): void {
  const { stage } = usePlay.getState();
  const edits = swapsIn(logStore.getState().inputs).filter(({ time }) => time <= shownSeconds());
  const errors = pastErrors();
  const outcome = pastOutcomes().at(0);
  const sources = [stage, outcome, ...edits, ...errors];
  if (shallow(sources, shown)) return;
  shown = sources;
  const swaps = stage ? [{ time: 0, scripts: stage.scenario.scripts }, ...edits] : [];
  useLiveScripts.setState({ swaps, stops: stopsAfter(errors, swaps), outcome });
}

export function startFollowingScripts(): void {
  momentStore.subscribe(followRun);
  logStore.subscribe(followRun);
}
