// Plans and assembles bakes away from the UI thread. The tiles themselves go to workers of its own.
import { expose } from 'comlink';
import type { BakeInput, BakeSolid } from '#shared/bake/bake-input.ts';
import { Baker, type BakeResult } from '#shared/bake/baker.ts';
import type { TileReply, TileWorker } from '#shared/bake/tile-worker.ts';
import { walkableArea } from '#shared/nav/mesh-area.ts';
import { drawMesh, type MeshDrawing } from '#shared/nav/mesh-drawing.ts';
import { crashOf } from './worker-client.ts';

/** A solid crosses once. After that it is named by its number, so the baker sees the same object. */
export interface NumberedInput extends Omit<BakeInput, 'solids'> {
  readonly solids: readonly { readonly number: number; readonly solid?: BakeSolid }[];
}

export interface DrawnBake extends BakeResult {
  readonly drawings: MeshDrawing[];
  readonly areas: number[];
}

const MOST_JOBS = 8;
const PROGRESS_INTERVAL_MS = 80;

function startWorker(): TileWorker {
  const worker = new Worker(new URL('./tile.worker.ts', import.meta.url), { type: 'module' });
  return {
    post: (request, transfer) => worker.postMessage(request, transfer),
    listen(onReply, onCrash) {
      worker.addEventListener('message', (event: MessageEvent<TileReply>) => onReply(event.data));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        onCrash(crashOf(event));
      });
    },
    terminate: () => worker.terminate(),
  };
}

const baker = new Baker({ jobs: Math.min(navigator.hardwareConcurrency, MOST_JOBS), startWorker });
let knownSolids = new Map<number, BakeSolid>();
let running = new AbortController();

function adoptSolids({ solids }: NumberedInput): BakeSolid[] {
  const previous = knownSolids;
  knownSolids = new Map();
  return solids.map(({ number, solid = previous.get(number) }) => {
    if (!solid) throw new Error('The bake lost track of a solid. Bake again.');
    knownSolids.set(number, solid);
    return solid;
  });
}

const api = {
  async bake(input: NumberedInput): Promise<DrawnBake> {
    running = new AbortController();
    let reportedAt = performance.now();
    const onProgress = (done: number, total: number): void => {
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      self.postMessage({ progress: done / total });
    };
    const solids = adoptSolids(input);
    const result = await baker.bake({ ...input, solids }, { signal: running.signal, onProgress });
    return { ...result, drawings: result.meshes.map(drawMesh), areas: result.meshes.map(walkableArea) };
  },

  cancel(): void {
    running.abort(new Error('The bake was cancelled.'));
  },
};

export type BakeApi = typeof api;
expose(api);
