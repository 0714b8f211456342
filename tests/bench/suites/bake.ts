import type { BakeSolid } from '#shared/bake/bake-input.ts';
import { soupOfPrimitives } from '#shared/geometry/primitives.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { threadBaker } from '../../../electron/cli/thread-baker.ts';
import { measurePackLoading, timeFirstPath } from '../pack-loading.ts';
import { inFreshProcess, median, type Figure, type Suite } from '../suite.ts';
import { town, townInput } from '../town.ts';

interface Cost {
  readonly wallMs: number;
  readonly cpuMs: number;
  readonly peakMegabytes: number;
  readonly polygons: number;
}

const ROUNDS = 5;
const JOBS = 2;
const MOVES = 31;

/** The agent and grid of `townInput`, with RecastDemo's other defaults, as recast-navigation takes them. */
const PEER_CONFIG = {
  cs: 0.3,
  ch: 0.2,
  tileSize: 64,
  walkableSlopeAngle: 45,
  walkableHeight: 10,
  walkableClimb: 4,
  walkableRadius: 2,
  maxEdgeLen: 40,
  maxSimplificationError: 1.3,
  minRegionArea: 8,
  mergeRegionArea: 20,
  maxVertsPerPoly: 6,
  detailSampleDist: 6,
  detailSampleMaxError: 1,
};

export const bakeSuite: Suite = {
  name: 'bake',
  title: `Baking the town from a cold start, median of ${ROUNDS}`,
  trials: { ours: bakeOurs, peer: bakePeer, firstPath: timeFirstPath },
  async run() {
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: inFreshProcess<Cost>(bakeSuite, 'ours'),
      peer: inFreshProcess<Cost>(bakeSuite, 'peer'),
    }));
    const ours = medianCost(rounds.map((round) => round.ours));
    const peer = medianCost(rounds.map((round) => round.peer));
    const rebakeMs = await medianRebakeMs();
    const pack = await measurePackLoading(ROUNDS, () => inFreshProcess<number>(bakeSuite, 'firstPath'));
    return [
      ...figuresOf('recast-navigation', peer),
      ...figuresOf(`Navwright on ${JOBS} workers`, ours, 400),
      { name: 'Speed-up in wall time', value: peer.wallMs / ours.wallMs, unit: '×', atLeast: 3 },
      { name: 'Speed-up in processor time', value: peer.cpuMs / ours.cpuMs, unit: '×' },
      { name: 'Rebake after moving one block', value: rebakeMs, unit: 'ms' },
      { name: 'Rebake, of a full bake', value: (100 * rebakeMs) / ours.wallMs, unit: '%', atMost: 5 },
      { name: 'Pack', value: pack.bytes / 1000, unit: 'kB' },
      { name: 'From the pack to its first path', value: pack.ms, unit: 'ms' },
      { name: 'From the pack, of a full bake', value: (100 * pack.ms) / ours.wallMs, unit: '%', atMost: 10 },
    ];
  },
};

function figuresOf(who: string, cost: Cost, mostMegabytes?: number): Figure[] {
  return [
    { name: `${who}: wall time`, value: cost.wallMs, unit: 'ms' },
    { name: `${who}: processor time`, value: cost.cpuMs, unit: 'ms' },
    { name: `${who}: peak memory`, value: cost.peakMegabytes, unit: 'MB', atMost: mostMegabytes },
    { name: `${who}: polygons`, value: cost.polygons, unit: '' },
  ];
}

function medianCost(costs: readonly Cost[]): Cost {
  const of = (key: keyof Cost): number => median(costs.map((cost) => cost[key]));
  return {
    wallMs: of('wallMs'),
    cpuMs: of('cpuMs'),
    peakMegabytes: of('peakMegabytes'),
    polygons: of('polygons'),
  };
}

/** `bake` returns its polygon count. */
async function costOf(bake: () => Promise<number>): Promise<Cost> {
  const started = performance.now();
  const cpuBefore = process.cpuUsage();
  const polygons = await bake();
  const { user, system } = process.cpuUsage(cpuBefore);
  const peakMegabytes = process.resourceUsage().maxRSS / 1024;
  return { wallMs: performance.now() - started, cpuMs: (user + system) / 1000, peakMegabytes, polygons };
}

async function bakeOurs(): Promise<Cost> {
  const input = townInput(town());
  const baker = threadBaker(JOBS);
  const cost = await costOf(async () => (await baker.bake(input)).meshes[0].polygonCount);
  baker.dispose();
  return cost;
}

async function bakePeer(): Promise<Cost> {
  const { positions, indices } = town();
  return costOf(async () => {
    const { init } = await import('recast-navigation');
    const { generateTiledNavMesh } = await import('recast-navigation/generators');
    await init();
    const { navMesh } = generateTiledNavMesh(positions, indices, PEER_CONFIG);
    if (!navMesh) throw new Error('recast-navigation could not bake the town.');
    const tiles = Array.from({ length: navMesh.getMaxTiles() }, (_, tile) => navMesh.getTile(tile));
    return tiles.reduce((sum, tile) => sum + (tile.header()?.polyCount() ?? 0), 0);
  });
}

/** Each move takes the block across town, so that both its old tiles and its new ones are baked. */
async function medianRebakeMs(): Promise<number> {
  const input = townInput(town());
  const random = seededRandom(1);
  const movedBlock = (): BakeSolid =>
    soupOfPrimitives([
      { shape: 'box', position: [500 * random(), -1, 500 * random()], size: [4, 4, 4], rotation: 0 },
    ]);
  const baker = threadBaker(JOBS);
  const times: number[] = [];
  for (let move = 0; move <= MOVES; move++) {
    times.push((await baker.bake({ ...input, solids: [...input.solids, movedBlock()] })).ms);
  }
  baker.dispose();
  return median(times.slice(1));
}
