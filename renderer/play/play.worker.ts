// Holds the run. Each call works for a short while at most, so that the next input or seek is never kept waiting.
import { expose } from 'comlink';
import type { SimInput } from '#shared/sim/inputs.ts';
import type { HeatKind } from '#shared/sim/recording/heat-sums.ts';
import type { HeatMap } from '#shared/sim/recording/heat-survey.ts';
import { LiveRun, type Report, type Wish } from '#shared/sim/recording/live-run.ts';
import type { PastSearch } from '#shared/sim/recording/search-behind.ts';
import type { Stage } from '#shared/sim/scenario.ts';

const SLICE_MS = 50;

let run: LiveRun | undefined;

function current(): LiveRun {
  if (!run) throw new Error('The run has been lost. Press Play to start it again.');
  return run;
}

function timeSlice(): () => boolean {
  const deadline = performance.now() + SLICE_MS;
  return () => performance.now() > deadline;
}

const api = {
  start(stage: Stage, seed: number): void {
    run = new LiveRun(stage, seed);
  },
  give: (input: SimInput): void => current().give(input),
  report: (wish: Wish): Report => current().report(wish, timeSlice()),
  heat: (kind: HeatKind): HeatMap => current().heat(kind, timeSlice()),
  searchBehind: (npc: string, tick: number): PastSearch | undefined => current().searchBehind(npc, tick),
};

export type PlayApi = typeof api;
expose(api);
