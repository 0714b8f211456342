import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { algorithmsOn } from '#shared/search/graph-choices.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { PointTree } from '#shared/search/nodes/point-tree.ts';
import { block, slab, stageOf, wallWithDoorway } from '../sim/stages.ts';
import { cheapestCosts, findInSlices, openSteps } from './oracle.ts';

const navigatorOf = async (...parts: Parameters<typeof stageOf>) => new Navigator(await stageOf(...parts));
const waypoint = (id: string, x: number, z: number, fields = {}) => ({
  kind: 'waypoint',
  id,
  position: [x, 0, z],
  ...fields,
});
const byHand = (...connections: string[]) => ({ autoConnect: false, connections });
const planOf = (points: readonly Vec3[]) => points.map(([x, , z]) => [Math.round(x), Math.round(z)]);
const WEST: Vec3 = [-6, 0, 6];
const EAST: Vec3 = [6, 0, 6];

describe('the waypoint graph', () => {
  it('connects where one can walk straight, and is shut by a gate', async () => {
    const gate = { kind: 'gate', id: 'door', position: [0, 0, 0], size: [0.2, 3, 2], open: true };
    const navigator = await navigatorOf([
      slab(20, 20),
      wallWithDoorway(20, 2),
      gate,
      waypoint('a', -3, 0),
      waypoint('b', 3, 0),
    ]);
    const graph = navigator.graph('waypoints');
    expect(planOf(graph.findPath(WEST, EAST).points)).toEqual([
      [-6, 6],
      [-3, 0],
      [3, 0],
      [6, 6],
    ]);
    navigator.conditions.setBlockerOpen('door', false);
    expect(graph.findPath(WEST, EAST)).toMatchObject({ status: 'unreachable', expanded: 0 });
    expect(planOf(graph.findPath(WEST, EAST, { partial: true }).points).at(-1)).toEqual([-3, 0]);
  });

  it.each(['waypoints', 'grid'] as const)('lets no score weigh on a link, on the %s', async (id) => {
    const link = { kind: 'link', from: [-5, 0, 0], to: [5, 0, 0], traversal: 'flight' };
    const floors = [slab(8, 20, [-7, 0, 0]), slab(8, 20, [7, 0, 0])];
    const navigator = await navigatorOf([floors, link, waypoint('a', -6, 0), waypoint('b', 6, 0)]);
    const { status, cost } = navigator.graph(id).findPath(WEST, EAST);
    navigator.conditions.scores.add({ position: [0, 0, 0], radius: 3, amount: 50 });
    expect(status).toBe('found');
    expect(navigator.graph(id).findPath(WEST, EAST).cost).toBeCloseTo(cost, 4);
  });

  it('connects within the longer of two ranges', async () => {
    const statusWith = async (range: number) => {
      const navigator = await navigatorOf([
        slab(20, 20),
        waypoint('a', -6, 5, { range: 2 }),
        waypoint('b', 6, 5, { range }),
      ]);
      return navigator.waypoints().findPath([-7, 0, 5], [7, 0, 5]).status;
    };
    expect([await statusWith(11), await statusWith(12.5)]).toEqual(['unreachable', 'found']);
  });

  it('keeps to connections made by hand, both ways and round what is in the way', async () => {
    const stops = [
      waypoint('a', -6, 6, byHand('b')),
      waypoint('b', 0, -6, byHand()),
      waypoint('c', 6, 6, byHand('b', 'c')),
    ];
    const open = (await navigatorOf([slab(20, 20), stops])).waypoints();
    expect(planOf(open.findPath(WEST, EAST).points)).toEqual([
      [-6, 6],
      [0, -6],
      [6, 6],
    ]);

    const walled = (
      await navigatorOf([slab(20, 20), wallWithDoorway(20, 2), stops[0], waypoint('b', 6, 6, byHand())])
    ).waypoints();
    const { status, points } = walled.findPath(EAST, WEST);
    expect(status).toBe('found');
    expect(Math.min(...points.map(([, , z]) => z))).toBeLessThan(1);
  });

  it('takes links, and goes straight between ends that join one waypoint', async () => {
    const link = { kind: 'link', from: [-3, 0, 0], to: [3, 0, 0], traversal: 'jump' };
    const floors = [slab(8, 20, [-6, 0, 0]), slab(8, 20, [6, 0, 0])];
    const graph = (await navigatorOf([floors, link, waypoint('a', -5, 0), waypoint('b', 5, 0)])).waypoints();
    expect(graph.findPath(WEST, EAST).tokens.map(({ type }) => type)).toEqual([
      'move',
      'move',
      'jump',
      'move',
      'move',
      'stop',
    ]);
    expect(graph.findPath(WEST, [-6, 0, 8]).length).toBeCloseTo(2);
  });

  it('reaches nothing without waypoints', async () => {
    expect((await navigatorOf([slab(20, 20)])).waypoints().findPath(WEST, EAST).status).toBe('unreachable');
  });

  it.each([1, 2, 3])('is searched as a plain Dijkstra would, whole or in slices (%i)', async (seed) => {
    const random = seededRandom(seed);
    const spot = () => [36 * random() - 18, 0, 36 * random() - 18];
    const objects = Array.from({ length: 150 }, (_, index) => {
      if (index < 14) return { ...block(spot(), [0.3, 2, 8]), rotation: 180 * random() };
      if (index < 18) return { kind: 'area', position: spot(), size: [6, 1, 6], cost: index % 2 ? 0.5 : 4 };
      return { kind: 'waypoint', position: spot(), range: 6 };
    });
    const pathfinder = (await navigatorOf([slab(40, 40), objects])).waypoints();
    const { graph } = pathfinder;
    const costs = cheapestCosts(graph.nodeCount, [[0, 0]], (node) => openSteps(graph, node));
    const from = pointAt(graph.positions, 0);
    for (let goal = 1; goal < graph.nodeCount; goal += 4) {
      const to = pointAt(graph.positions, goal);
      const best = pathfinder.findPath(from, to, { algorithm: 'dijkstra' });
      // An end may join a few waypoints that the one under it does not, and so do a little better.
      expect(best.cost).toBeLessThan(costs[goal] * 1.05);
      expect(best.cost).toBeGreaterThanOrEqual(costs[goal] < Infinity ? costs[goal] * 0.9 : 0);
      for (const { id, isOptimal = true } of algorithmsOn('waypoints')) {
        const options = { algorithm: id, heuristic: goal % 8 === 1 ? 'landmarks' : 'euclidean' };
        const result = pathfinder.findPath(from, to, options);
        expect(result.status).toBe(best.status);
        expect(result.cost).toBeGreaterThan(best.cost - 1e-3);
        expect(result.cost, id).toBeLessThan(isOptimal ? best.cost + 1e-3 : Infinity);
        expect(findInSlices(pathfinder, from, to, options, 3)).toEqual(result);
      }
    }
  });
});

it('a point tree finds the nearest points in order', () => {
  const random = seededRandom(9);
  const positions = Array.from({ length: 900 }, () => Math.floor(20 * random()));
  const nodes = Array.from({ length: 300 }, (_, node) => node);
  const tree = new PointTree(positions, nodes);
  for (let query = 0; query < 50; query++) {
    const point: Vec3 = [20 * random(), 20 * random(), 20 * random()];
    const gapOf = (node: number) => distance(point, pointAt(positions, node));
    const expected = nodes.map(gapOf).filter((gap) => gap <= 5);
    expect(tree.nearest(point, 10, 5).map(gapOf)).toEqual(expected.sort((a, b) => a - b).slice(0, 10));
  }
});
