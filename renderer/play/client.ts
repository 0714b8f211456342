import { WorkerClient } from '../workers/worker-client.ts';
import type { PlayApi } from './play.worker.ts';

export const playClient = new WorkerClient<PlayApi>(
  () => new Worker(new URL('./play.worker.ts', import.meta.url), { type: 'module' }),
);
