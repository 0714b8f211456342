import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import { countCrowdedEdges, fitToCells } from '#shared/formats/godot/fit-to-cells.ts';
import { weldSurface } from '#shared/formats/writing/welded-surface.ts';
import { leftOf, planLength } from './plan-measures.ts';
import { edgeEnd, edgeStart } from '#shared/nav/nav-mesh.ts';
import { bakeMesh, randomYard, sceneOf, terrain } from '../bake/scenes.ts';

const outpost = readLevel(readFileSync('resources/samples/outpost.navlevel'), 'outpost.navlevel');
const hills = terrain(40, 40, (x, z) => 1.5 * Math.sin(x / 3) * Math.cos(z / 4));
const scenes = [
  ...[1, 2, 3, 4].map((seed) => ({ name: `yard ${seed}`, input: randomYard(seed) })),
  {
    name: 'the outpost, with its areas and blockers',
    input: new LevelCompiler([], 0).bakeInput(outpost, []),
  },
  { name: 'hills', input: sceneOf([hills], { settings: { cellSize: 0.2, tileSize: 24 } }) },
];

const sidesOf = ({ corners: [a, b, c] }) => [
  [a, b],
  [b, c],
  [c, a],
];

describe.each(scenes)('the welded surface of $name', ({ input }) => {
  const baked = bakeMesh(input);

  test('covers the mesh with upright triangles, no two of which claim a side', async () => {
    const mesh = await baked;
    const { vertices, faces } = weldSurface(mesh);
    const areas = faces.map(({ corners }) => leftOf(vertices, ...corners) / 2);
    expect(Math.min(...areas)).toBeGreaterThan(0);

    let meshArea = 0;
    for (let at = 0; at < mesh.detailTriangles.length; at += 3) {
      const [a, b, c] = mesh.detailTriangles.subarray(at, at + 3);
      meshArea += leftOf(vertices, a, b, c) / 2;
    }
    expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(meshArea, 1);
    expect(new Set(faces.flatMap(sidesOf).map(String)).size).toBe(3 * faces.length);
  });

  test('is open only along walls: a T-junction or a crack would add to its rim', async () => {
    const mesh = await baked;
    const { vertices, faces } = weldSurface(mesh);
    const sides = new Set(faces.flatMap(sidesOf).map(String));
    const rim = faces
      .flatMap(sidesOf)
      .filter(([a, b]) => !sides.has(String([b, a])))
      .reduce((sum, [a, b]) => sum + planLength(vertices, a, b), 0);

    let walls = 0;
    for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
      for (let edge = 0; edge < mesh.cornerStarts[polygon + 1] - mesh.cornerStarts[polygon]; edge++) {
        walls += planLength(vertices, edgeStart(mesh, polygon, edge), edgeEnd(mesh, polygon, edge));
      }
    }
    for (let at = 0; at < mesh.portalEnds.length; at += 2) {
      walls -= planLength(vertices, mesh.portalEnds[at], mesh.portalEnds[at + 1]);
    }
    expect(rim).toBeCloseTo(walls, 1);
  });

  test("fits Godot's cells with no face turned over", async () => {
    const fitted = fitToCells(weldSurface(await baked));
    expect(
      Math.min(...fitted.faces.map(({ corners }) => leftOf(fitted.vertices, ...corners))),
    ).toBeGreaterThan(0);
    expect(countCrowdedEdges(fitted)).toBe(0);
  });
});
