// What a reader accepts has to stand up to use. Each of these throws if it does not.
import { deepStrictEqual, doesNotMatch, ok } from 'node:assert';
import { BakeTooLargeError } from '#shared/bake/bake-cost.ts';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { InputError } from '#shared/base/input-error.ts';
import { encodeText } from '#shared/base/text.ts';
import { checkLevel, type LevelCheckInput } from '#shared/checks/check-level.ts';
import { findProblems } from '#shared/checks/index.ts';
import { compileStage } from '#shared/compile/compile-stage.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { exportFiles } from '#shared/formats/export-files.ts';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import type { ImportedGeometry } from '#shared/formats/imported-geometry.ts';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import type { Random } from '#shared/geometry/random.ts';
import { pointAt } from '#shared/geometry/vec3.ts';
import type { Level } from '#shared/level/level.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import type { NavData } from '#shared/nav/nav-data.ts';
import { GridTooLargeError } from '#shared/nav/nav-grid.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { queriesOf } from '#shared/runtime/queries.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { bakeMesh, floor, inlineBaker, sceneOf } from '../unit/bake/scenes.ts';
import { below, pick } from './mutations.ts';

export const LEVEL_FILE = '/levels/a.navlevel';
// A larger level is sound, and slow by right.
const MOST_TILES = 30;
const GRID_REACH = 150;
const TICKS = 30;
const NOT_A_NUMBER = /NaN|Infinity|∞|undefined/;
const ANY_MESH = await bakeMesh(sceneOf([floor(4, 4)]));

export function exerciseGeometry(imported: ImportedGeometry): void {
  ok(imported.parts.length > 0);
  for (const { positions, indices, uvs } of imported.parts) {
    ok(positions.every(Number.isFinite), 'a coordinate is not finite');
    ok(indices.length % 3 === 0 && indices.every((index) => index < positions.length / 3), 'an index is bad');
    ok(!uvs || uvs.length / 2 === positions.length / 3, 'the texture coordinates do not match');
  }
  const geometry = [placeGeometry(imported, { file: 'a' })];
  const problems = findProblems({ geometry, otherSolids: [], agent: DEFAULT_AGENT, polygonCount: 0 });
  doesNotMatch(JSON.stringify(problems), /NaN|Infinity|∞|null|undefined/);
}

export function exerciseNavData(data: NavData, random: Random): void {
  const navigator = new Navigator(data);
  const queries = queriesOf(() => navigator);
  const { vertices } = data.meshes[0];
  if (vertices.length === 0) return;
  const [from, to] = [0, 1].map(() => pointAt(vertices, below(random, vertices.length / 3)));
  const isGridSmall =
    !!data.graphPlan?.volumes.length || vertices.every((value) => Math.abs(value) < GRID_REACH);
  const searches = [
    {},
    { algorithm: 'exact' },
    { graph: 'waypoints' },
    { graph: isGridSmall ? 'grid' : 'mesh' },
  ] as const;
  for (const options of searches) {
    try {
      const { length, points } = queries.findPath(from, to, options);
      ok([length, ...points.flat()].every(Number.isFinite), 'a path is not finite');
    } catch (error) {
      if (!(error instanceof GridTooLargeError)) throw error;
    }
  }
  queries.raycast(from, to);
  queries.moveAlongSurface(from, to);
  queries.randomPoint(from, { random });
}

export function exerciseStage(stage: Stage, random: Random): void {
  exerciseNavData(stage, random);
  const simulation = new Simulation(stage, 1);
  simulation.step([
    { do: 'enter', position: [0, 0, -4] },
    { do: 'controls', move: [0, 1], held: ['fire'] },
  ]);
  for (let tick = 1; tick < TICKS; tick++) simulation.step();
  const { positions, count } = simulation.crowd;
  ok(positions.subarray(0, 3 * count).every(Number.isFinite), 'an NPC is nowhere');
}

async function bakeIfSmall(input: BakeInput): Promise<NavMesh[] | undefined> {
  const tooMany = new AbortController();
  const onProgress = (_done: number, total: number) => total > MOST_TILES && tooMany.abort();
  try {
    return (await inlineBaker().bake(input, { onProgress, signal: tooMany.signal })).meshes;
  } catch (error) {
    if (tooMany.signal.aborted || error instanceof BakeTooLargeError) return undefined;
    throw error;
  }
}

export async function stageOfLevel(
  level: Level,
  prefabs: readonly Prefab[] = [],
): Promise<Stage | undefined> {
  const compiler = new LevelCompiler(prefabs, level.settings.seed);
  const input = compiler.bakeInput(level, []);
  const meshes = await bakeIfSmall(input);
  if (!meshes) return undefined;
  expectSoundMessages({ level, prefabs, input, meshes });
  return compileStage({ level, compiler, bakeInput: input, meshes });
}

/** What we write we must read, so a refusal is a fault here. */
function readBack<Result>(what: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error(`${what} does not load: ${String(error)}`, { cause: error });
  }
}

function expectSoundPack(data: PackData): void {
  const pack = writePack(data);
  readBack('The exported pack', () => readStage(pack, 'a.navpack'));
}

function expectSoundMessages(input: LevelCheckInput): void {
  for (const { message } of checkLevel(input)) doesNotMatch(message, NOT_A_NUMBER);
}

/** All that needs no bake: a save, the checks, and a pack of what it compiles to. */
export function exerciseDocument(level: Level, prefabs: readonly Prefab[]): void {
  const saved = writeLevel(level, LEVEL_FILE);
  const reopened = readBack('The saved level', () => readLevel(encodeText(saved), LEVEL_FILE));
  deepStrictEqual(writeLevel(reopened, LEVEL_FILE), saved);

  const compiler = new LevelCompiler(prefabs, level.settings.seed);
  const input = compiler.bakeInput(level, []);
  expectSoundMessages({ level, prefabs, input, meshes: [] });
  const meshes = level.settings.agents.map(({ id }) => ({ ...ANY_MESH, agent: { ...ANY_MESH.agent, id } }));
  expectSoundPack({ meshes, markup: compiler.markup(level), scenario: compiler.scenario(level) });
}

export async function exerciseLevel(level: Level, prefabs: readonly Prefab[], random: Random): Promise<void> {
  const stage = await stageOfLevel(level, prefabs);
  if (!stage || stage.meshes[0].polygonCount === 0) return;
  exerciseStage(stage, random);
  try {
    const { id: format, extension } = pick(random, EXPORTERS);
    exportFiles(stage, { file: `a${extension}`, format });
    expectSoundPack(stage);
  } catch (error) {
    if (!(error instanceof InputError || error instanceof GridTooLargeError)) throw error;
  }
}
