import type { NavMesh } from '../nav/nav-mesh.ts';
import { assembleMesh } from './assemble-mesh.ts';
import { checkBakeCost } from './bake-cost.ts';
import type { BakeInput } from './bake-input.ts';
import { finishMesh } from './finish-mesh.ts';
import { voxelSettings } from './settings.ts';
import { TileCache, type TilePlan } from './tile-cache.ts';
import type { TileWorker } from './tile-worker.ts';
import { WorkerPool } from './worker-pool.ts';

export interface BakerOptions {
  /** The most workers to run at once. */
  readonly jobs: number;
  readonly startWorker: () => TileWorker;
}

export interface BakeOptions {
  readonly signal?: AbortSignal;
  /** Counts only the tiles that need baking. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface BakeResult {
  /** One for each agent, in their order. */
  readonly meshes: NavMesh[];
  readonly tilesBaked: number;
  readonly tileCount: number;
  readonly ms: number;
}

interface PendingTile {
  readonly cache: TileCache;
  readonly plan: TilePlan;
}

/** With a second request waiting, a worker never idles while its reply crosses threads. */
const REQUESTS_PER_WORKER = 2;
const MOST_TILES_PER_REQUEST = 8;
const WORKERS_STARTED_EARLY = 2;

/** Bakes levels in a pool of workers. It keeps its tiles, and bakes again only those whose sources changed. */
export class Baker {
  private readonly pool: WorkerPool;
  private caches = new Map<string, TileCache>();

  constructor({ jobs, startWorker }: BakerOptions) {
    this.pool = new WorkerPool(Math.max(1, jobs), startWorker);
  }

  /** Has the first workers load now, so that they are ready by the time that the level is. */
  warmUp(): void {
    this.pool.warmUp(WORKERS_STARTED_EARLY);
  }

  /** Rejects with the signal's reason when cancelled, and with `BakeTooLargeError` when refused. */
  async bake(input: BakeInput, options: BakeOptions = {}): Promise<BakeResult> {
    const started = performance.now();
    options.signal?.throwIfAborted();
    this.warmUp();

    const agentCaches = this.cachesFor(input);
    const plans = new Map([...new Set(agentCaches)].map((cache) => [cache, cache.plan(input)]));
    const tiles = [...plans].flatMap(([cache, ofCache]) => ofCache.map((plan) => ({ cache, plan })));
    const pending = tiles.filter(({ plan }) => !plan.baked);
    await unlessAborted(this.bakeTiles(pending, options), options.signal);

    const blockerIds = [...new Set(input.blockers.map((blocker) => blocker.id))];
    const meshes = agentCaches.map((cache, index) => {
      const baked = (plans.get(cache) ?? []).flatMap((plan) => plan.baked ?? []);
      return finishMesh(assembleMesh(baked, input.agents[index], cache.settings, blockerIds), input);
    });
    return { meshes, tilesBaked: pending.length, tileCount: tiles.length, ms: performance.now() - started };
  }

  dispose(): void {
    this.pool.dispose();
    this.caches.clear();
  }

  /** One cache an agent; agents of one size share theirs. Caches that no agent uses are let go. */
  private cachesFor({ solids, agents, settings }: BakeInput): TileCache[] {
    const kept = new Map<string, TileCache>();
    const agentCaches = agents.map((agent) => {
      const voxels = voxelSettings(settings, agent);
      checkBakeCost(solids, voxels);
      const key = JSON.stringify(voxels);
      const cache = kept.get(key) ?? this.caches.get(key) ?? new TileCache(voxels);
      kept.set(key, cache);
      return cache;
    });
    this.caches = kept;
    return agentCaches;
  }

  private async bakeTiles(
    pending: readonly PendingTile[],
    { signal, onProgress }: BakeOptions,
  ): Promise<void> {
    const laneCount = this.pool.size * REQUESTS_PER_WORKER;
    let taken = 0;
    let done = 0;
    let hasFailed = false;
    const isWanted = (): boolean => !hasFailed && !signal?.aborted;

    const runLane = async (): Promise<void> => {
      while (taken < pending.length && isWanted()) {
        // Requests shrink toward the end, so that the workers finish together.
        const size = Math.min(MOST_TILES_PER_REQUEST, Math.ceil((pending.length - taken) / (2 * laneCount)));
        const batch = pending.slice(taken, taken + size);
        taken += size;
        const baked = await this.pool.run(() => batch.map(({ cache, plan }) => cache.jobFor(plan)));
        // A plan names its own sources, so a tile that arrives after a cancel is still right for it.
        for (const [index, { plan }] of batch.entries()) plan.baked = baked[index];
        done += size;
        if (isWanted()) onProgress?.(done, pending.length);
      }
    };

    onProgress?.(0, pending.length);
    try {
      await Promise.all(Array.from({ length: laneCount }, runLane));
    } catch (error) {
      hasFailed = true;
      throw error;
    }
    signal?.throwIfAborted();
  }
}

/** Settles at once on an abort, without waiting for the tiles that are under way. */
function unlessAborted(work: Promise<void>, signal: AbortSignal | undefined): Promise<void> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    signal.addEventListener('abort', onAbort, { once: true });
    work.finally(() => signal.removeEventListener('abort', onAbort)).then(resolve, reject);
  });
}
