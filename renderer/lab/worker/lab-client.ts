import type { Remote } from 'comlink';
import type { Level } from '#shared/level/level.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { useDocument } from '../../state/document.ts';
import { useNav } from '../../state/nav.ts';
import type { FinishedBake } from '../../workers/bake-client.ts';
import { listUpdate } from '../../workers/mirror.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import type { LabApi } from './lab.worker.ts';

/** A lab worker, which is brought up to date with the level and the last bake before each call. */
class LabClient {
  #held: { bake?: FinishedBake; level?: Level; prefabs?: readonly Prefab[] } = {};
  readonly #client = new WorkerClient<LabApi>(() => {
    this.#held = {};
    return new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
  });

  call<Result>(ask: (worker: Remote<LabApi>) => Promise<Result>): Promise<Result> {
    return this.#client.call((worker) => {
      const { bake } = useNav.getState();
      const { level, userPrefabs: prefabs } = useDocument.getState();
      const held = this.#held;
      if (bake && held.bake !== bake) void worker.adoptMeshes(bake.meshes);
      if (held.level !== level || held.prefabs !== prefabs) {
        void worker.adoptLevel(level.settings, listUpdate(held.level?.objects ?? [], level.objects), prefabs);
      }
      this.#held = { bake, level, prefabs };
      return ask(worker);
    });
  }

  stop(): void {
    this.#client.stop();
  }
}

export const searchWorker = new LabClient();
/** Its own thread, so that the path still follows the mouse while thousands of queries are sampled. */
export const heatWorker = new LabClient();
/** Draws the grid and the waypoint graph. */
export const graphWorker = new LabClient();
