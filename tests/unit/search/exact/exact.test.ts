import { importNavMesh, init, NavMeshQuery } from 'recast-navigation';
import { describe, expect, it } from 'vitest';
import { writeDetourSet } from '#shared/formats/detour.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { blockersOver } from '#shared/nav/nav-mesh.ts';
import { CornerLandmarks } from '#shared/search/exact/corner-landmarks.ts';
import { SightGraph } from '#shared/search/exact/sight-graph.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { areaOf, rectangle } from '../../bake/edit-scenes.ts';
import { bakeMesh, blocker, box, floor, randomYard, sceneOf } from '../../bake/scenes.ts';
import { link, linkedYard, randomAreas } from '../linked-scenes.ts';
import { isOpen, passes, type Rules } from '../oracle.ts';
import { randomQueries } from '../queries.ts';
import { BruteForce, lengthFromAbove } from './brute-force.ts';
import { checkerboard, squares } from './scenes.ts';

const EXACT = { algorithm: 'exact' };
/** In the linked yard of seed 5, a line of sight runs along an edge that rounding has dented. */
const SEEDS = [1, 5];

/** Checks the length, and that the corridor leads over open ground from end to end. */
function expectShortest(pathfinder: Pathfinder, seed: number, count: number, rules: Rules = {}): void {
  const { mesh, conditions } = pathfinder;
  const isWalkable = (polygon: number) =>
    isOpen(mesh, polygon, { ...rules, blockersOpen: true }) &&
    blockersOver(mesh, polygon).every((id) => conditions.blockers.get(id));
  const links = mesh.links.filter(({ id, traversal }) => passes(rules, [id, traversal]));
  const oracle = new BruteForce(mesh, isWalkable, links);
  let found = 0;
  for (const [from, to] of randomQueries(mesh, seed, count)) {
    const [start, goal] = [from, to].map((end) => pathfinder.nearestPoint(end, rules));
    if (!start || !goal) continue;
    const { result, corridor } = pathfinder.tracePath(from, to, { ...rules, ...EXACT });
    const expected = oracle.shortest(start, goal);
    const query = JSON.stringify([from, to, rules, result.cost, expected]);
    expect(result.status, query).toBe(expected === Infinity ? 'unreachable' : 'found');
    if (result.status !== 'found') continue;
    const steps = result.points.slice(1).map((point, index) => {
      const { position, link: taken } = result.tokens[index];
      return taken ? distance(position, point) : lengthFromAbove([position, point]);
    });
    expect(Math.abs(result.cost - expected), query).toBeLessThan(0.003);
    expect(Math.abs(steps.reduce((sum, step) => sum + step, 0) - expected), query).toBeLessThan(0.003);
    expect(corridor.every(isWalkable), query).toBe(true);
    if (links.length === 0)
      expect([corridor[0], corridor.at(-1)], query).toEqual([start.polygon, goal.polygon]);
    found++;
  }
  expect(found).toBeGreaterThan(0);
}

describe.each(SEEDS)('against a brute-force visibility graph, seed %d', { timeout: 120_000 }, (seed) => {
  it('in a yard with a deck, as its crates come and go', async () => {
    const pathfinder = new Pathfinder(await bakeMesh(randomYard(seed)));
    const random = seededRandom(seed);
    for (let round = 0; round < 3; round++) {
      expectShortest(pathfinder, seed + round, 50);
      for (const id of pathfinder.mesh.blockerIds) pathfinder.conditions.setBlockerOpen(id, random() < 0.5);
    }
  });

  it('with links, areas and filters', async () => {
    const pathfinder = new Pathfinder(await bakeMesh({ ...linkedYard(seed), areas: randomAreas(seed) }));
    for (const rules of [{}, { exclude: ['mud', 'jump'] }]) expectShortest(pathfinder, seed, 40, rules);
  });

  it('among pinch points and corners in line', async () => {
    const pathfinder = new Pathfinder(await bakeMesh(checkerboard(seed)));
    for (const rules of [{}, { exclude: ['mud'] }, { include: ['road'] }])
      expectShortest(pathfinder, seed, 80, rules);
  });

  it('among corners that rounding has put out of line', async () => {
    expectShortest(new Pathfinder(await bakeMesh(checkerboard(seed, 7 + 11 * seed))), seed, 80, {
      exclude: ['mud'],
    });
    expectShortest(
      new Pathfinder(await bakeMesh(checkerboard(seed, 7 + 11 * seed, [900, 0, -700]))),
      seed,
      80,
    );
  });
});

