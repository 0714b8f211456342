// A mesh that is made from a bake, and then stands in for it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { bareInput } from '#shared/bake/edits/bare-input.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { add } from '#shared/geometry/vec3.ts';
import { extrudeEdges } from '#shared/level/mesh-edit/add.ts';
import { combineVertices } from '#shared/level/mesh-edit/combine.ts';
import { meshOfBake, soupOfMesh } from '#shared/level/mesh-edit/convert.ts';
import { edgesOf } from '#shared/level/mesh-edit/edges.ts';
import { findFlaws } from '#shared/level/mesh-edit/flaws.ts';
import { type EditMesh, moveVertices } from '#shared/level/mesh-edit/mesh.ts';
import { removeSelection } from '#shared/level/mesh-edit/remove.ts';
import { selectedVertices, selectionOf } from '#shared/level/mesh-edit/selection.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import {
  areaOf as areaOver,
  areaWhere,
  atHeight,
  cutOf,
  patchOf,
  randomStar,
  rectangle,
  surfaceOf,
} from '../bake/edit-scenes.ts';
import { bakeMesh, floor, sceneOf } from '../bake/scenes.ts';
import { detourLength, detourOf } from '../detour/peer.ts';
import { areaOf, expectEveryVertexUsed, islandsOf, perimeterOf, SEEDS, sheet } from './meshes.ts';

const BAKE_TIME_LIMIT_MS = 60_000;
const TEN_CENTIMETRES = { across: 0.1, up: 0.1 };
const TWO_FLOORS = [floor(10, 10), floor(10, 10, [13, 0, 0])];
const seeds = [{ id: 'seed', agents: [], position: [0, 0, 0] as const }];

async function meshFrom(input: BakeInput): Promise<EditMesh> {
  return meshOfBake(await bakeMesh(bareInput(input, input.agents[0])));
}

function bakeOn(mesh: EditMesh, input: BakeInput): Promise<NavMesh> {
  return bakeMesh({ ...input, surfaces: [surfaceOf(soupOfMesh(mesh))] });
}

test('cuts, patches and areas leave no trace in the mesh', async () => {
  const edited = sceneOf(TWO_FLOORS, {
    cuts: [cutOf(rectangle(-1, -1, 1, 1))],
    patches: [patchOf(atHeight(rectangle(4, -1, 9, 1)))],
    areas: [areaOver('barred', rectangle(11, 2, 13, 4), { agents: ['another'] })],
  });
  expect(await meshFrom(edited)).toEqual(await meshFrom(sceneOf(TWO_FLOORS)));
});

test('an island that seed points prune stays out', async () => {
  expect(islandsOf(await meshFrom(sceneOf(TWO_FLOORS, { seeds })))).toBe(1);
});

test('ground that only a patch leads to is kept', async () => {
  const input = sceneOf(TWO_FLOORS, { seeds, patches: [patchOf(atHeight(rectangle(4, -1, 9, 1)))] });
  const onMesh = await bakeOn(await meshFrom(input), input);
  expect(onMesh.zoneCount).toBe(1);
  expect(areaWhere(onMesh)).toBeCloseTo(areaWhere(await bakeMesh(input)), 0);
});

test(
  'the outpost keeps its zones, and the ground that its destructibles cut off',
  async () => {
    const level = readLevel(readFileSync('resources/samples/outpost.navlevel'), 'outpost.navlevel');
    const input = new LevelCompiler([], level.settings.seed).bakeInput(level, []);
    const mesh = await meshFrom(input);
    const onMesh = await bakeOn(mesh, input);
    expect(onMesh.zoneCount).toBe((await bakeMesh(input)).zoneCount);
    expect(areaWhere(onMesh)).toBeCloseTo(areaOf(mesh), 1);
  },
  BAKE_TIME_LIMIT_MS,
);

test('a triangle that combining flattens gives way to its neighbour', () => {
  const square: EditMesh = {
    vertices: [
      [0, 0, 0],
      [0, 0, 4],
      [4, 0, 4],
      [4, 0, 0],
      [2, 0, 2],
      [1.95, 0, 2.05],
    ],
    triangles: [
      [0, 1, 5],
      [1, 2, 5],
      [0, 5, 2],
      [0, 2, 3],
    ],
  };
  const { mesh, numberOf } = combineVertices(square, TEN_CENTIMETRES);
  expect(findFlaws(mesh)).toEqual({ seam: [], overlap: [], degenerate: [] });
  expect([areaOf(mesh), perimeterOf(mesh)]).toEqual([16, 16]);
  expect(mesh.vertices[numberOf(5)]).toEqual([2, 0, 2]);
});

test.each(SEEDS)('combining flattens and folds no face beside cuts (seed %i)', async (seed) => {
  const random = seededRandom(seed);
  const cuts = ['a', 'b', 'c', 'd'].map((id) => cutOf(randomStar(random, 7, 3), { id }));
  const cut = meshOfBake(await bakeMesh(sceneOf([floor(20, 20)], { cuts, settings: { tileSize: 32 } })));
  const { mesh } = combineVertices(cut, TEN_CENTIMETRES);
  expect(findFlaws(mesh)).toMatchObject({ degenerate: [], overlap: [] });
  expect(islandsOf(mesh)).toBeLessThanOrEqual(islandsOf(cut));
  expectEveryVertexUsed(mesh);
});

test('Detour finds a path round a deleted vertex and onto extruded ground', async () => {
  const holed = removeSelection(sheet(4, 4, [8, 8]), selectionOf('vertex', [12]));
  const side = edgesOf(holed).open.filter(({ from, to }) =>
    [from, to].every((end) => holed.vertices[end][0] === 8),
  );
  const extruded = extrudeEdges(holed, side);
  const copies = selectedVertices(extruded.mesh, extruded.selection);
  const edited = moveVertices(extruded.mesh, copies, (point) => add(point, [4, 0, 0]));
  const navMesh = await bakeOn(edited, sceneOf([], { settings: { tileSize: 32 } }));
  expect(navMesh.tileStarts.length).toBeGreaterThan(2);

  // The straight line is 10 m, and runs through the hole.
  const length = detourLength(detourOf(navMesh), [1, 0, 4], [11, 0, 4]);
  expect(length).toBeGreaterThan(11);
  expect(length).toBeLessThan(13);
});
