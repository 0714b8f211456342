// Plans and assembles bakes away from the UI thread. The tiles themselves go to workers of its own.
import { expose, transfer } from 'comlink';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { Baker, type BakeResult } from '#shared/bake/baker.ts';
import type { TileReply, TileWorker } from '#shared/bake/tile-worker.ts';
import type { TileStages } from '#shared/bake/tile-stages.ts';
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { walkableArea } from '#shared/nav/mesh-area.ts';
import { drawMesh, type MeshDrawing } from '#shared/nav/mesh-drawing.ts';
import { type InputUpdate, updatedInput } from './mirror.ts';
import { ownBuffersOf, withSharedArrays } from './shared-memory.ts';
import { crashOf } from './worker-client.ts';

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
baker.warmUp();
let input: BakeInput | undefined;
let running = new AbortController();

const api = {
  async bake(update: InputUpdate): Promise<DrawnBake> {
    running = new AbortController();
    let reportedAt = performance.now();
    const onProgress = (done: number, total: number): void => {
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      self.postMessage({ progress: done / total });
    };
    input = updatedInput(input, update);
    const result = await baker.bake(input, { signal: running.signal, onProgress });
    const meshes = result.meshes.map(withSharedArrays);
    const drawings = result.meshes.map(drawMesh);
    return transfer(
      { ...result, meshes, drawings, areas: result.meshes.map(walkableArea) },
      ownBuffersOf(drawings.flatMap((drawing) => Object.values(drawing))),
    );
  },

  /** `update` leads from the input that was last baked, which stays as it is. */
  collision(update: InputUpdate): TriangleSoup {
    const soup = withSharedArrays(mergeSoups(updatedInput(input, update).solids));
    return transfer(soup, ownBuffersOf([soup.positions, soup.indices]));
  },

  async stagesAt(agent: string, point: Vec3): Promise<TileStages | undefined> {
    return input && baker.stagesAt(input, agent, point);
  },

  cancel(): void {
    running.abort(new Error('The bake was cancelled.'));
  },
};

export type BakeApi = typeof api;
expose(api);
