import { describe, expect, it } from 'vitest';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { type Random, seededRandom } from '#shared/geometry/random.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { add, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { blockersOver, type NavMesh } from '#shared/nav/nav-mesh.ts';
import {
  areaOf,
  areaWhere,
  atHeight,
  cutOf,
  expectSoundPolygons,
  type Footprint,
  groundFinder,
  patchOf,
  randomStar,
  rectangle,
  surfaceOf,
  wallLength,
} from './edit-scenes.ts';
import { bakeMesh, blocker, faces, floor, inlineBaker, sceneOf, terrain } from './scenes.ts';

function meshOf(soups: readonly TriangleSoup[], rest: Partial<BakeInput> = {}): Promise<NavMesh> {
  return bakeMesh(sceneOf([], { surfaces: soups.map((soup) => surfaceOf(soup)), ...rest }));
}

function flat(footprint: Footprint, y = 0): TriangleSoup {
  return faces(atHeight(footprint, y));
}

/** A rectangle cut into smaller ones, so that nearly every corner lies in the middle of some edge. */
function mosaic(random: Random, [minX, minZ, maxX, maxZ]: number[], depth: number): Footprint[] {
  if (depth === 0) return [rectangle(minX, minZ, maxX, maxZ)];
  const share = 0.1 + 0.8 * random();
  const [x, z] = [minX + share * (maxX - minX), minZ + share * (maxZ - minZ)];
  const halves =
    depth % 2
      ? [
          [minX, minZ, x, maxZ],
          [x, minZ, maxX, maxZ],
        ]
      : [
          [minX, minZ, maxX, z],
          [minX, z, maxX, maxZ],
        ];
  return halves.flatMap((half) => mosaic(random, half, depth - 1));
}

