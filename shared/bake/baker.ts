import type { NavMesh } from '../nav/nav-mesh.ts';
import { assembleMesh } from './assemble-mesh.ts';
import { checkBakeCost } from './bake-cost.ts';
import type { BakeInput } from './bake-input.ts';
import { meshSources, surfacesFor } from './edits/mesh-sources.ts';
import { TileEditor } from './edits/tile-editor.ts';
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
  /** How many of the `tileCount` tiles of voxels had to be baked anew. */
  readonly tilesBaked: number;
  readonly tileCount: number;
  /** How many tiles had areas, cuts, patches or surfaces applied anew, which takes no voxels. */
  readonly tilesEdited: number;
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
  private editors = new Map<string, TileEditor>();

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
    const caches = new Set(agentCaches.filter((cache) => cache !== undefined));
    const plans = new Map([...caches].map((cache) => [cache, cache.plan(input)]));
    const tiles = [...plans].flatMap(([cache, ofCache]) => ofCache.map((plan) => ({ cache, plan })));
    const pending = tiles.filter(({ plan }) => !plan.baked);
    await unlessAborted(this.bakeTiles(pending, options), options.signal);

    let tilesEdited = 0;
    const editors = this.editorsFor(input);
    const meshes = input.agents.map((agent, index) => {
      const cache = agentCaches[index];
      const baked = ((cache && plans.get(cache)) ?? []).flatMap((plan) => plan.baked ?? []);
      const sources = meshSources(input, agent, baked);
      const edited = editors[index].edit(sources);
      tilesEdited += edited.editedCount;
      return finishMesh(assembleMesh(edited.tiles, input, agent, sources), input);
    });
    const ms = performance.now() - started;
    return { meshes, tilesBaked: pending.length, tileCount: tiles.length, tilesEdited, ms };
  }

  dispose(): void {
    this.pool.dispose();
    this.caches.clear();
    this.editors.clear();
  }

  /** Edits differ from agent to agent, so each has its own. */
  private editorsFor({ agents }: BakeInput): TileEditor[] {
    const editors = agents.map(({ id }) => this.editors.get(id) ?? new TileEditor());
    this.editors = new Map(agents.map(({ id }, index) => [id, editors[index]]));
    return editors;
  }

  /** Agents of one size share a cache, and one with surfaces needs none. Unused caches are let go. */
  private cachesFor(input: BakeInput): (TileCache | undefined)[] {
    const { solids, agents, settings } = input;
    const kept = new Map<string, TileCache>();
    const agentCaches = agents.map((agent) => {
      if (surfacesFor(input, agent).length > 0) return undefined;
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
