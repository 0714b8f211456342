import type { Remote } from 'comlink';
import type { Model } from '../destruction/models/read-model.ts';
import { readAsset } from '../files/assets.ts';
import { lendReader } from '../workers/geometry-client.ts';
import { WorkerClient } from '../workers/worker-client.ts';
import { Library, type Reader } from './library.ts';
import type { ModelApi, TexturedRig } from './model.worker.ts';

/** With a worker of its own, which is ended when a level has no use for it or for the decoders that it holds. */
function readerOf<Read>(read: (worker: Remote<ModelApi>, path: string) => Promise<Read>): Reader<Read> {
  const client = new WorkerClient<ModelApi>(
    () => new Worker(new URL('./model.worker.ts', import.meta.url), { type: 'module' }),
  );
  return {
    read: (path) => client.call((worker) => read(worker, path)),
    rest: () => client.stop(),
  };
}

export const propModels = new Library<Model>(
  readerOf((worker, path) => worker.readModel(path, lendReader(readAsset))),
);
export const rigModels = new Library<TexturedRig>(
  readerOf((worker, path) => worker.readTexturedRig(path, lendReader(readAsset))),
);
export const LIBRARIES = [propModels, rigModels];
