import { describe, expect, it } from 'vitest';
import { planArea } from '#shared/geometry/convex.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { blockersOver, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { surfaceHeight } from '#shared/nav/surface-height.ts';
import {
  areaOf,
  areaWhere,
  atHeight,
  cutOf,
  expectSoundPolygons,
  type Footprint,
  groundFinder,
  holds,
  perimeterOf,
  randomStar,
  rectangle,
  wallLength,
} from './edit-scenes.ts';
import { bakeMesh, blocker, faces, floor, inlineBaker, randomYard, sceneOf, terrain } from './scenes.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];
const TWINS = [DEFAULT_AGENT, { ...DEFAULT_AGENT, id: 'twin' }];

function areaIdsAt(mesh: NavMesh, points: readonly Vec3[]): (string | undefined)[][] {
  const groundAt = groundFinder(mesh);
  return points.map((point) => groundAt(point).map((polygon) => mesh.areas[mesh.polygonAreas[polygon]]?.id));
}

describe('areas', () => {
  it.each(SEEDS)(
    'follow their outlines, the later on top, and leave the ground whole (seed %d)',
    async (seed) => {
      const random = seededRandom(seed);
      const yard = randomYard(seed);
      const areas = Array.from({ length: 25 }, (_, index) =>
        areaOf(`area-${index}`, randomStar(random, 16, 7)),
      );
      const [bare, mesh] = [await bakeMesh(yard), await bakeMesh({ ...yard, areas })];
      expectSoundPolygons(mesh);
      expect(mesh.zoneCount).toBe(bare.zoneCount);
      expect(areaWhere(mesh)).toBeCloseTo(areaWhere(bare), 1);
      expect(wallLength(mesh)).toBeCloseTo(wallLength(bare), 1);

      const points = Array.from({ length: 200 }, (): Vec3 => [40 * random() - 20, 0, 40 * random() - 20]);
      const bareGroundAt = groundFinder(bare);
      const expected = points.map((point) =>
        bareGroundAt(point).map(
          () => areas.findLast(({ footprint }) => holds(footprint, point[0], point[2]))?.id,
        ),
      );
      expect(areaIdsAt(mesh, points)).toEqual(expected);
    },
  );

  it('keep the heights of rolling ground', async () => {
    const hills = sceneOf([terrain(24, 24, (x, z) => Math.sin(x / 2) + Math.cos(z / 3))]);
    const random = seededRandom(1);
    const areas = SEEDS.map((id) => areaOf(`area-${id}`, randomStar(random, 20, 14), { top: 0.5 }));
    const [bare, mesh] = [await bakeMesh(hills), await bakeMesh({ ...hills, areas })];
    expect(mesh.polygonCount).toBeGreaterThan(2 * bare.polygonCount);
    expect(wallLength(mesh)).toBeCloseTo(wallLength(bare), 1);
    const heightIn = (each: NavMesh, point: Vec3): number =>
      surfaceHeight(each, groundFinder(each, 9)(point)[0], point[0], point[2]);
    for (let sample = 0; sample < 60; sample++) {
      const point: Vec3 = [1 + 22 * random(), 0, 1 + 22 * random()];
      expect(heightIn(mesh, point)).toBeCloseTo(heightIn(bare, point), 2);
    }
  });

  it('leave convex polygons far from the origin, where coordinates are coarse', async () => {
    const random = seededRandom(2);
    const far = (): Footprint => randomStar(random, 6, 9).map(([x, z]) => [x + 5000, z + 5000]);
    const areas = Array.from({ length: 80 }, (_, index) => areaOf(`area-${index}`, far()));
    const mesh = await bakeMesh(sceneOf([floor(20, 20, [5000, 0, 5000])], { areas }));
    expectSoundPolygons(mesh);
    expect(mesh.zoneCount).toBe(1);
  });

  it('are kept however small, and mark their own storey only', async () => {
    const areas = [areaOf('coin', rectangle(3, 3, 3.02, 3.02), { bottom: 2.5, top: 4.5 })];
    const mesh = await bakeMesh(
      sceneOf(
        [0, 3, 6].map((y) => floor(20, 20, [0, y, 0])),
        { areas },
      ),
    );
    expect(
      areaIdsAt(
        mesh,
        [0, 3, 6].map((y) => [3.01, y, 3.013]),
      ),
    ).toEqual([[undefined], ['coin'], [undefined]]);
    expect(areaWhere(mesh, (polygon) => mesh.polygonAreas[polygon] === 0)).toBeCloseTo(0.0004, 6);
  });

  it('share ground with blockers', async () => {
    const edits = {
      areas: [areaOf('mud', rectangle(2, 2, 9, 9))],
      blockers: [blocker('crate', [2, 0, 5], [2, 1, 2])],
    };
    const mesh = await bakeMesh(sceneOf([floor(20, 20)], edits));
    const points: Vec3[] = [
      [1.5, 0, 5.1],
      [2.5, 0, 5.1],
      [7, 0, 5.1],
    ];
    expect(areaIdsAt(mesh, points)).toEqual([[undefined], ['mud'], ['mud']]);
    expect(points.map((point) => blockersOver(mesh, groundFinder(mesh)(point)[0]))).toEqual([
      ['crate'],
      ['crate'],
      [],
    ]);
  });

  it('keep other agents a radius away, unless a later area lets them in', async () => {
    const areas = [
      areaOf('river', rectangle(2, -20, 6, 20), { agents: ['twin'] }),
      areaOf('ford', rectangle(1, 4, 7, 6)),
    ];
    const { meshes } = await inlineBaker().bake(sceneOf([floor(20, 20)], { areas, agents: TWINS }));
    const points: Vec3[] = [
      [1.59, 0, 1],
      [1.61, 0, 1],
      [4, 0, 1],
      [4, 0, 5.1],
    ];
    expect(areaIdsAt(meshes[0], points)).toEqual([[undefined], [], [], ['ford']]);
    expect(areaIdsAt(meshes[1], points)).toEqual([[undefined], [undefined], ['river'], ['ford']]);
    expect(meshes.map((mesh) => mesh.areas.map(({ id }) => id))).toEqual([['ford'], ['river', 'ford']]);
  });

  it('take no tile to restyle, and no voxels to move', async () => {
    const baker = inlineBaker();
    const input = sceneOf([floor(40, 40)], { areas: [areaOf('mud', rectangle(2, 2, 5, 5))] });
    await baker.bake(input);
    const style = { name: 'Bog', color: '#112233', cost: 9 };
    const restyled = await baker.bake({ ...input, areas: [areaOf('mud', rectangle(2, 2, 5, 5), style)] });
    expect(restyled).toMatchObject({ tilesBaked: 0, tilesEdited: 0, meshes: [{ areas: [style] }] });
    const moved = await baker.bake({ ...input, areas: [areaOf('mud', rectangle(3, 2, 6, 5))] });
    expect(moved).toMatchObject({ tilesBaked: 0, tilesEdited: 1 });
  });
});

