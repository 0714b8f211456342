import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { blockersOver } from '#shared/nav/nav-mesh.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh, blocker, box, floor, sceneOf } from '../bake/scenes.ts';
import { clutteredYard, link } from './linked-scenes.ts';
import { cheapestCost, floodFill, isOpen, randomFilters } from './oracle.ts';
import { randomQueries } from './queries.ts';

const ALGORITHMS = ['auto', 'astar', 'dijkstra', 'weighted', 'greedy', 'bidirectional'];
const OPTIMAL = ['auto', 'astar', 'dijkstra', 'bidirectional'];

/** Metres, seen from above, by which a line on the yard's floor strays from the ground that is open now. */
function straying(pathfinder: Pathfinder, from: Vec3, to: Vec3): number {
  if (Math.max(from[1], to[1]) > 0.3) return 0;
  const strays = [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95].map((share) => {
    const sample = lerp(from, to, share);
    const [x, , z] = pathfinder.nearestPoint(sample)?.position ?? [Infinity, 0, 0];
    return Math.hypot(x - sample[0], z - sample[2]);
  });
  return Math.max(...strays);
}

describe.each([1, 2, 3])('with blockers that come and go (seed %d)', async (seed) => {
  const mesh = await bakeMesh(clutteredYard(seed));
  const filters = randomFilters(mesh, seed, 3);
  const queries = randomQueries(mesh, seed, 90);

  it('no path crosses a closed one, and reachability and costs agree with plain oracles', () => {
    const random = seededRandom(seed);
    const pathfinder = new Pathfinder(mesh);
    const statuses = new Set<string>();
    for (const [index, [from, to]] of queries.entries()) {
      const share = random();
      const open = new Set(mesh.blockerIds.filter(() => random() < share));
      const surcharges = new Map(mesh.links.map(({ id }) => [id, index % 2 === 0 ? 0 : 20 * random()]));
      for (const id of mesh.blockerIds) pathfinder.conditions.setBlockerOpen(id, open.has(id));
      for (const [id, cost] of surcharges) pathfinder.conditions.setLinkSurcharge(id, cost);
      const filter = filters[index % filters.length];
      const rules = { ...filter, open, surcharges };
      const [start, goal] = [from, to].map((end) => pathfinder.nearestPoint(end, filter));
      if (!start || !goal) continue;

      const reached = floodFill(mesh, [start.polygon], rules);
      const wrong = [...mesh.zones.keys()].filter(
        (polygon) => pathfinder.canReach(start.polygon, polygon, filter) !== reached.has(polygon),
      );
      expect(wrong).toEqual([]);
      const cheapest = cheapestCost(mesh, start, goal, rules);
      for (const algorithm of ALGORITHMS) {
        const { result, corridor } = pathfinder.tracePath(from, to, { ...filter, algorithm });
        statuses.add(result.status);
        expect(corridor.filter((polygon) => !isOpen(mesh, polygon, rules))).toEqual([]);
        expect(result.status).toBe(reached.has(goal.polygon) ? 'found' : 'unreachable');
        if (result.status !== 'found') expect(result.expanded).toBe(0);
        else if (result.expanded === 0) expect(result.cost).toBeLessThan(cheapest + 1e-6);
        else if (OPTIMAL.includes(algorithm))
          expect(Math.abs(result.cost - cheapest)).toBeLessThan(1e-3 + 2e-5 * cheapest);
        else if (algorithm !== 'greedy') expect(result.cost).toBeLessThan(1e-3 + 1.5001 * cheapest);
      }
    }
    expect([...statuses].sort()).toEqual(['found', 'unreachable']);
  });

  it('a path that breaks through is open ground all the way, if each break is done where it is told', () => {
    const breakThrough = new Map(
      mesh.blockerIds.filter((_, index) => index % 4 > 0).map((id, index) => [id, index % 3]),
    );
    let breaks = 0;
    for (const [index, [from, to]] of queries.entries()) {
      const pathfinder = new Pathfinder(mesh);
      if (index % 3 === 0)
        pathfinder.conditions.scores.add({ position: lerp(from, to, 0.5), radius: 3, amount: 8 });
      const { status, tokens } = pathfinder.findPath(from, to, {
        breakThrough,
        algorithm: ALGORITHMS[index % 6],
      });
      if (pathfinder.findPath(from, to).status === 'found') expect(status).toBe('found');
      for (const [step, token] of tokens.slice(0, -1).entries()) {
        if (token.blocker !== undefined) {
          expect([token.type, breakThrough.has(token.blocker)]).toEqual(['break', true]);
          expect(straying(pathfinder, token.position, token.position)).toBeLessThan(1e-3);
          pathfinder.conditions.setBlockerOpen(token.blocker, true);
          breaks++;
        }
        if (!token.link)
          expect(straying(pathfinder, token.position, tokens[step + 1].position)).toBeLessThan(0.1);
      }
    }
    expect(breaks).toBeGreaterThan(30);
  });

  it('a partial path ends no further from the goal than any corner that can be reached', () => {
    const pathfinder = new Pathfinder(mesh);
    let partials = 0;
    for (const [from, to] of queries) {
      const whole = pathfinder.findPath(from, to);
      const partial = pathfinder.findPath(from, to, { partial: true });
      if (whole.status === 'found') {
        expect(partial).toEqual(whole);
        continue;
      }
      partials++;
      expect(partial.status).toBe('partial');
      const reached = floodFill(mesh, [pathfinder.nearestPoint(from)?.polygon ?? -1]);
      const corners = [...reached].map((polygon) => 3 * mesh.corners[mesh.cornerStarts[polygon]]);
      const { vertices } = mesh;
      const nearest = Math.min(
        ...corners.map((at) => distance([vertices[at], vertices[at + 1], vertices[at + 2]], to)),
      );
      expect(distance(partial.points[partial.points.length - 1], to)).toBeLessThan(nearest + 0.3);
    }
    expect(partials).toBeGreaterThan(5);
  });

  it('a sliced search ends as an unbroken one does, whatever is asked meanwhile', () => {
    const pathfinder = new Pathfinder(mesh);
    const { conditions } = pathfinder;
    for (const [index, [from, to]] of queries.entries()) {
      const options = { algorithm: ALGORITHMS[index % 6], partial: index % 4 === 0 };
      conditions.scores.add({
        position: lerp(from, to, 0.5),
        radius: 4,
        amount: index % 5 === 0 ? -0.5 : 5,
        fade: 2,
      });
      const expected = pathfinder.findPath(from, to, options);
      const search = pathfinder.beginSearch(from, to, options);
      let result;
      for (let slice = 0; !result; slice++) {
        const before = search.expanded;
        result = search.advance(17);
        expect(search.expanded - before).toBeLessThanOrEqual(17);
        conditions.scores.advance(0.1);
        conditions.setLinkSurcharge(mesh.links[slice % mesh.links.length].id, slice % 7);
        if (slice < 3) pathfinder.findPath(to, from, options);
        if (slice === 2) pathfinder.beginSearch(to, from, options).advance(5);
      }
      expect(result).toEqual(expected);
    }
  });
});

