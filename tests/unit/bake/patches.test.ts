import { describe, expect, it } from 'vitest';
import type { BakeInput, BakeSolid } from '#shared/bake/bake-input.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { blockersOver, type NavMesh } from '#shared/nav/nav-mesh.ts';
import {
  areaWhere,
  atHeight,
  cutOf,
  expectSoundPolygons,
  groundFinder,
  holds,
  patchOf,
  randomStar,
  rectangle,
} from './edit-scenes.ts';
import { bakeMesh, blocker, box, faces, floor, inlineBaker, randomYard, sceneOf } from './scenes.ts';

const WEST: Vec3 = [-6, 0, 0.1];
const EAST: Vec3 = [6, 0, 0.1];
const ISLANDS = [floor(8, 8, [-6, 0, 0]), floor(8, 8, [6, 0, 0])];

function patched(
  solids: readonly BakeSolid[],
  points: readonly Vec3[],
  rest: Partial<BakeInput> = {},
): Promise<NavMesh> {
  return bakeMesh(sceneOf(solids, { patches: [patchOf(points)], ...rest }));
}

/** Both points have to be on the mesh. */
function areJoined(mesh: NavMesh, from: Vec3, to: Vec3): boolean {
  const [start, end] = [from, to].map(
    (point) => groundFinder(mesh)(point).at(0) ?? expect.unreachable(`${point.join()} is off the mesh`),
  );
  return mesh.zones[start] === mesh.zones[end];
}

