import type { Remote } from 'comlink';
import { readAsset } from '../files/assets.ts';
import { lendReader } from '../workers/geometry-client.ts';
import { WorkerClient } from '../workers/worker-client.ts';
import type { Reader } from './library.ts';
import type { ModelApi } from './model.worker.ts';

type Method<Model> = (path: string, readFile: ReturnType<typeof lendReader>) => Promise<Model>;

/** With a worker of its own, which is ended when a level has no use for it or for the decoders that it holds. */
export function workerReader<Model>(methodOf: (worker: Remote<ModelApi>) => Method<Model>): Reader<Model> {
  const client = new WorkerClient<ModelApi>(
    () => new Worker(new URL('./model.worker.ts', import.meta.url), { type: 'module' }),
  );
  return {
    read(path, onNeed) {
      const readFile = lendReader((file) => {
        onNeed(file);
        return readAsset(file);
      });
      return client.call((worker) => methodOf(worker)(path, readFile));
    },
    rest: () => client.stop(),
  };
}
