import { describe, expect, it, vi } from 'vitest';
import { distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { closedPolygons, NO_ZONE } from '#shared/nav/nav-mesh.ts';
import { BestFirstSearch } from '#shared/search/best-first-search.ts';
import { HEURISTICS } from '#shared/search/heuristics.ts';
import { measureSearch } from '#shared/search/measure.ts';
import type { MeshPoint } from '#shared/nav/polygon-locator.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { PortalGraph } from '#shared/search/portal-graph.ts';
import { NEVER_CLOSED } from '#shared/search/trace.ts';
import { bakeMesh, box, floor, randomYard, sceneOf, stairs, terrain } from '../bake/scenes.ts';
import { cheapestCost } from './oracle.ts';
import { randomQueries } from './queries.ts';

const SEEDS = [1, 2, 3, 4];
const yards = await Promise.all(SEEDS.map(async (seed) => new Pathfinder(await bakeMesh(randomYard(seed)))));

function snapped(pathfinder: Pathfinder, point: Vec3): MeshPoint {
  return pathfinder.nearestPoint(point) ?? expect.unreachable();
}

function distanceFromMesh(pathfinder: Pathfinder, points: readonly Vec3[]): number {
  const samples = points
    .slice(1)
    .flatMap((point, index) => [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => lerp(points[index], point, share)));
  return Math.max(...samples.map((sample) => distance(snapped(pathfinder, sample).position, sample)));
}

describe.each(SEEDS)('in random yard %d', (seed) => {
  const pathfinder = yards[seed - 1];
  const { mesh } = pathfinder;

  it('every exact search finds the cheapest route, and only when there is one', () => {
    const exact = HEURISTICS.filter((heuristic) => !heuristic.canOverestimate).map(({ id }) => ({
      algorithm: 'astar',
      heuristic: id,
    }));
    for (const [from, to] of randomQueries(mesh, seed, 80)) {
      const expected = cheapestCost(mesh, snapped(pathfinder, from), snapped(pathfinder, to));
      for (const options of [{ algorithm: 'dijkstra' }, { algorithm: 'bidirectional' }, ...exact]) {
        const { status, cost, expanded } = pathfinder.findPath(from, to, options);
        if (expected === Infinity) expect([status, expanded]).toEqual(['unreachable', 0]);
        else expect(cost).toBeCloseTo(expected, 3);
      }
    }
  });

  it('paths stay on open ground, whatever the heuristic', () => {
    for (const [index, [from, to]] of randomQueries(mesh, seed, 400).entries()) {
      const options = { heuristic: HEURISTICS[index % HEURISTICS.length].id, weight: 1 + (index % 3) };
      const { result, points } = pathfinder.surfacePath(from, to, options);
      if (result.status !== 'found') continue;
      expect([points[0], points.at(-1)]).toEqual([from, to].map((end) => snapped(pathfinder, end).position));
      expect(distanceFromMesh(pathfinder, points), JSON.stringify([from, to])).toBeLessThan(0.1);
    }
  });

  it('paths bend only at walls and blockers', () => {
    const isOpenAllRound = ([x, y, z]: Vec3): boolean =>
      Array.from({ length: 360 }, (_, degrees) => (degrees * Math.PI) / 180).every((angle) => {
        const beside: Vec3 = [x + 0.02 * Math.cos(angle), y, z + 0.02 * Math.sin(angle)];
        const [foundX, , foundZ] = snapped(pathfinder, beside).position;
        return foundX === beside[0] && foundZ === beside[2];
      });
    const corners = randomQueries(mesh, seed, 200).flatMap(([from, to]) =>
      pathfinder.findPath(from, to).points.slice(1, -1),
    );
    expect(corners.length).toBeGreaterThan(100);
    expect(corners.filter(isOpenAllRound)).toEqual([]);
  });

  it('the trace is the search', () => {
    for (const [index, [from, to]] of randomQueries(mesh, seed, 20).entries()) {
      const options = { heuristic: index % 2 === 0 ? 'euclidean' : 'landmarks', weight: 1.5 };
      const { result, trace, corridor } = pathfinder.tracePath(from, to, options);
      expect(result).toEqual(pathfinder.findPath(from, to, options));
      expect(trace.order.length).toBe(result.expanded);
      expect(corridor.filter((polygon) => mesh.zones[polygon] === NO_ZONE)).toEqual([]);
      const f = (visit: number): number => trace.g[visit] + trace.h[visit];
      for (const [step, visit] of trace.order.entries()) {
        const open = [...trace.g.keys()].filter(
          (other) => trace.openedAt[other] <= step && step < trace.closedAt[other],
        );
        expect(open).toContain(visit);
        expect(f(visit)).toBeCloseTo(Math.min(...open.map(f)), 3);
        expect(trace.parents[visit]).toBe(step === 0 ? -1 : trace.order[trace.openedAt[visit] - 1]);
      }
      if (result.expanded > 5 && options.heuristic === 'euclidean')
        expect(trace.closedAt).toContain(NEVER_CLOSED);
    }
  });

  it('an answer does not depend on the queries before it', () => {
    for (const [from, to] of randomQueries(mesh, seed, 10)) {
      expect(pathfinder.findPath(from, to)).toEqual(new Pathfinder(mesh).findPath(from, to));
    }
  });

  it('a search resumed after every expansion ends as an unbroken one does', () => {
    const graph = new PortalGraph(mesh, closedPolygons(mesh));
    const search = new BestFirstSearch(graph);
    for (const [from, to] of randomQueries(mesh, seed, 20)) {
      graph.setEnds(snapped(pathfinder, from), snapped(pathfinder, to));
      search.begin({ weight: 1 });
      let slices = 1;
      while (search.advance(1) === 'searching') slices++;
      const { status, expanded } = pathfinder.findPath(from, to, { algorithm: 'dijkstra' });
      expect(search.advance(1)).toBe(status === 'found' ? 'found' : 'exhausted');
      if (status === 'found') expect(slices).toBe(expanded);
    }
  });
});

describe('paths', () => {
  it('cross an open tiled floor in a straight line', async () => {
    const pathfinder = new Pathfinder(
      await bakeMesh(sceneOf([floor(40, 40)], { settings: { cellSize: 0.25, tileSize: 16 } })),
    );
    for (const [from, to] of randomQueries(pathfinder.mesh, 1, 500)) {
      expect(pathfinder.findPath(from, to)).toMatchObject({
        length: expect.closeTo(distance(from, to), 5),
        expanded: 0,
      });
    }
  });

  it('say how to move and where to stop', async () => {
    const pathfinder = new Pathfinder(await bakeMesh(sceneOf([floor(20, 20), box([0, 0, 0], [1, 3, 8])])));
    const { points, tokens } = pathfinder.findPath([-5, 0, 0], [5, 0, 0]);
    expect(points.length).toBeGreaterThan(2);
    expect(tokens).toEqual(
      points.map((position, index) => ({ type: index < points.length - 1 ? 'move' : 'stop', position })),
    );
    expect(pathfinder.findPath([-5, 0, 0], [-5, 0, 0])).toMatchObject({ status: 'found', length: 0 });
    expect(pathfinder.findPath([-5, 1.7, 0], [5, 0, 0]).status).toBe('found');
    expect(pathfinder.findPath([-5, 1.9, 0], [5, 0, 0]).status).toBe('off-mesh');
  });

  it('hug hills and stairs when asked to', async () => {
    const hill = new Pathfinder(
      await bakeMesh(sceneOf([terrain(20, 40, (x) => 2 * Math.sin((x * Math.PI) / 20))])),
    );
    const overHill = hill.surfacePath([1, 0.3, 3], [19, 0.3, 15]);
    expect(overHill.result.points).toHaveLength(2);
    expect(distanceFromMesh(hill, overHill.points)).toBeLessThan(0.02);

    const flight = new Pathfinder(await bakeMesh(sceneOf([floor(30, 4), ...stairs(10, 0.28)])));
    expect(distanceFromMesh(flight, flight.surfacePath([-6, 0, 0.3], [9, 2.8, -0.5]).points)).toBeLessThan(
      0.1,
    );
  });

  it('take fewer expansions the more the heuristic knows', () => {
    const queries = randomQueries(yards[0].mesh, 9, 100);
    const [blind, straight, informed] = [
      { algorithm: 'dijkstra' },
      { heuristic: 'euclidean' },
      { heuristic: 'landmarks' },
    ].map((options) =>
      queries.reduce((sum, [from, to]) => sum + yards[0].findPath(from, to, options).expanded, 0),
    );
    expect(straight).toBeLessThan(blind / 2);
    expect(informed).toBeLessThan(straight * 0.8);
  });

  it('refuse options that name nothing', () => {
    const ask = (options: object) => () => yards[0].findPath([0, 0, 0], [1, 0, 1], options);
    expect(ask({ algorithm: 'magic' })).toThrow(/"magic".*astar, dijkstra/);
    expect(ask({ heuristic: 'guess' })).toThrow(/"guess".*euclidean/);
    expect(ask({ weight: NaN })).toThrow(/weight/);
  });
});

describe('measuring', () => {
  it('sees through a timer far coarser than the search', ({ onTestFinished }) => {
    let micros = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => Math.floor(micros / 100) / 10);
    onTestFinished(() => clock.mockRestore());
    const pathfinder = new Pathfinder(yards[0].mesh);
    const result = pathfinder.findPath([0, 0, 0], [0, 0, 0]);
    pathfinder.findPath = () => {
      micros += micros === 0 ? 30_000 : 7;
      return result;
    };
    expect(measureSearch(pathfinder, [0, 0, 0], [0, 0, 0])).toBeCloseTo(7, 0);
  });
});
