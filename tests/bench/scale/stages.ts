// Each stage of the work on a town, for a process of its own. They find the town in the working folder.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { checkLevel } from '#shared/checks/check-level.ts';
import { type BakedParts, compileNavData, compileStage } from '#shared/compile/compile-stage.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { writeLevel } from '#shared/compile/read-level.ts';
import { exportFiles } from '#shared/formats/export-files.ts';
import { type Random, seededRandom } from '#shared/geometry/random.ts';
import { add, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { History } from '#shared/level/history.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { type OpenedLevel, openLevel, readInput } from '../../../electron/cli/open-input.ts';
import { threadBaker } from '../../../electron/cli/thread-baker.ts';
import { median } from '../suite.ts';
import { TOWN_LEVEL } from './town-level.ts';

export interface Cost {
  /** Processor time of all threads, by the name of the work. */
  readonly ms: Readonly<Record<string, number>>;
  /** The process's peak, and that less what it held before it read the town. */
  readonly peakMegabytes: number;
  readonly megabytes: number;
}

type Timer = <Result>(name: string, work: () => Result | Promise<Result>) => Promise<Result>;

const BAKED_FILE = 'baked.v8';
const EDITS = 9;
const PATHS = 2001;
const SIMULATED_SECONDS = 10;

/** Work that is timed more than once under a name counts by its median. */
async function costOf(stage: (timed: Timer) => Promise<unknown>): Promise<Cost> {
  const megabytesBefore = process.memoryUsage.rss() / 2 ** 20;
  const times = new Map<string, number[]>();
  await stage(async (name, work) => {
    const before = process.cpuUsage();
    const result = await work();
    const { user, system } = process.cpuUsage(before);
    times.set(name, [...(times.get(name) ?? []), (user + system) / 1000]);
    return result;
  });
  const peakMegabytes = process.resourceUsage().maxRSS / 1024;
  const ms = Object.fromEntries([...times].map(([name, spent]) => [name, median(spent)]));
  return { ms, peakMegabytes, megabytes: peakMegabytes - megabytesBefore };
}

async function openTown(): Promise<OpenedLevel> {
  return openLevel(await readInput(resolve(TOWN_LEVEL)), {});
}

function bakedTown(): BakedParts {
  const parts = deserialize(readFileSync(BAKED_FILE)) as Omit<BakedParts, 'compiler'>;
  return { ...parts, compiler: new LevelCompiler([], parts.level.settings.seed) };
}

async function bakeAndEdit(timed: Timer): Promise<void> {
  const { level, compiler, geometry, bakeInput } = await openTown();
  const baker = threadBaker();
  const { meshes } = await timed('Bake', () => baker.bake(bakeInput));

  const history = new History(level, KINDS);
  const solids = geometry.map(({ solid }) => solid);
  const blocks = level.objects.filter(({ kind }) => kind === 'block');
  for (let round = 0; round < EDITS; round++) {
    const { id, position } = blocks[Math.floor((round * blocks.length) / EDITS)];
    await timed('Move a block and rebake', () => {
      history.preview((change) => change.update([id], { position: add(position as Vec3, [1, 0, 0]) }));
      history.commit('Move');
      return baker.bake(compiler.bakeInput(history.level, solids));
    });
  }
  await timed('Write the level', () => writeLevel(history.level));
  baker.dispose();
  writeFileSync(BAKED_FILE, serialize({ level, bakeInput, meshes }));
}

async function check(timed: Timer): Promise<void> {
  const { level, bakeInput: input, meshes } = bakedTown();
  await timed('Check', () => checkLevel({ level, prefabs: [], input, meshes }));
}

/** Draws corners from the zone with the most polygons, and makes no garbage that would count as the search's. */
function cornerSource(
  { zones, zoneCount, vertices, corners, cornerStarts }: NavMesh,
  random: Random,
): () => Vec3 {
  const sizes = new Uint32Array(zoneCount);
  for (const zone of zones) sizes[zone]++;
  const largest = sizes.indexOf(Math.max(...sizes));
  const polygons = zones.map((_, polygon) => polygon).filter((polygon) => zones[polygon] === largest);
  return () => pointAt(vertices, corners[cornerStarts[polygons[Math.floor(random() * polygons.length)]]]);
}

async function search(timed: Timer): Promise<void> {
  const data = compileNavData(bakedTown());
  const nextPoint = cornerSource(data.meshes[0], seededRandom(1));
  let navigator: Navigator | undefined;
  for (let path = 0; path <= PATHS; path++) {
    const [from, to] = [nextPoint(), nextPoint()];
    const { status } = await timed(path === 0 ? 'First path' : 'Median path', () =>
      (navigator ??= new Navigator(data)).graph().findPath(from, to),
    );
    if (status !== 'found') throw new Error(`A path within one zone is ${status}.`);
  }
}

async function simulate(timed: Timer): Promise<void> {
  const parts = bakedTown();
  const simulation = await timed('Start a run', () => new Simulation(compileStage(parts), 1));
  await timed(`Simulate ${SIMULATED_SECONDS} s`, () => {
    while (simulation.tick < ticksIn(SIMULATED_SECONDS)) simulation.step();
  });
}

async function exportAs(formats: readonly string[], timed: Timer): Promise<void> {
  const stage = compileStage(bakedTown());
  for (const format of formats)
    await timed(`Export ${format}`, () => exportFiles(stage, { file: 'a', format }));
}

/** In order: the bake leaves its mesh for those that follow. */
export const STAGES: Readonly<Record<string, () => Promise<Cost>>> = {
  import: () => costOf((timed) => timed('Import', openTown)),
  bake: () => costOf(bakeAndEdit),
  check: () => costOf(check),
  search: () => costOf(search),
  simulate: () => costOf(simulate),
  'export a pack': () => costOf((timed) => exportAs(['pack'], timed)),
  'export the others': () => costOf((timed) => exportAs(['detour', 'gltf', 'godot', 'json', 'obj'], timed)),
};
