import { expect, test } from 'vitest';
import { soupOfPrimitives } from '#shared/geometry/primitives.ts';
import {
  meshOfBake,
  meshOfGeometry,
  meshOfNavmeshFile,
  soupOfMesh,
} from '#shared/level/mesh-edit/convert.ts';
import { findFacingEdges } from '#shared/level/mesh-edit/seams.ts';
import { findFlaws } from '#shared/level/mesh-edit/flaws.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { walkableArea } from '#shared/nav/mesh-area.ts';
import { bakeMesh, blocker, floor, randomYard, sceneOf, terrain } from '../bake/scenes.ts';
import { areaOf, expectEveryVertexUsed, islandsOf, perimeterOf, sheet } from './meshes.ts';

test.each([1, 2, 3, 4, 5, 6])(
  'bake %i keeps its area and its zones, with no seam between tiles',
  async (seed) => {
    const baked = await bakeMesh({ ...randomYard(seed), blockers: [] });
    const mesh = meshOfBake(baked);
    expect(baked.tileStarts.length).toBeGreaterThan(30);
    expect(areaOf(mesh)).toBeCloseTo(walkableArea(baked), 0);
    expect(islandsOf(mesh)).toBe(baked.zoneCount);
    expect(findFacingEdges(mesh, { across: 0.02, up: 0.9 })).toEqual([]);
    expect(findFlaws(mesh)).toMatchObject({ overlap: [], degenerate: [] });
    expectEveryVertexUsed(mesh);
  },
);

test('hills, whose tiles meet at different heights, become one sheet', async () => {
  const hills = terrain(40, 40, (x, z) => 1.2 * Math.sin(x / 3) * Math.cos(z / 4));
  const mesh = meshOfBake(await bakeMesh(sceneOf([hills], { settings: { tileSize: 32 } })));
  expect(islandsOf(mesh)).toBe(1);
  expect(perimeterOf(mesh)).toBeLessThan(160);
});

test('the ground under a blocker is kept', async () => {
  const bare = meshOfBake(await bakeMesh(sceneOf([floor(20, 20)])));
  const blockers = [blocker('crate', [1, 0, 1], [3, 1, 2], 30)];
  const blocked = meshOfBake(await bakeMesh(sceneOf([floor(20, 20)], { blockers })));
  expect(areaOf(blocked)).toBeCloseTo(areaOf(bare), 1);
  expect(perimeterOf(blocked)).toBeCloseTo(perimeterOf(bare), 1);
});

test('of level geometry, only the faces that the agent can walk are taken', () => {
  const soup = soupOfPrimitives([
    { shape: 'box', position: [0, 0, 0], size: [4, 1, 4], rotation: 0 },
    { shape: 'wedge', position: [10, 0, 0], size: [2, 1, 3], rotation: 0 },
    { shape: 'wedge', position: [20, 0, 0], size: [5, 2, 1], rotation: 0 },
  ]);
  expect(areaOf(meshOfGeometry([soup], DEFAULT_AGENT))).toBeCloseTo(16 + 6);
  expect(areaOf(meshOfGeometry([soup], { ...DEFAULT_AGENT, slope: 70 }))).toBeCloseTo(16 + 6 + 5);
});

test('the tiles of a navmesh file are joined, whichever way they wind', () => {
  const turnedOver = soupOfMesh(sheet(3, 3, [4, 4], [4, 0.2, 0]));
  turnedOver.indices.reverse();
  const mesh = meshOfNavmeshFile([soupOfMesh(sheet(2, 2, [4, 4])), turnedOver], DEFAULT_AGENT);
  expect(areaOf(mesh)).toBeCloseTo(32);
  expect(perimeterOf(mesh)).toBeCloseTo(24);
});
