import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importGeometry } from '#shared/formats/import-geometry.ts';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { EMPTY_MARKUP } from '#shared/nav/markup.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { randomPointIn } from '#shared/nav/random-point.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { loadPack } from '#shared/runtime/index.ts';
import { Pathfinder, type SearchOptions } from '#shared/search/pathfinder.ts';
import { threadBaker } from '../../../electron/cli/thread-baker.ts';
import { navwright, race, type Showing } from '../queries/contender.ts';
import { nativePeer } from '../queries/native-peer.ts';
import { navcatPeer } from '../queries/navcat-peer.ts';
import { PAIRS, reachablePairs, townPairs } from '../queries/pairs.ts';
import { recastPeer } from '../queries/recast-peer.ts';
import { mean, median, millisecondsOf, type Figure, type Suite } from '../suite.ts';
import { town, townInput } from '../town.ts';

const CORPUS = '../shared/corpus/levels';
const DEMO_LEVELS = ['dungeon', 'nav_test', 'undulating'];
const TOWN_ROUNDS = 5;
/** A round on a small level takes milliseconds, in which the engine has not finished compiling for it. */
const DEMO_ROUNDS = 41;
const EXACT = { algorithm: 'exact' };

export const querySuite: Suite = {
  name: 'query',
  title: `Paths between ${PAIRS} reachable pairs, on the same mesh`,
  async run() {
    const folder = mkdtempSync(join(tmpdir(), 'navwright-query-'));
    try {
      const mesh = await bake(town());
      const figures = await townFigures(mesh, folder);
      for (const level of DEMO_LEVELS) figures.push(...(await demoFigures(level)));
      return [...figures, ...preparationFigures(mesh)];
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

async function bake(soup: TriangleSoup): Promise<NavMesh> {
  const baker = threadBaker();
  const [mesh] = (await baker.bake(townInput(soup))).meshes;
  baker.dispose();
  return mesh;
}

async function townFigures(mesh: NavMesh, folder: string): Promise<Figure[]> {
  const pathfinder = new Pathfinder(mesh);
  const pairs = townPairs(pathfinder);
  const nativeDetour = nativePeer(mesh, folder);
  if (!nativeDetour) console.log('  Native Detour is left out: it needs g++ and librecast-dev.');
  const contenders = [
    navwright(pathfinder),
    navwright(pathfinder, { algorithm: 'astar', heuristic: 'euclidean' }),
    navwright(pathfinder, EXACT),
    await recastPeer(mesh),
    navcatPeer(mesh),
  ];
  const showings = race(nativeDetour ? [...contenders, nativeDetour] : contenders, pairs, TOWN_ROUNDS);
  const [ours, plain, exact, recast, navcat] = showings;
  const native = showings.at(contenders.length);
  return [
    timeOf('Town, default search', ours),
    timeOf('Town, A* without landmarks', plain),
    timeOf('Town, exact', exact),
    timeOf('Town, recast-navigation', recast),
    ...(native ? [timeOf('Town, native Detour', native)] : []),
    timeOf('Town, navcat', navcat),
    speedUp('Default over recast-navigation', ours, recast, 10),
    { name: 'The same, of the means', value: mean(recast.micros) / mean(ours.micros), unit: '×' },
    ...(native ? [speedUp('Default over native Detour', ours, native, 3)] : []),
    speedUp('Default over navcat', ours, navcat, 25),
    speedUp('A* without landmarks over recast-navigation', plain, recast),
    speedUp('Exact over recast-navigation', exact, recast, 4),
    lengthOf("Default path length, of Detour's", ours, recast, 100),
    lengthOf('Default path length, of the exact', ours, exact),
  ];
}

async function demoFigures(level: string): Promise<Figure[]> {
  const file = join(CORPUS, `${level}.obj`);
  if (!existsSync(file)) {
    console.log(`  ${level} is left out: there is no ${file}.`);
    return [];
  }
  const imported = await importGeometry(await readFile(file), { file, readFile, withAppearance: false });
  const pathfinder = new Pathfinder(await bake(placeGeometry(imported, { file }).solid));
  const polygons = [...pathfinder.mesh.zones.keys()];
  const pairs = reachablePairs(pathfinder, (random) =>
    randomPointIn(pathfinder.mesh, polygons, random, [0, 0, 0], Infinity),
  );
  const [ours, recast] = race([navwright(pathfinder), await recastPeer(pathfinder.mesh)], pairs, DEMO_ROUNDS);
  return [
    timeOf(`${level}, default search`, ours),
    timeOf(`${level}, recast-navigation`, recast),
    speedUp(`${level}: speed-up`, ours, recast, 2),
    lengthOf(`${level}: path length, of Detour's`, ours, recast, 100),
  ];
}

function timeOf(name: string, { micros }: Showing): Figure {
  return { name: `${name}: median`, value: median(micros), unit: 'µs' };
}

function speedUp(name: string, ours: Showing, peer: Showing, atLeast?: number): Figure {
  return { name, value: median(peer.micros) / median(ours.micros), unit: '×', atLeast };
}

function lengthOf(name: string, ours: Showing, peer: Showing, atMost?: number): Figure {
  return { name, value: (100 * mean(ours.lengths)) / mean(peer.lengths), unit: '%', atMost };
}

function preparationFigures(mesh: NavMesh): Figure[] {
  const [[from, to]] = townPairs(new Pathfinder(mesh));
  const pack = writePack({ meshes: [mesh], markup: EMPTY_MARKUP });
  const medianMs = (work: () => unknown): number =>
    median(Array.from({ length: 5 }, () => millisecondsOf(work)));
  // What is prepared is kept with the mesh, so each trial gets a mesh of its own.
  const prepared = (options?: SearchOptions): Pathfinder => {
    const pathfinder = new Pathfinder({ ...mesh });
    pathfinder.findPath(from, to, options);
    return pathfinder;
  };
  const megabytesOf = (pathfinder: Pathfinder): number => {
    const seen = new Set<unknown>();
    arrayBytes(mesh, seen);
    return arrayBytes(pathfinder, seen) / 2 ** 20;
  };
  return [
    { name: 'Preparing the default search', value: medianMs(prepared), unit: 'ms' },
    { name: 'Its arrays, beside the mesh', value: megabytesOf(prepared()), unit: 'MB' },
    { name: 'Preparing the exact search', value: medianMs(() => prepared(EXACT)), unit: 'ms' },
    { name: 'Its arrays, beside the mesh', value: megabytesOf(prepared(EXACT)), unit: 'MB' },
    {
      name: 'From the bytes of a pack to its first path',
      value: medianMs(() => loadPack(pack).findPath(from, to)),
      unit: 'ms',
    },
    { name: 'Size of the pack', value: pack.length / 1024, unit: 'kB' },
  ];
}

/** The typed arrays that can be reached from a value and have not been seen before. */
function arrayBytes(value: unknown, seen: Set<unknown>): number {
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  if (value instanceof ArrayBuffer) return value.byteLength;
  if (ArrayBuffer.isView(value)) return arrayBytes(value.buffer, seen);
  const parts: unknown[] = value instanceof Map ? [...value.values()] : Object.values(value);
  return parts.reduce((sum: number, part) => sum + arrayBytes(part, seen), 0);
}
