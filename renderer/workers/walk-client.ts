import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import type { Ends, WalkApi, Way } from './walk.worker.ts';
import { WorkerClient } from './worker-client.ts';

/** What the worker holds. A new worker holds nothing. */
let held: NavMesh | undefined;

const client = new WorkerClient<WalkApi>(() => {
  held = undefined;
  return new Worker(new URL('./walk.worker.ts', import.meta.url), { type: 'module' });
});

export function walkInWorker(mesh: NavMesh, legs: readonly Ends[]): Promise<Way[]> {
  return client.call((worker) => {
    if (held !== mesh) void worker.adopt(mesh);
    held = mesh;
    return worker.walk(legs);
  });
}