describe('the exact search', async () => {
  const mesh = await bakeMesh(randomYard(5));
  const pathfinder = new Pathfinder(mesh);
  const queries = randomQueries(mesh, 5, 120).filter(
    ([from, to]) => pathfinder.findPath(from, to).status === 'found',
  );

  it('is never longer than the default search or Detour, and sometimes shorter', async () => {
    await init();
    const detour = new NavMeshQuery(importNavMesh(writeDetourSet(mesh)).navMesh);
    const vector = ([x, y, z]: Vec3) => ({ x, y, z });
    const savings = queries.flatMap(([from, to]) => {
      const { cost, points } = pathfinder.findPath(from, to, EXACT);
      const theirs = detour.computePath(vector(from), vector(to)).path.map(({ x, y, z }): Vec3 => [x, y, z]);
      const arrives =
        theirs.length > 0 && distance(theirs[theirs.length - 1], points[points.length - 1]) < 0.2;
      const others = [pathfinder.findPath(from, to).points, ...(arrives ? [theirs] : [])];
      return others.map((other) => lengthFromAbove(other) - cost);
    });
    expect(savings.length).toBeGreaterThan(1.8 * queries.length);
    expect(Math.min(...savings)).toBeGreaterThan(-0.002);
    expect(Math.max(...savings)).toBeGreaterThan(0.1);
  });

  it('gives the same result in slices, with other queries between them', () => {
    for (const [index, [from, to]] of queries.entries()) {
      const search = pathfinder.beginSearch(from, to, EXACT);
      let result = search.advance(0);
      while (!result) {
        pathfinder.findPath(...queries[(index + 1) % queries.length], EXACT);
        result = search.advance(1 + (index % 3));
      }
      expect(result).toEqual(pathfinder.findPath(from, to, EXACT));
    }
  });

  it('does not depend on the queries that came before', () => {
    for (const [from, to] of queries.slice(0, 12)) {
      expect(new Pathfinder({ ...mesh }).tracePath(from, to, EXACT)).toEqual(
        pathfinder.tracePath(from, to, EXACT),
      );
    }
  });

  it('traces each expansion, in order of f', () => {
    for (const [from, to] of queries) {
      const { result, trace } = pathfinder.tracePath(from, to, EXACT);
      const f = Array.from(trace.order, (visit) => trace.g[visit] + trace.h[visit]);
      expect(f).toHaveLength(result.expanded);
      expect(f.at(-1)).toBeCloseTo(result.cost, 3);
      expect(f.slice(1).every((value, index) => value > f[index] - 1e-3)).toBe(true);
    }
  });

  it('can be draped over the ground', () => {
    for (const [from, to] of queries) {
      const { result, points } = pathfinder.surfacePath(from, to, EXACT);
      expect(lengthFromAbove(points)).toBeCloseTo(result.cost, 2);
      for (const [index, point] of points.slice(1).entries()) {
        const middle = lerp(points[index], point, 0.5);
        expect(distance(pathfinder.nearestPoint(middle)?.position ?? [Infinity, 0, 0], middle)).toBeLessThan(
          0.1,
        );
      }
    }
  });

  it('ignores what ground and links cost', async () => {
    const scene = sceneOf([floor(20, 20), floor(6, 6, [20, 0, 0])], {
      areas: [areaOf('mud', rectangle(-2, -2, 2, 2), { cost: 100 })],
      links: [
        link('dear', [9, 0, 0], [18, 0, 0], { cost: 50 }),
        link('free', [-9, 0, 9], [21, 0, 2], { cost: 0 }),
      ],
    });
    const { cost, tokens } = new Pathfinder(await bakeMesh(scene)).findPath([-8, 0, 0], [20, 0, 0], EXACT);
    expect(tokens.map((token) => token.link ?? token.type)).toEqual(['move', 'dear', 'move', 'stop']);
    expect(cost).toBeCloseTo(28, 2);
  });

  it('breaks through a blocker that it is allowed to', async () => {
    const solids = [floor(20, 20), box([-4, 0, 0], [1, 3, 6]), box([4, 0, 0], [1, 3, 6])];
    const walled = new Pathfinder(
      await bakeMesh(sceneOf(solids, { blockers: [blocker('wall', [0, 0, 0], [1, 2, 22])] })),
    );
    const options = { ...EXACT, breakThrough: new Map([['wall', 5]]) };
    const { tokens, points, cost } = walled.findPath([-8, 0, 1], [8, 0, 1], options);
    expect(walled.findPath([-8, 0, 1], [8, 0, 1], EXACT).status).toBe('unreachable');
    expect(
      tokens.filter((token) => token.type === 'break').map((token) => Math.round(token.position[0])),
    ).toEqual([-1]);
    expect(lengthFromAbove(points)).toBeCloseTo(cost, 2);
  });

  it('does without landmarks where there are too many lines of sight to prepare', async () => {
    const plain = await bakeMesh(
      sceneOf([floor(30, 30), box([0, 0, 0], [1, 3, 8])], { settings: { tileSize: 256 } }),
    );
    const { position, polygon } = new Pathfinder(plain).nearestPoint([-14, 0, -14]) ?? expect.unreachable();
    const idle = { ...link('idle', position, position), fromPolygon: polygon, toPolygon: polygon };
    const crowded = { ...plain, links: Array.from({ length: 700 }, () => idle) };
    const [withLandmarks, without] = [plain, crowded].map((each) =>
      new Pathfinder(each).findPath([-8, 0, 1], [8, 0, 2], EXACT),
    );
    expect(new CornerLandmarks(new SightGraph(crowded)).partSizes[0]).toBe(0);
    expect(without.points.length).toBeGreaterThan(2);
    expect(without.points).toEqual(withLandmarks.points);
  });

  it('does not split its sight at every vertex of open ground', async () => {
    const {
      corners,
      sweep,
      rings,
      mesh: field,
    } = new SightGraph(
      await bakeMesh({ ...squares(40, () => true, 20), settings: { cellSize: 0.25, tileSize: 8 } }),
    );
    const middle =
      new Pathfinder(field).nearestPoint(rotateByYaw([20.3, 0, 20.4], 20)) ?? expect.unreachable();
    corners.place(corners.count, middle);
    sweep.run(corners.count, new Uint8Array(field.polygonCount));
    expect(sweep.cones.count).toBeGreaterThanOrEqual(field.polygonCount);
    expect(sweep.cones.count).toBeLessThan(rings.next.length);
  });
});
