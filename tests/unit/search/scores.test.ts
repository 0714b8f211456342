import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import type { ScoreLayer } from '#shared/search/score-layer.ts';
import { bakeMesh, box, floor, randomYard, sceneOf } from '../bake/scenes.ts';
import { randomQueries } from './queries.ts';

function samplesOf(points: readonly Vec3[]): { point: Vec3; metres: number }[] {
  return points.slice(1).flatMap((to, index) => {
    const metres = distance(points[index], to);
    const count = Math.ceil(metres / 0.1);
    return Array.from({ length: count }, (_, step) => ({
      point: lerp(points[index], to, (step + 0.5) / count),
      metres: metres / count,
    }));
  });
}

const sampledCost = (scores: ScoreLayer, points: readonly Vec3[]): number =>
  samplesOf(points).reduce((sum, { point, metres }) => sum + metres * scores.factorAt(point), 0);

const nearestPass = (points: readonly Vec3[], place: Vec3): number =>
  Math.min(...samplesOf(points).map(({ point }) => distance(point, place)));

describe.each([16, 256])('on an open floor with tiles of %d cells', async (tileSize) => {
  const mesh = await bakeMesh(
    sceneOf([floor(40, 40, [21, 0, 21])], { settings: { cellSize: 0.25, tileSize } }),
  );

  it('a path bends closely round a fire, wherever that is', () => {
    const pathfinder = new Pathfinder(mesh);
    const random = seededRandom(1);
    for (const [from, to] of randomQueries(mesh, 1, 150).filter((ends) => distance(...ends) > 10)) {
      const position = lerp(from, to, 0.3 + 0.4 * random());
      pathfinder.conditions.scores.add({ id: 'fire', position, radius: 2, amount: 30 });
      const { points, length } = pathfinder.findPath(from, to);
      expect(nearestPass(points, position)).toBeGreaterThan(1.85);
      expect(length).toBeLessThan(distance(from, to) + 2);
    }
  });

  it('it straightens as the score fades, and a score out of its way costs no search', () => {
    const pathfinder = new Pathfinder(mesh);
    const { scores } = pathfinder.conditions;
    const ask = () => pathfinder.findPath([5, 0, 20], [35, 0, 20]);
    scores.add({ position: [20, 0, 20], radius: 3, amount: 10, fade: 4 });
    scores.add({ position: [20, 0, 30], radius: 3, amount: 10 });
    expect(ask().points.length).toBeGreaterThan(2);
    scores.advance(4);
    expect(ask()).toMatchObject({ length: expect.closeTo(30, 3), expanded: 0 });
  });

  it('a well-trodden way draws it in', () => {
    const pathfinder = new Pathfinder(mesh);
    for (let x = 8; x <= 32; x += 2)
      pathfinder.conditions.scores.add({ position: [x, 0, 23], radius: 2.5, amount: -0.6 });
    expect(nearestPass(pathfinder.findPath([5, 0, 20], [35, 0, 20]).points, [20, 0, 23])).toBeLessThan(0.7);
  });
});

describe('between two doors', async () => {
  const withDoor = (width: number) =>
    bakeMesh(
      sceneOf([
        floor(30, 40),
        box([0, 0, -10 - width / 2], [1, 3, 20]),
        box([0, 0, 7 + width / 4], [1, 3, 14 - width / 2]),
      ]),
    );
  const fire = { position: [0, 0, 0] as Vec3, radius: 2, amount: 40 };

  it.each([
    [2.5, 'the far one, if the fire fills the near one', 30, 45],
    [9, 'the near one, if there is room beside the fire', 16, 18],
  ])('%d m wide: a path takes %s', async (width, _, least, most) => {
    const pathfinder = new Pathfinder(await withDoor(width));
    pathfinder.conditions.scores.add(fire);
    const { points, length } = pathfinder.findPath([-8, 0, 0], [8, 0, 0]);
    expect(nearestPass(points, fire.position)).toBeGreaterThan(1.85);
    expect(length).toBeGreaterThan(least);
    expect(length).toBeLessThan(most);
  });
});

describe.each([1, 2])('among random scores (seed %d)', async (seed) => {
  const mesh = await bakeMesh(randomYard(seed));
  const random = seededRandom(seed);
  const pathfinder = new Pathfinder(mesh);
  const { scores } = pathfinder.conditions;
  for (let index = 0; index < 20; index++) {
    const amount = seed === 2 && index % 3 === 0 ? -random() : 15 * random();
    scores.add({ position: [36 * random() - 18, 0, 36 * random() - 18], radius: 1 + 3 * random(), amount });
  }
  const queries = randomQueries(mesh, seed, 120);

  it('the heuristics stay admissible', () => {
    for (const [from, to] of queries) {
      const { cost } = pathfinder.findPath(from, to, { algorithm: 'dijkstra' });
      expect(pathfinder.findPath(from, to).cost).toBeLessThan(cost + 0.005);
      for (const heuristic of ['euclidean', 'landmarks'])
        expect(pathfinder.findPath(from, to, { algorithm: 'astar', heuristic }).cost).toBeCloseTo(cost, 2);
    }
  });

  it('paths stay on the mesh, and cost far less than those that ignore the scores', () => {
    const heedless = new Pathfinder(mesh);
    const ratios: number[] = [];
    for (const [from, to] of queries) {
      const { points } = pathfinder.surfacePath(from, to);
      if (points.length === 0 || distance(from, to) < 1) continue;
      const strays = samplesOf(points).filter(
        ({ point }) => distance(pathfinder.nearestPoint(point)?.position ?? [Infinity, 0, 0], point) > 0.15,
      );
      expect(strays).toEqual([]);
      ratios.push(sampledCost(scores, points) / sampledCost(scores, heedless.surfacePath(from, to).points));
    }
    // The search judges by portal midpoints, so now and then it avoids a way that would have been fine.
    expect(ratios.filter((ratio) => ratio > 1.02).length).toBeLessThan(0.04 * ratios.length);
    expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(0.85);
  });
});

it('a score that is not made of numbers is refused', async () => {
  const { scores } = new Pathfinder(await bakeMesh(sceneOf([floor(6, 6)]))).conditions;
  expect(() => scores.add({ position: [0, NaN, 0], radius: 1, amount: 1 })).toThrow(/finite/);
});
