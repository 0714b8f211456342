import { writeDetourSet } from '#shared/formats/detour.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { loadPack } from '#shared/runtime/index.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { threadBaker } from '../../../electron/cli/thread-baker.ts';
import { mean, median, millisecondsOf, type Figure, type Suite } from '../suite.ts';
import { groundHeight, town, townInput } from '../town.ts';

type Pair = readonly [from: Vec3, to: Vec3];

interface Contender {
  /** The work that is timed. */
  query(pair: Pair): unknown;
  pathOf(pair: Pair): readonly Vec3[];
}

const PAIRS = 1000;
const ROUNDS = 5;
const TOWN_SIDE = 500;

export const querySuite: Suite = {
  name: 'query',
  title: `Paths between ${PAIRS} reachable pairs in the town, on the same mesh`,
  async run() {
    const baker = threadBaker();
    const [mesh] = (await baker.bake(townInput(town()))).meshes;
    baker.dispose();

    const pathfinder = new Pathfinder(mesh);
    const pairs = reachablePairs(pathfinder);
    const contenders = [await peerOn(mesh), oursWith(pathfinder), oursWith(pathfinder, 'euclidean')];
    const [peerLength, ourLength] = contenders.map((contender) => meanLength(contender, pairs));
    const [peer, ours, plain] = microsOf(contenders, pairs);
    return [
      { name: 'recast-navigation: median', value: median(peer), unit: 'µs' },
      { name: 'Navwright: median', value: median(ours), unit: 'µs' },
      { name: 'Navwright without landmarks: median', value: median(plain), unit: 'µs' },
      { name: 'Speed-up of the median', value: median(peer) / median(ours), unit: '×', atLeast: 1.5 },
      { name: 'Speed-up of the mean', value: mean(peer) / mean(ours), unit: '×', atLeast: 1.5 },
      { name: 'Speed-up of the median without landmarks', value: median(peer) / median(plain), unit: '×' },
      { name: "Path length, of the peer's", value: (100 * ourLength) / peerLength, unit: '%', atMost: 100 },
      ...preparationFigures(mesh, pairs[0]),
    ];
  },
};

function reachablePairs(pathfinder: Pathfinder): Pair[] {
  const random = seededRandom(1);
  const { zones } = pathfinder.mesh;
  const pairs: Pair[] = [];
  while (pairs.length < PAIRS) {
    const [from, to] = [0, 1].map(() => {
      const [x, z] = [TOWN_SIDE * random(), TOWN_SIDE * random()];
      return pathfinder.nearestPoint([x, groundHeight(x, z), z]);
    });
    if (from && to && zones[from.polygon] === zones[to.polygon]) pairs.push([from.position, to.position]);
  }
  return pairs;
}

function oursWith(pathfinder: Pathfinder, heuristic?: string): Contender {
  const options = { heuristic };
  const pathOf = ([from, to]: Pair): Vec3[] => pathfinder.findPath(from, to, options).points;
  return { query: pathOf, pathOf };
}

/** With its stock limits of 2,048 nodes and 256 polygons it would stop short of many goals. */
async function peerOn(mesh: NavMesh): Promise<Contender> {
  const { init, importNavMesh, NavMeshQuery } = await import('recast-navigation');
  await init();
  const detour = new NavMeshQuery(importNavMesh(writeDetourSet(mesh)).navMesh, { maxNodes: 65_535 });
  const limits = { maxPathPolys: 1024, maxStraightPathPoints: 256 };
  const vector = ([x, y, z]: Vec3) => ({ x, y, z });
  const query = ([from, to]: Pair) => detour.computePath(vector(from), vector(to), limits).path;
  return { query, pathOf: (pair) => query(pair).map(({ x, y, z }) => [x, y, z]) };
}

/** Also makes sure that every path gets to its goal. */
function meanLength(contender: Contender, pairs: readonly Pair[]): number {
  const lengths = pairs.map((pair) => {
    const points = contender.pathOf(pair);
    const last = points.at(-1);
    if (!last || distance(last, pair[1]) > 0.5)
      throw new Error(`A path stopped short: ${JSON.stringify(pair)}`);
    return points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0);
  });
  return mean(lengths);
}

/** For each contender, the median time of each pair. They take turns, a whole round at a time. */
function microsOf(contenders: readonly Contender[], pairs: readonly Pair[]): number[][] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    contenders.map((contender) => pairs.map((pair) => 1000 * millisecondsOf(() => contender.query(pair)))),
  );
  return contenders.map((_, who) =>
    pairs.map((_pair, index) => median(rounds.map((round) => round[who][index]))),
  );
}

function preparationFigures(mesh: NavMesh, [from, to]: Pair): Figure[] {
  const pack = writePack({
    meshes: [mesh],
    markup: { waypoints: [], groups: [], npcs: [], destructibles: [], cover: [], gates: [] },
  });
  const medianMs = (work: () => unknown): number =>
    median(Array.from({ length: 9 }, () => millisecondsOf(work)));
  return [
    { name: 'Making a pathfinder', value: medianMs(() => new Pathfinder(mesh)), unit: 'ms' },
    {
      name: 'The same, with landmarks and one query',
      value: medianMs(() => new Pathfinder(mesh).findPath(from, to)),
      unit: 'ms',
    },
    {
      name: 'From the bytes of a pack to its first path',
      value: medianMs(() => loadPack(pack).findPath(from, to)),
      unit: 'ms',
    },
    { name: 'Size of the pack', value: pack.length / 1024, unit: 'kB' },
  ];
}
