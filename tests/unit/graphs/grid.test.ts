import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { lengthAlong, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { GridTooLargeError } from '#shared/nav/nav-grid.ts';
import { algorithmsOn } from '#shared/search/graph-choices.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { block, slab, stageOf, wallWithDoorway } from '../sim/stages.ts';
import { cheapestCosts, findInSlices, openSteps } from './oracle.ts';

const navigatorOf = async (...parts: Parameters<typeof stageOf>) => new Navigator(await stageOf(...parts));
const volume = (cellSize: number, size = [60, 10, 60], position = [0, -1, 0]) => ({
  kind: 'nav-volume',
  position,
  size,
  cellSize,
});
const WEST: Vec3 = [-6, 0, 4];
const EAST: Vec3 = [6, 0, 4];

/** Two storeys, a ramp, turned walls, areas, crates and links. */
function clutter(seed: number) {
  const random = seededRandom(seed);
  const spot = () => [26 * random() - 13, 0, 26 * random() - 13];
  const some = <Item>(count: number, make: (index: number) => Item) =>
    Array.from({ length: count }, (_, index) => make(index));
  return [
    slab(30, 30),
    slab(10, 12, [-8, 3, 0]),
    { kind: 'ramp', position: [1, 0, 0], size: [3, 3, 8], rotation: -90 },
    some(12, (index) => ({
      ...block(spot(), [0.2, 2.2, 2 + 6 * random()]),
      rotation: index % 2 ? 180 * random() : 90,
    })),
    some(3, (index) => ({ kind: 'area', position: spot(), size: [5, 1, 4], cost: [0.5, 3, 8][index] })),
    some(5, (index) => ({ kind: 'destructible', id: `crate-${index}`, prefab: 'crate', position: spot() })),
    { kind: 'link', from: [-8, 3, 5], to: [-8, 0, 8], traversal: 'drop', twoWay: false },
    { kind: 'link', from: spot(), to: spot(), traversal: 'teleport', cost: seed % 2 ? 0.05 : 1 },
    some(3, (index) => ({
      kind: 'grid-paint',
      cost: [0.6, 2, 5][index],
      width: 2,
      strips: [[spot(), spot()]],
    })),
    volume([1, 0.7, 1.5][seed % 3]),
  ];
}

describe.each([1, 2, 3, 4, 5, 6])('cluttered level %i', (seed) => {
  it('is searched as a plain Dijkstra would, whole or in slices, and joins what the mesh joins', async () => {
    const navigator = await navigatorOf(clutter(seed));
    const grid = navigator.grid();
    const { graph } = grid;
    const random = seededRandom(seed);
    navigator.conditions.setBlockerOpen('crate-0', true);
    const standing = ['crate-1', 'crate-2', 'crate-3', 'crate-4'];
    const isOpen = (cell: number) => !navigator.pathfinder().closed[graph.polygons[cell]];
    const cells = [...graph.grid.steps.keys()].filter(isOpen);
    const pick = () => cells[Math.floor(random() * cells.length)];

    let found = 0;
    for (let round = 0; round < 3; round++) {
      const start = pick();
      const costs = cheapestCosts(graph.nodeCount, [[start, 0]], (node) => openSteps(graph, node, standing));
      for (let query = 0; query < 12; query++) {
        const goal = pick();
        const [from, to] = [pointAt(graph.positions, start), pointAt(graph.positions, goal)];
        const status = costs[goal] < Infinity ? 'found' : 'unreachable';
        expect(navigator.pathfinder().findPath(from, to).status).toBe(status);
        for (const { id, isOptimal = true } of algorithmsOn('grid')) {
          const options = { algorithm: id, heuristic: ['landmarks', 'octile', 'euclidean'][query % 3] };
          const result = grid.findPath(from, to, options);
          expect(result.status).toBe(status);
          expect(findInSlices(grid, from, to, options, 7)).toEqual(result);
          if (status !== 'found') continue;
          found++;
          expect(result.cost).toBeGreaterThan(costs[goal] - 1e-3);
          expect(result.cost, id).toBeLessThan(isOptimal ? costs[goal] + 1e-3 : Infinity);
          const traced = grid.tracePath(from, to, options);
          expect([traced.result, traced.trace.order.length]).toEqual([result, result.expanded]);
        }
      }
    }
    expect(found).toBeGreaterThan(100);
  });
});

describe('a grid made from a level', () => {
  it('has storeys, joined by the ramp', async () => {
    const ramp = { kind: 'ramp', position: [10, 0, 0], size: [4, 3, 10], rotation: -90 };
    const grid = (await navigatorOf([slab(40, 20), slab(10, 10, [0, 3, 0]), ramp])).grid();
    const { result, points } = grid.surfacePath([0, 0, 0], [0, 3, 0]);
    expect(result.status).toBe('found');
    expect(Math.max(...points.map(([x]) => x))).toBeGreaterThan(12);
    expect(points.at(-1)![1]).toBeCloseTo(3, 0);
  });

  it('does not step through a wall that is thinner than a cell', async () => {
    const grid = (await navigatorOf([slab(20, 20), block([1, 0, 0], [0.05, 3, 20]), volume(2)])).grid();
    expect(grid.findPath(WEST, EAST)).toMatchObject({ status: 'unreachable', expanded: 0 });
    const partial = grid.findPath(WEST, EAST, { partial: true });
    expect(partial.status).toBe('partial');
    expect(partial.points.at(-1)).toEqual([0, expect.closeTo(0, 0), 4]);
  });

  it.each([0.5, 1, 2, 3])('keeps a doorway that lies between the centres of %f m cells', async (cellSize) => {
    const walls = [block([0, 0, -5.3], [0.6, 4, 10]), block([0, 0, 5.8], [0.6, 4, 10])];
    const navigator = await navigatorOf([slab(20, 20), walls, volume(cellSize)]);
    const { status, length } = navigator.grid().findPath(WEST, EAST);
    expect(status).toBe('found');
    expect(length).toBeLessThan(1.35 * navigator.pathfinder().findPath(WEST, EAST).length);
  });

  it('gives each agent its own clearance', async () => {
    const agents = [
      { id: 'small', radius: 0.3 },
      { id: 'large', radius: 0.9 },
    ];
    const navigator = await navigatorOf([slab(20, 20), wallWithDoorway(20, 1.2)], { agents });
    expect(agents.map(({ id }) => navigator.graph('grid', id).findPath(WEST, EAST).status)).toEqual([
      'found',
      'unreachable',
    ]);
  });

  it('follows a gate that is thinner than a cell, and can break through it', async () => {
    const gate = { kind: 'gate', id: 'door', position: [1, 0, 0], size: [0.1, 3, 20] };
    const navigator = await navigatorOf([slab(20, 20), gate, volume(2)]);
    const grid = navigator.grid();
    expect(grid.findPath(WEST, EAST)).toMatchObject({ status: 'unreachable', expanded: 0 });
    const forced = grid.findPath(WEST, EAST, { breakThrough: new Map([['door', 100]]) });
    expect(forced.tokens.filter(({ type }) => type === 'break')).toMatchObject([{ blocker: 'door' }]);
    navigator.conditions.setBlockerOpen('door', true);
    const open = grid.findPath(WEST, EAST);
    expect(open.status).toBe('found');
    expect(forced.cost).toBeCloseTo(open.cost + 100, 3);
  });

  it('joins from anywhere what the mesh joins, among gates and with coarse cells', async () => {
    const random = seededRandom(35);
    const spot = (): Vec3 => [26 * random() - 13, 0, 26 * random() - 13];
    const barriers = Array.from({ length: 36 }, (_, index) => ({
      kind: index % 3 ? 'block' : 'gate',
      position: spot(),
      size: [0.1, 2, 6],
      rotation: 180 * random(),
    }));
    const navigator = await navigatorOf([slab(30, 30), barriers, volume(3.3)]);
    for (let query = 0; query < 600; query++) {
      const [from, to] = [spot(), spot()];
      expect(navigator.grid().findPath(from, to).status).toBe(
        navigator.pathfinder().findPath(from, to).status,
      );
    }
  });

  it('takes links one way, and minds filters and surcharges', async () => {
    const link = (id: string, z: number) => ({
      kind: 'link',
      id,
      from: [-3, 0, z],
      to: [3, 0, z],
      traversal: 'jump',
      twoWay: false,
    });
    const navigator = await navigatorOf([
      slab(8, 20, [-6, 0, 0]),
      slab(8, 20, [6, 0, 0]),
      link('near', 4.3),
      link('far', -7),
    ]);
    const taken = (options = {}) =>
      navigator
        .grid()
        .findPath(WEST, EAST, options)
        .tokens.flatMap((token) => token.link ?? []);
    expect(taken()).toEqual(['near']);
    expect(taken({ exclude: ['near'] })).toEqual(['far']);
    expect(navigator.grid().findPath(WEST, EAST, { exclude: ['jump'] }).status).toBe('unreachable');
    expect(navigator.grid().findPath(EAST, WEST)).toMatchObject({ status: 'unreachable', expanded: 0 });
    navigator.conditions.setLinkSurcharge('near', 100);
    expect(taken()).toEqual(['far']);
  });

  it('steers round a score, at the same cost by every optimal search', async () => {
    const navigator = await navigatorOf([slab(20, 20)]);
    const grid = navigator.grid();
    expect(grid.findPath(WEST, EAST).length).toBeCloseTo(12);
    navigator.conditions.scores.add({ position: [0, 0, 4], radius: 3, amount: 20 });
    navigator.conditions.scores.add({ position: [0, 0, -1], radius: 5, amount: -0.6 });
    const plain = grid.findPath(WEST, EAST, { algorithm: 'dijkstra' });
    expect(Math.min(...plain.points.map(([, , z]) => z))).toBeLessThanOrEqual(1);
    for (const algorithm of ['astar', 'jps', 'bidirectional'])
      expect(grid.findPath(WEST, EAST, { algorithm }).cost).toBeCloseTo(plain.cost, 3);
  });

  it('starts and ends where it was asked to', async () => {
    const { points, length } = (await navigatorOf([slab(20, 20)]))
      .grid()
      .findPath([-5.6, 0, 0.2], [5.7, 0, 0.1]);
    expect([points[0][0], points.at(-1)![0]]).toEqual([-5.6, 5.7]);
    expect(length).toBe(lengthAlong(points));
    expect(length).toBeLessThan(11.4);
  });

  it('lies only inside its volumes', async () => {
    const grid = (
      await navigatorOf([
        slab(40, 20),
        volume(1, [8.5, 3, 10.5], [-6, 0, 0]),
        volume(2, [8.5, 3, 10.5], [6, 0, 0]),
      ])
    ).grid();
    expect(grid.graph.grid.cellCount).toBe(2 * 9 * 11);
    expect(grid.findPath(WEST, EAST).status).toBe('unreachable');
    expect(grid.findPath(WEST, [-18, 0, 0]).status).toBe('off-mesh');
  });

  it('is refused when it is far too large, with what to change', async () => {
    const navigator = await navigatorOf([slab(40, 40), { ...volume(0.01), id: 'fine' }]);
    expect(() => navigator.grid()).toThrow(GridTooLargeError);
    expect(() => navigator.grid()).toThrow('Give the nav volume "fine" a cell size of 0.03 m or more');
  });

  it('names the algorithms that run on it', async () => {
    const navigator = await navigatorOf([slab(20, 20)]);
    expect(() => navigator.grid().findPath(WEST, EAST, { algorithm: 'exact' })).toThrow(
      /runs on the navmesh.*jps/,
    );
  });
});
