import type { Remote } from 'comlink';
import { sameItems } from '#shared/base/same-items.ts';
import { compileStage } from '#shared/compile/compile-stage.ts';
import { bakeSettled } from '../derived/auto-bake.ts';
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
  return client.call((worker) => {
    if (!sameItems(held, [bake, level, compiler]))
      void worker.adopt(compileStage({ level, compiler, bakeInput: bake.input, meshes: bake.meshes }));
    held = [bake, level, compiler];
    return ask(worker);
  });
}

export function stopTactics(): void {
  stops++;
  client.stop();
}
