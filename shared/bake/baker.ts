import type { Vec3 } from '../geometry/vec3.ts';
import type { Agent } from '../nav/agent.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { checkBakeCost } from './bake-cost.ts';
import type { BakeInput } from './bake-input.ts';
import { surfacesFor } from './edits/mesh-sources.ts';
import { finishMesh } from './finish-mesh.ts';
import { MeshMaker } from './mesh-maker.ts';
import { voxelSettings } from './settings.ts';
import { TileCache, type TilePlan } from './tile-cache.ts';
import type { TileStages } from './tile-stages.ts';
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
  private caches: readonly TileCache[] = [];
  private makers = new Map<string, MeshMaker>();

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
    const levels = this.caches.map((cache) => ({ cache, plans: cache.plan(input) }));
    const tiles = levels.flatMap(({ cache, plans }) =>
      Array.from(plans.values(), (plan) => ({ cache, plan })),
    );
    const pending = tiles.filter(({ plan }) => !plan.baked);
    await unlessAborted(this.bakeTiles(pending, options), options.signal);

    const made = this.makersFor(input).map((maker, index) => {
      const level = levels.find(({ cache }) => cache === agentCaches[index]);
      return maker.make(input, input.agents[index], level);
    });
    return {
      meshes: made.map(({ mesh }) => finishMesh(mesh, input)),
      tilesBaked: pending.length,
      tileCount: tiles.length,
      tilesEdited: made.reduce((sum, { tilesEdited }) => sum + tilesEdited, 0),
      ms: performance.now() - started,
    };
  }

  /**
   * Bakes the one tile under a point afresh, to show how it comes about. What the baker keeps is left alone.
   * Undefined where there is no geometry, and for an agent that is unknown or has surfaces.
   */
  async stagesAt(input: BakeInput, agentId: string, point: Vec3): Promise<TileStages | undefined> {
    const agent = input.agents.find(({ id }) => id === agentId);
    const cache = agent && cacheFor(input, agent, this.caches);
    const plan = cache?.planAt(input, point);
    if (!cache || !plan) return undefined;
    const [tile] = await this.pool.run(() => [{ ...cache.jobFor(plan), recordsStages: true }]);
    return tile.stages;
  }

  dispose(): void {
    this.pool.dispose();
    this.caches = [];
    this.makers.clear();
  }

  private makersFor({ agents }: BakeInput): MeshMaker[] {
    const makers = agents.map(({ id }) => this.makers.get(id) ?? new MeshMaker());
    this.makers = new Map(agents.map(({ id }, index) => [id, makers[index]]));
    return makers;
  }

  /** One for each agent. Caches that no agent uses are let go. */
  private cachesFor(input: BakeInput): (TileCache | undefined)[] {
    const known = [...this.caches];
    const agentCaches = input.agents.map((agent) => {
      const cache = cacheFor(input, agent, known);
      if (cache) known.push(cache);
      return cache;
    });
    this.caches = [...new Set(agentCaches)].filter((cache) => cache !== undefined);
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

/** Agents of one size share a cache, and one that has surfaces needs none. */
function cacheFor(input: BakeInput, agent: Agent, known: readonly TileCache[]): TileCache | undefined {
  if (surfacesFor(input, agent).length > 0) return undefined;
  const voxels = voxelSettings(input.settings, agent);
  checkBakeCost(input.solids, voxels);
  const key = JSON.stringify(voxels);
  return known.find((cache) => JSON.stringify(cache.settings) === key) ?? new TileCache(voxels);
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
