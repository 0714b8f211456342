import type { BakeInput, BakeSolid } from '#shared/bake/bake-input.ts';
import type { BakeApi, DrawnBake } from './bake.worker.ts';
import { WorkerClient } from './worker-client.ts';

let reportProgress: ((share: number) => void) | undefined;
/** The solids that the worker holds, with the numbers that it knows them by. */
let sent = new Map<BakeSolid, number>();
let lastNumber = 0;

const client = new WorkerClient<BakeApi>(() => {
  const worker = new Worker(new URL('./bake.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<{ progress?: number }>) => {
    if (data.progress !== undefined) reportProgress?.(data.progress);
  });
  return worker;
});

/** One at a time: wait for a bake to settle before asking for the next. */
export function bakeInWorker(input: BakeInput, onProgress: (share: number) => void): Promise<DrawnBake> {
  const held = client.isRunning ? sent : new Map<BakeSolid, number>();
  sent = new Map();
  const solids = input.solids.map((solid) => {
    const number = held.get(solid) ?? ++lastNumber;
    sent.set(solid, number);
    return held.has(solid) ? { number } : { number, solid };
  });
  reportProgress = onProgress;
  return client.call((worker) => worker.bake({ ...input, solids }));
}

/** Makes the bake under way reject. The tiles that it finished are kept. */
export function cancelWorkerBake(): void {
  if (client.isRunning) client.call((worker) => worker.cancel()).catch(() => undefined);
}

/** Ends the workers, and with them every kept tile and all their memory. */
export function discardBakeWorkers(): void {
  client.stop();
}
