import type { Remote } from 'comlink';
import type { Problem } from '#shared/checks/problem.ts';
import type { Level, LevelObject } from '#shared/level/level.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import type { AnalysisApi } from './analysis.worker.ts';
import type { FinishedBake } from './bake-client.ts';
import { inputUpdate, listUpdate } from './mirror.ts';
import { WorkerClient } from './worker-client.ts';

/** What the worker holds. A new worker holds nothing. */
let held: { bake?: FinishedBake; objects?: readonly LevelObject[] } = {};

const client = new WorkerClient<AnalysisApi>(() => {
  held = {};
  return new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
});

/** Asks the worker something about `bake`, which is sent first if it does not have it. */
export function analyse<Result>(
  bake: FinishedBake,
  ask: (worker: Remote<AnalysisApi>) => Promise<Result>,
): Promise<Result> {
  return client.call((worker) => {
    if (held.bake !== bake) void worker.adoptBake(inputUpdate(held.bake?.input, bake.input), bake.meshes);
    held.bake = bake;
    return ask(worker);
  });
}

/** `bake` must be of `level`. */
export function checkInWorker(
  bake: FinishedBake,
  level: Level,
  prefabs: readonly Prefab[],
): Promise<Problem[]> {
  return analyse(bake, (worker) => {
    const update = listUpdate(held.objects ?? [], level.objects);
    held.objects = level.objects;
    return worker.check(level.settings, update, prefabs);
  });
}

export function stopAnalysis(): void {
  client.stop();
}
