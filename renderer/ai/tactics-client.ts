import type { Remote } from 'comlink';
import { sameItems } from '#shared/base/same-items.ts';
import { bakeSettled } from '../derived/auto-bake.ts';
import { currentStage } from '../derived/current-stage.ts';
import { useDocument } from '../state/document.ts';
import { WorkerClient, WorkerStopped } from '../workers/worker-client.ts';
import type { TacticsApi } from './tactics.worker.ts';

/** What the worker's stage was compiled from. A new worker has none. */
let held: readonly unknown[] = [];
let stops = 0;

const client = new WorkerClient<TacticsApi>(() => {
  held = [];
  return new Worker(new URL('./tactics.worker.ts', import.meta.url), { type: 'module' });
});

/** Asks about the level as it stands, once that is baked. */
export async function askTactics<Result>(
  ask: (worker: Remote<TacticsApi>) => Promise<Result>,
): Promise<Result> {
  const stopsBefore = stops;
  const { status, bake } = await bakeSettled();
  if (stops !== stopsBefore) throw new WorkerStopped();
  if (!bake || status !== 'current') throw new Error('This needs a navmesh, and the level has not baked.');
  const { committed: level, compiler } = useDocument.getState();
  const sources = [bake, level, compiler];
  const stage = client.isRunning && sameItems(held, sources) ? undefined : await currentStage(bake);
  if (stops !== stopsBefore) throw new WorkerStopped();
  return client.call((worker) => {
    if (stage) void worker.adopt(stage);
    held = sources;
    return ask(worker);
  });
}

export function stopTactics(): void {
  stops++;
  client.stop();
}