describe('cuts', () => {
  it.each(SEEDS)('take out exactly what is drawn (seed %d)', async (seed) => {
    const ground = sceneOf([floor(30, 30), floor(30, 30, [0, 3, 0])]);
    const footprint = randomStar(seededRandom(seed), 4, 9);
    const [bare, mesh] = [await bakeMesh(ground), await bakeMesh({ ...ground, cuts: [cutOf(footprint)] })];
    expectSoundPolygons(mesh);
    expect(areaWhere(bare) - areaWhere(mesh)).toBeCloseTo(Math.abs(planArea(atHeight(footprint))), 1);
    expect(wallLength(mesh) - wallLength(bare)).toBeCloseTo(perimeterOf(atHeight(footprint)), 1);
  });

  it('divide a floor however thin, for their own agents', async () => {
    const cuts = [cutOf(rectangle(3, -20, 3.01, 20), { agents: ['twin'] })];
    const { meshes } = await inlineBaker().bake(sceneOf([floor(20, 10)], { cuts, agents: TWINS }));
    expect(meshes.map((mesh) => mesh.zoneCount)).toEqual([1, 2]);
  });

  it('end where a ramp leaves them', async () => {
    const ramp = faces([
      [0, 0, 0],
      [0, 0, 6],
      [12, 6, 6],
      [12, 6, 0],
    ]);
    const cuts = [cutOf(rectangle(-1, -1, 13, 7), { bottom: 2, top: 4 })];
    const groundAt = groundFinder(await bakeMesh(sceneOf([ramp], { cuts })));
    expect([3.8, 4.2, 7.8, 8.2].map((x) => groundAt([x, x / 2, 3.1]).length)).toEqual([1, 0, 0, 1]);
  });
});
