import type { BakeInput } from '#shared/bake/bake-input.ts';
import type { TileStages } from '#shared/bake/tile-stages.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { BakeApi, DrawnBake } from './bake.worker.ts';
import { inputUpdate } from './mirror.ts';
import { WorkerClient } from './worker-client.ts';

export interface FinishedBake extends DrawnBake {
  readonly input: BakeInput;
}

let reportProgress: ((share: number) => void) | undefined;
/** What the worker holds. A new worker holds nothing. */
let held: BakeInput | undefined;

const client = new WorkerClient<BakeApi>(() => {
  held = undefined;
  const worker = new Worker(new URL('./bake.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<{ progress?: number }>) => {
    if (data.progress !== undefined) reportProgress?.(data.progress);
  });
  return worker;
});

/** Has the workers load while a level is still being read. */
export function warmUpBakeWorkers(): void {
  // Should they fail to start, the bake will say so.
  client.call(() => Promise.resolve()).catch(() => undefined);
}

/** One at a time: wait for a bake to settle before asking for the next. */
export function bakeInWorker(input: BakeInput, onProgress: (share: number) => void): Promise<FinishedBake> {
  reportProgress = onProgress;
  return client.call(async (worker) => {
    const update = inputUpdate(held, input);
    held = input;
    return { ...(await worker.bake(update)), input };
  });
}

/** All the triangles of `input` as one soup. */
export function collisionInWorker(input: BakeInput): Promise<TriangleSoup> {
  return client.call((worker) => worker.collision(inputUpdate(held, input)));
}

/** Of the input that was last baked. */
export function stagesInWorker(agent: string, point: Vec3): Promise<TileStages | undefined> {
  return client.call((worker) => worker.stagesAt(agent, point));
}

/** Makes the bake under way reject. The tiles that it finished are kept. */
export function cancelWorkerBake(): void {
  if (client.isRunning) client.call((worker) => worker.cancel()).catch(() => undefined);
}

/** Ends the workers, and with them every kept tile and all their memory. */
export function discardBakeWorkers(): void {
  client.stop();
}
