// Holds the run. Each call works for a short while at most, so that the next input or seek is never kept waiting.
import { expose } from 'comlink';
import type { SimInput } from '#shared/sim/inputs.ts';
import type { HeatKind } from '#shared/sim/recording/heat-sums.ts';
import type { HeatMap } from '#shared/sim/recording/heat-survey.ts';
import { LiveRun, type Wish } from '#shared/sim/recording/live-run.ts';
import type { PastSearch } from '#shared/sim/recording/search-behind.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import type { Evaluation, ScriptHost } from '#shared/sim/scripts/contract.ts';
import { abridged, type RelayedReport } from './relay.ts';

const SLICE_MS = 50;

let run: LiveRun | undefined;
let lua: ScriptHost | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

function loadedLua(): ScriptHost {
  if (!lua) throw new Error('Lua was needed before it had been loaded.');
  return lua;
}

/** A run is handed this before it is known whether it will need Lua. */
const lateLua: ScriptHost = {
  load: (source) => loadedLua().load(source),
  evaluate: (code, caller) => loadedLua().evaluate(code, caller),
};

/** Calls keep their order while one of them waits for Lua to load. */
function inTurn<Result>(work: () => Result, needsLua = false): Promise<Result> {
  const turn = lastTurn.then(async () => {
    if (needsLua) lua ??= (await import('#shared/lua/host.ts')).lua;
    return work();
  });
  lastTurn = turn.catch(() => {});
  return turn;
}

function bringsLua(input: SimInput): boolean {
  return input.do === 'evaluate' || (input.do === 'tune' && !!input.changes.scripts?.length);
}

function current(): LiveRun {
  if (!run) throw new Error('The run has been lost. Press Play to start it again.');
  return run;
}

function timeSlice(): () => boolean {
  const deadline = performance.now() + SLICE_MS;
  return () => performance.now() > deadline;
}

const api = {
  start: (stage: Stage, seed: number): Promise<void> =>
    inTurn(() => {
      run = new LiveRun(stage, seed, lateLua);
    }, stage.scenario.scripts.length > 0),
  give: (input: SimInput): Promise<void> => inTurn(() => current().give(input), bringsLua(input)),
  evaluate: (code: string): Promise<Evaluation> => inTurn(() => current().evaluate(code), true),
  report: (wish: Wish): Promise<RelayedReport> => inTurn(() => abridged(current().report(wish, timeSlice()))),
  heat: (kind: HeatKind): Promise<HeatMap> => inTurn(() => current().heat(kind, timeSlice())),
  searchBehind: (npc: string, tick: number): Promise<PastSearch | undefined> =>
    inTurn(() => current().searchBehind(npc, tick)),
};

export type PlayApi = typeof api;
expose(api);
