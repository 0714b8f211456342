import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Baker } from '#shared/bake/baker.ts';
import type { TileWorker } from '#shared/bake/tile-worker.ts';

/** Beyond this, the thread that hands out tiles cannot keep up, and each worker still costs its memory. */
const MOST_DEFAULT_JOBS = 8;

/** The build puts it beside every bundle that this file is part of. */
const WORKER_FILE = 'bake-worker.js';

/** A baker on worker threads. They keep the process alive until it is disposed of. */
export function threadBaker(jobs = Math.min(MOST_DEFAULT_JOBS, availableParallelism())): Baker {
  return new Baker({ jobs, startWorker });
}

function startWorker(): TileWorker {
  const worker = new Worker(new URL(WORKER_FILE, import.meta.url));
  return {
    post: (request, transfer) => worker.postMessage(request, transfer),
    listen(onReply, onCrash): void {
      worker.on('message', onReply);
      worker.on('error', onCrash);
      worker.on('exit', (status) => onCrash(new Error(`it ended with status ${status}.`)));
    },
    terminate: () => void worker.terminate(),
  };
}
