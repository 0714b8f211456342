import { describe, expect, test } from 'vitest';
import { suggestCover } from '#shared/checks/tactics/suggest-cover.ts';
import { suggestSpawnPoints } from '#shared/checks/tactics/suggest-spawn-points.ts';
import { EXPOSURE, visibilityFrom } from '#shared/checks/tactics/visibility.ts';
import { wrapDegrees } from '#shared/geometry/angles.ts';
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { block, slab, stageOf } from '../sim/stages.ts';

const FLOOR = slab(30, 30);

describe('cover', () => {
  test('lines both sides of a low wall, facing it', async () => {
    const cover = suggestCover(await stageOf([FLOOR, block([0, 0, 0], [8, 1.1, 0.3])]));
    expect(cover.length).toBeGreaterThanOrEqual(6);
    for (const point of cover) {
      expect(point).toMatchObject({ height: 'low', peekOver: true });
      expect(Math.abs(point.rotation)).toBe(point.position[2] < 0 ? 0 : 180);
    }
  });

  test('is only at the ends of a high wall, and peeks round the near one', async () => {
    const cover = suggestCover(await stageOf([FLOOR, block([0, 0, 0], [8, 3, 0.3])]));
    const kinds = cover.map(({ position: [x, , z], height, peekLeft, peekRight, peekOver }) =>
      [Math.round(x / 3.5), Math.sign(z), height, peekLeft, peekRight, peekOver].join(' '),
    );
    expect(kinds.sort()).toEqual([
      '-1 -1 high false true false',
      '-1 1 high true false false',
      '1 -1 high true false false',
      '1 1 high false true false',
    ]);
  });

  test('follows a wall at any angle', async () => {
    const cover = suggestCover(await stageOf([FLOOR, { ...block([0, 0, 0], [8, 1.1, 0.3]), rotation: 23 }]));
    expect(new Set(cover.map(({ rotation }) => rotation))).toEqual(new Set([23, wrapDegrees(203)]));
  });

  test('names the crate that gives it, and shuns barrels, fences, kerbs, posts and ledges', async () => {
    const stage = await stageOf([
      FLOOR,
      { id: 'crate', kind: 'destructible', position: [0, 0, 0] },
      { kind: 'destructible', prefab: 'barrel', position: [6, 0, 0], size: [1.5, 1.2, 1.5] },
      { kind: 'destructible', prefab: 'fence', position: [-8, 0, 0] },
      [block([0, 0, 8], [6, 0.6, 0.3]), block([0, 0, -8], [0.3, 3, 0.3])],
    ]);
    const cover = suggestCover(stage);
    expect(cover.map(({ object }) => object)).toEqual(['crate', 'crate', 'crate', 'crate']);
    expect(new Set(cover.map(({ rotation }) => wrapDegrees(rotation)))).toEqual(new Set([0, 90, 180, -90]));
  });

  test('is not offered twice, or where no NPC can get', async () => {
    const objects = [FLOOR, block([0, 0, 0], [8, 1.1, 0.3]), block([0, 0, 8], [3, 3, 1])];
    const accepted = suggestCover(await stageOf(objects)).map((point) => ({ kind: 'cover', ...point }));
    expect(suggestCover(await stageOf([...objects, accepted]))).toEqual([]);
    expect(
      suggestCover(
        await stageOf([...objects, slab(5, 5, [40, 0, 0]), { kind: 'npc', position: [40, 0, 0] }]),
      ),
    ).toEqual([]);
  });
});

test('spawn points are reachable, spread out and out of sight', async () => {
  const stage = await stageOf([FLOOR, block([0, 0, -3], [0.5, 4, 24]), slab(10, 10, [25, 0, -5])]);
  const wish = { goal: [5, 0, 0] as Vec3, count: 6, spacing: 4, hiddenFrom: [[-8, 0, 0] as Vec3] };
  const points = suggestSpawnPoints(stage, undefined, wish).map(({ position }) => position);
  expect(points).toHaveLength(6);
  for (const point of points) {
    expect(point[0]).toBeGreaterThan(0);
    expect(point[0]).toBeLessThan(15);
    expect(point[1]).toBeLessThan(0.5);
    for (const other of points) if (other !== point) expect(distance(point, other)).toBeGreaterThan(8);
  }
  const near = suggestSpawnPoints(stage, undefined, { ...wish, radius: 4, count: 50, taken: [[5, 0, 0]] });
  expect(near.length).toBeLessThan(7);
  expect(
    suggestSpawnPoints(stage, undefined, {
      ...wish,
      hiddenFrom: [
        [-8, 0, 0],
        [8, 0, 0],
      ],
      radius: 4,
    }),
  ).toEqual([]);
});

test('a spot sees open ground, only those who stand behind a low wall, and nobody behind a high one', async () => {
  const stage = await stageOf([FLOOR, block([0, 0, 5], [4, 1.2, 0.3]), block([0, 0, -5], [4, 3, 0.3])]);
  const { points, exposure, cellSize } = visibilityFrom(stage, undefined, { position: [0, 0, 0], range: 10 });
  const at = (place: Vec3) => exposure.find((_, index) => distance(pointAt(points, index), place) < cellSize);
  expect([at([6, 0, 0]), at([0, 0, 6.3]), at([0, 0, -7]), at([12, 0, 0])]).toEqual([
    EXPOSURE.always,
    EXPOSURE.standing,
    EXPOSURE.hidden,
    undefined,
  ]);
  const cone = visibilityFrom(stage, undefined, {
    position: [0, 0, 0],
    range: 10,
    cone: { facing: 90, angle: 90 },
  });
  expect(cone.exposure.length / exposure.length).toBeCloseTo(0.25, 1);
  expect(new Set(cone.exposure)).toEqual(new Set([EXPOSURE.always]));
});
