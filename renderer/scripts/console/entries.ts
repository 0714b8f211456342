// What has been typed into the console, and what came of it.
import { create } from 'zustand';
import type { Evaluation } from '#shared/sim/scripts/contract.ts';
import { playClient } from '../../play/client.ts';
import { refresh, requestStep } from '../../play/playback.ts';
import { momentStore, usePlay } from '../../play/store.ts';
import { attempt } from '../../state/notices.ts';
import { watch } from '../../state/watch.ts';
import { WorkerStopped } from '../../workers/worker-client.ts';
import { shownSeconds } from '../live.ts';

const LONGEST_HISTORY = 200;

export interface ConsoleEntry extends Evaluation {
  /** Seconds into the run. */
  readonly time: number;
  readonly code: string;
}

export interface ConsoleState {
  /** Of this run, in the order that they were typed. */
  readonly entries: readonly ConsoleEntry[];
  /** Code that can be recalled, oldest first. It outlasts the run. */
  readonly history: readonly string[];
  /** What was in the input when it went out of view. */
  readonly unsent: string;
  readonly wantsFocus: boolean;
  /** Scripts' output from before this time has been cleared away. */
  readonly clearedAt: number;
}

export const useConsole = create<ConsoleState>(() => ({
  entries: [],
  history: [],
  unsent: '',
  wantsFocus: false,
  clearedAt: 0,
}));

async function askRun(code: string): Promise<void> {
  const time = shownSeconds();
  try {
    const evaluation = await playClient.call((worker) => worker.evaluate(code));
    useConsole.setState(({ entries }) => ({ entries: [...entries, { ...evaluation, time, code }] }));
    // As with any input, a paused run takes one step to show what came of it.
    if (evaluation.changedWorld && usePlay.getState().status === 'paused') requestStep();
    else refresh();
  } catch (error) {
    if (!(error instanceof WorkerStopped)) throw error;
  }
}

export function evaluate(code: string): void {
  const earlier = useConsole.getState().history.filter((other) => other !== code);
  useConsole.setState({ history: [...earlier, code].slice(-LONGEST_HISTORY) });
  attempt(() => askRun(code));
}

export function clearConsole(): void {
  useConsole.setState({ entries: [], clearedAt: shownSeconds() });
}

/** An input in the past drops the future, and with it what was typed there. */
function dropAfter(end: number): void {
  useConsole.setState(({ entries, clearedAt }) => ({
    entries: entries.filter(({ time }) => time <= end),
    clearedAt: Math.min(clearedAt, end),
  }));
}

export function startConsole(): void {
  watch(
    usePlay,
    (play) => [play.stage],
    () => useConsole.setState({ entries: [], clearedAt: 0 }),
  );
  momentStore.subscribe(({ end }, before) => end < before.end && dropAfter(end));
}
