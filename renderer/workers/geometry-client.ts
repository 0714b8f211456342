import { proxy, type ProxyMarked, transfer } from 'comlink';
import type { GeometryApi, ReadFile } from './geometry.worker.ts';
import { WorkerClient } from './worker-client.ts';

export const geometryWorker = new WorkerClient<GeometryApi>(
  () => new Worker(new URL('./geometry.worker.ts', import.meta.url), { type: 'module' }),
);

/** Lets the worker read files through this thread, which alone can reach the host. */
export function lendReader(readFile: ReadFile): ReadFile & ProxyMarked {
  return proxy(async (path: string) => {
    const bytes = await readFile(path);
    return transfer(bytes, [bytes.buffer as ArrayBuffer]);
  });
}