describe('a wall with a gate and a long way round', async () => {
  const solids = [floor(30, 30), box([0, 0, -8], [1, 3, 14]), box([0, 0, 6], [1, 3, 10])];
  const blockers = [blocker('gate', [0, 0, 0], [1, 2, 2]), blocker('bar', [0.5, 0, 0], [1, 2, 2])];
  const mesh = await bakeMesh(sceneOf(solids, { blockers }));
  const [west, east]: Vec3[] = [
    [-6, 0, 0],
    [6, 0, 0],
  ];

  it('opens once every blocker in the way has', () => {
    const pathfinder = new Pathfinder(mesh);
    const { closed } = pathfinder;
    pathfinder.conditions.setBlockerOpen('elsewhere', true);
    expect(pathfinder.closed).toBe(closed);
    pathfinder.conditions.setBlockerOpen('gate', true);
    expect(pathfinder.findPath(west, east).length).toBeGreaterThan(25);
    pathfinder.conditions.setBlockerOpen('bar', true);
    expect(pathfinder.findPath(west, east)).toMatchObject({ length: expect.closeTo(12, 3), expanded: 0 });
    expect(blockersOver(mesh, pathfinder.locator.nearest([0, 0, 0])?.polygon ?? -1)).toContain('gate');
  });

  it('may start open, and close under a search', () => {
    const pathfinder = new Pathfinder({ ...mesh, openBlockers: ['gate', 'bar'] });
    expect(pathfinder.findPath(west, east).length).toBeCloseTo(12, 3);
    const search = pathfinder.beginSearch(west, east, { algorithm: 'dijkstra' });
    expect(search.advance(4)).toBeUndefined();
    pathfinder.conditions.setBlockerOpen('gate', false);
    const result = search.advance(Infinity);
    expect(result).toEqual(pathfinder.findPath(west, east, { algorithm: 'dijkstra' }));
    expect(result?.length).toBeGreaterThan(25);
  });

  it('is broken through only when that is cheaper, and every blocker is listed', () => {
    const pathfinder = new Pathfinder(mesh);
    const ask = (costs: Record<string, number>) =>
      pathfinder.findPath(west, east, { breakThrough: new Map(Object.entries(costs)), algorithm: 'astar' });
    const { tokens, cost } = ask({ gate: 2, bar: 3 });
    expect(tokens.map((token) => token.blocker ?? token.type)).toEqual([
      'move',
      'gate',
      'move',
      'bar',
      'move',
      'stop',
    ]);
    expect(tokens[1].position[0]).toBeCloseTo(-1, 0);
    expect(cost - ask({ gate: 0, bar: 0 }).cost).toBeCloseTo(5, 6);
    expect(ask({ gate: 20, bar: 20 }).points).toEqual(ask({}).points);
    expect(ask({ gate: 0 }).points).toEqual(ask({}).points);
    expect(() => ask({ gate: -1 })).toThrow(/"gate".*0 or more/);
  });

  it('has a jump that a surcharge puts out of use', async () => {
    const links = [link('hop', [-2, 0, -3], [2, 0, -3])];
    const pathfinder = new Pathfinder(await bakeMesh(sceneOf(solids, { blockers, links })));
    const jumps = () => pathfinder.findPath(west, east).tokens.some((token) => token.link === 'hop');
    expect(jumps()).toBe(true);
    pathfinder.conditions.setLinkSurcharge('hop', 50);
    expect(jumps()).toBe(false);
    expect(() => pathfinder.conditions.setLinkSurcharge('hop', -1)).toThrow(/"hop".*0 or more/);
  });

  it('leads as near as it can to a goal off the mesh, but only on request', () => {
    const pathfinder = new Pathfinder(mesh);
    expect(pathfinder.findPath(west, [-90, 0, 3]).status).toBe('off-mesh');
    const { status, points } = pathfinder.findPath(west, [-90, 0, 3], { partial: true });
    expect([status, points.at(-1)]).toEqual([
      'partial',
      [expect.closeTo(-14.5, 0), expect.closeTo(0, 0), expect.closeTo(3, 3)],
    ]);
  });

  it('is searched from both sides, by fronts that a trace tells apart', () => {
    const { result, trace } = new Pathfinder(mesh).tracePath(west, east, { algorithm: 'bidirectional' });
    const rootOf = (visit: number): number =>
      trace.parents[visit] < 0 ? visit : rootOf(trace.parents[visit]);
    expect(trace.order).toHaveLength(result.expanded);
    expect([...new Set(trace.order.map(rootOf))].map((root) => trace.positions[3 * root])).toEqual([-6, 6]);
  });
});