describe('surfaces', () => {
  it('are the mesh as they stand, for their own agents, and need no voxels', async () => {
    const corners: Vec3[] = [
      [1.25, 0.5, 1],
      [1, 3, 7.125],
      [9, 2, 3],
    ];
    const agents = [DEFAULT_AGENT, { ...DEFAULT_AGENT, id: 'twin' }];
    const input = sceneOf([floor(20, 20)], { agents, surfaces: [surfaceOf(faces(corners), ['human'])] });
    const { meshes } = await inlineBaker().bake(input);
    expect([...meshes[0].vertices]).toEqual(corners.flat());
    expect(areaWhere(meshes[1])).toBeGreaterThan(300);
    expect((await inlineBaker().bake({ ...input, agents: [DEFAULT_AGENT] })).tileCount).toBe(0);
  });

  it.each([1, 2, 3, 4, 5, 6])(
    'join at every T-junction, in either winding, near or far (seed %d)',
    async (seed) => {
      const random = seededRandom(seed);
      const yaw = seed === 1 ? 0 : 360 * random();
      const shift: Vec3 = seed % 3 ? [0, 0, 0] : [3000, 40, -2000];
      const soups = mosaic(random, [-20, -15, 20, 15], 8).map((footprint) => {
        const corners = footprint.map(([x, z]) => add(rotateByYaw([x, x / 3, z], yaw), shift));
        return faces(random() < 0.5 ? corners : corners.toReversed());
      });
      const mesh = await meshOf(soups, { settings: seed % 2 ? {} : { tileSize: 40 } });
      expectSoundPolygons(mesh);
      expect([mesh.zoneCount, areaWhere(mesh), wallLength(mesh)]).toEqual([
        1,
        expect.closeTo(1200, 0),
        expect.closeTo(140, 1),
      ]);
    },
  );

  it('keep every vertex of uneven ground, and merge flat ground', async () => {
    const random = seededRandom(1);
    const uneven = terrain(20, 10, () => random());
    const pointsOf = (positions: Float32Array): Set<string> =>
      new Set(Array.from({ length: positions.length / 3 }, (_, vertex) => pointAt(positions, vertex).join()));
    expect(pointsOf((await meshOf([uneven])).vertices)).toEqual(pointsOf(uneven.positions));
    expect((await meshOf([terrain(20, 10, () => 0)])).polygonCount).toBeLessThan(60);
  });

  it('drop faces that are doubled, upright or without area', async () => {
    const square = atHeight(rectangle(1, 1, 5, 5));
    const junk: Vec3[][] = [
      square.toReversed(),
      [
        [1, 0, 1],
        [5, 0, 1],
        [5, 3, 1],
      ],
      [
        [2, 0, 2],
        [3, 0, 3],
        [4, 0, 4],
      ],
    ];
    const mesh = await meshOf([faces(square), faces(...junk)]);
    expect([mesh.zoneCount, areaWhere(mesh), wallLength(mesh)]).toEqual([1, 16, 16]);
  });

  it.each([
    ['a hair apart', 0.0004, 0, 1],
    ['a centimetre apart', 0.01, 0, 2],
    ['a step apart', 0, 0.3, 1],
    ['more than a step apart', 0, 0.5, 2],
  ])('are joined or not when %s', async (_, gap, rise, zoneCount) => {
    // The first pair meets on a seam between tiles.
    for (const x of [0, 7]) {
      const mesh = await meshOf([
        flat(rectangle(x - 4, 1, x, 5)),
        flat(rectangle(x + gap, 2, x + 4, 9), rise),
      ]);
      expect(mesh.zoneCount).toBe(zoneCount);
    }
  });

  it('join where they overlap in one plane', async () => {
    const mesh = await meshOf([flat(rectangle(1, 1, 5, 5)), flat(rectangle(4, 3, 8, 7))]);
    expect([mesh.zoneCount, areaWhere(mesh), wallLength(mesh)]).toEqual([
      1,
      expect.closeTo(30),
      expect.closeTo(26),
    ]);
  });

  it('take areas, cuts, patches and blockers exactly', async () => {
    const mesh = await meshOf([flat(rectangle(-10, -5, -2, 5)), flat(rectangle(2, -5, 10, 5))], {
      patches: [patchOf(atHeight(rectangle(-2, -1, 3, 1)))],
      cuts: [cutOf(rectangle(-8, -1, -6, 1))],
      areas: [areaOf('mud', rectangle(-3, 0, 3, 9))],
      blockers: [blocker('wall', [6, 0, 0], [1, 2, 12]), blocker('beam', [-4, 1.9, 0], [1, 1, 12])],
    });
    expect(mesh.zoneCount).toBe(2);
    expect(areaWhere(mesh)).toBeCloseTo(160 + 8 - 4, 4);
    expect(areaWhere(mesh, (polygon) => mesh.polygonAreas[polygon] === 0)).toBeCloseTo(5 + 4 + 5, 4);
    expect(areaWhere(mesh, (polygon) => blockersOver(mesh, polygon).length > 0)).toBeCloseTo(18, 4);
  });

  it.each([1, 2, 3, 4])('stay whole under a heap of edits (seed %d)', async (seed) => {
    const random = seededRandom(seed);
    const mesh = await meshOf([terrain(12, 12, () => 0.2 * random())], {
      areas: Array.from({ length: 20 }, (_, index) => areaOf(`area-${index}`, randomStar(random, 8, 9))),
      blockers: Array.from({ length: 20 }, (_, index) =>
        blocker(`crate-${index}`, [12 * random(), 0, 12 * random()], [1, 1, 2], 90 * random()),
      ),
    });
    expectSoundPolygons(mesh);
    expect([areaWhere(mesh), wallLength(mesh)]).toEqual([expect.closeTo(144, 1), expect.closeTo(48, 1)]);
  });

  it('get larger tiles where they would need too many', async () => {
    const mesh = await meshOf([flat(rectangle(-9000, -9000, 9000, 9000))]);
    expect(mesh.tileStarts.length).toBeLessThan(600);
    expect([mesh.zoneCount, groundFinder(mesh)([8000, 0, -7001]).length]).toEqual([1, 1]);
  });
});
