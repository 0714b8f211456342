import type { Ends, RouteGround, WalkApi, Way } from './walk.worker.ts';
import { WorkerClient } from './worker-client.ts';

/** What the worker holds. A new worker holds nothing. */
let held: RouteGround | undefined;

const client = new WorkerClient<WalkApi>(() => {
  held = undefined;
  return new Worker(new URL('./walk.worker.ts', import.meta.url), { type: 'module' });
});

export function walkInWorker(ground: RouteGround, legs: readonly Ends[]): Promise<Way[]> {
  return client.call((worker) => {
    if (held !== ground) void worker.adopt(ground);
    held = ground;
    return worker.walk(legs);
  });
}