describe('a patch', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
    'bridges from edge to edge at any angle, width and slope (seed %d)',
    async (seed) => {
      const random = seededRandom(seed);
      const [yaw, rise, half] = [360 * random(), 3 * random(), seed % 2 ? 0.03 : 1.5 * random()];
      const shift: Vec3 = [5 * random(), random(), 5 * random()];
      const place = (point: Vec3): Vec3 => add(rotateByYaw(point, yaw), shift);
      const [west, east] = [place([-6, 0, 0]), place([6, rise, 0])];
      const corners: Vec3[] = [
        [-2, 0, -half],
        [-2, 0, half],
        [2, rise, half],
        [2, rise + 0.05, -half],
      ];
      const settings = seed % 3 ? {} : { cellSize: 0.3, tileSize: 8 };
      const mesh = await patched([floor(8, 8, west, yaw), floor(8, 8, east, yaw)], corners.map(place), {
        settings,
      });
      expectSoundPolygons(mesh);
      expect(areJoined(mesh, west, east)).toBe(true);
      expect(mesh.zoneCount).toBe(1);
    },
  );

  it.each([1, 2, 3, 4])(
    'is walkable once over its whole outline, through walls and off the map (seed %d)',
    async (seed) => {
      const random = seededRandom(seed);
      const outline = randomStar(random, 14, 20);
      const points = outline.map(([x, z]): Vec3 => [x, 0.2 * random(), z]);
      const mesh = await bakeMesh({ ...randomYard(seed), blockers: [], patches: [patchOf(points)] });
      expectSoundPolygons(mesh);
      const samples = Array.from({ length: 1500 }, (): Vec3 => [68 * random() - 34, 0.1, 68 * random() - 34]);
      const found = samples.filter(([x, , z]) => holds(outline, x, z)).map(groundFinder(mesh, 0.11));
      expect(found.length).toBeGreaterThan(30);
      expect(found.filter((polygons) => polygons.length !== 1)).toEqual([]);
      expect(new Set(found.map(([polygon]) => mesh.zones[polygon])).size).toBe(1);
    },
  );

  it('is a mesh by itself, exactly as drawn', async () => {
    const mesh = await patched([], atHeight(rectangle(-20, -1, 20, 1), 7));
    expect([mesh.zoneCount, areaWhere(mesh)]).toEqual([1, expect.closeTo(80, 4)]);
  });

  it('joins by a pointed tip', async () => {
    const diamond: Vec3[] = [
      [-2, 0, 0],
      [0, 0, 1],
      [2, 0, 0],
      [0, 0, -1],
    ];
    expect(areJoined(await patched(ISLANDS, diamond), WEST, EAST)).toBe(true);
  });

  const doorway = (gap: number): BakeSolid[] =>
    [-1, 1].map((side) => box([0, 0, side * (3 + gap / 2)], [0.6, 4, 6]));
  it.each([
    ['a narrow door', doorway(0.5)],
    ['a low door', [...doorway(3), box([0, 0.7, 0], [0.6, 3.3, 3])]],
    ['a wall', doorway(0)],
  ])('leads through %s, drawn from face to face', async (_, walls) => {
    const solids = [floor(20, 10), ...walls];
    expect(areJoined(await bakeMesh(sceneOf(solids)), WEST, EAST)).toBe(false);
    expect(areJoined(await patched(solids, atHeight(rectangle(-0.3, -0.25, 0.3, 0.25))), WEST, EAST)).toBe(
      true,
    );
  });

  it('leads up ground that is too steep', async () => {
    const slope: Vec3[] = [
      [-1, 0, -2],
      [-1, 0, 2],
      [1, 5, 2],
      [1, 5, -2],
    ];
    const mesh = await patched([floor(8, 4, [-5, 0, 0]), floor(8, 4, [5, 5, 0]), faces(slope)], slope);
    expect(areJoined(mesh, WEST, [6, 5, 0.1])).toBe(true);
  });

  it('rises from the middle of a floor, and joins it only within a step', async () => {
    // It crosses a seam 0.7 m above the floor.
    const ramp: Vec3[] = [
      [-1.4, 0, 1],
      [-1.4, 0, 3],
      [4.6, 3, 3],
      [4.6, 3, 1],
    ];
    const mesh = await patched([floor(20, 10)], ramp);
    expect(areJoined(mesh, [4, 0, 2.1], [4, 2.7, 2.1])).toBe(true);
    const cuts = [cutOf(rectangle(-2, 0, -0.3, 4))];
    expect(areJoined(await patched([floor(20, 10)], ramp, { cuts }), [4, 0, 2.1], [4, 2.7, 2.1])).toBe(false);
  });

  it.each([
    ['a thin wall that it is drawn up to', [floor(20, 10), box([0.01, 0, 0], [0.02, 2.5, 12])], 0],
    ['a gap that it stops short of', [floor(8, 8, [-6, 0, 0]), floor(8, 8, [4.27, 0, 0])], -0.05],
  ])('does not lead across %s', async (_, solids, end) => {
    expect(areJoined(await patched(solids, atHeight(rectangle(-3, -1, end, 1))), WEST, EAST)).toBe(false);
  });

  it('gives way to cuts and blockers, and serves its own agents only', async () => {
    const bridge = atHeight(rectangle(-3, -1, 3, 1));
    expect(
      areJoined(await patched(ISLANDS, bridge, { cuts: [cutOf(rectangle(1, -2, 1.1, 2))] }), WEST, EAST),
    ).toBe(false);

    const gated = await patched(ISLANDS, bridge, { blockers: [blocker('gate', [0, 0, 0], [0.2, 2, 1.4])] });
    expect(areJoined(gated, WEST, EAST)).toBe(false);
    expect(blockersOver(gated, groundFinder(gated)([0.49, 0, 0.1])[0])).toEqual(['gate']);

    const agents = [DEFAULT_AGENT, { ...DEFAULT_AGENT, id: 'twin' }];
    const { meshes } = await inlineBaker().bake(
      sceneOf(ISLANDS, { agents, patches: [patchOf(bridge, ['twin'])] }),
    );
    expect(meshes.map((mesh) => mesh.zoneCount)).toEqual([2, 1]);
  });

  it.each<[string, Vec3[]]>([
    [
      'a line',
      [
        [0, 0, 0],
        [1, 0, 1],
        [2, 0, 2],
      ],
    ],
    [
      'a point',
      [
        [1, 0, 1],
        [1, 0, 1],
        [1, 0, 1],
      ],
    ],
    [
      'upright',
      [
        [0, 0, 1],
        [2, 0, 1],
        [2, 2, 1],
      ],
    ],
  ])('changes nothing when it is %s', async (_, points) => {
    expect(await patched(ISLANDS, points)).toEqual(await bakeMesh(sceneOf(ISLANDS)));
  });
});
