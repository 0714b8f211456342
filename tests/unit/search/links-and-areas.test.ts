import { describe, expect, it } from 'vitest';
import { distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { linkArc } from '#shared/nav/link-arc.ts';
import { NO_AREA, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { PolygonLocator } from '#shared/nav/polygon-locator.ts';
import type { PathResult } from '#shared/search/path-result.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import type { BakeLink } from '#shared/bake/nav-edits.ts';
import { bakeMesh, blocker, floor, sceneOf } from '../bake/scenes.ts';
import { link, linkedYard, painted, randomAreas } from './linked-scenes.ts';
import { cheapestCost, groundCost, isOpen, passes, randomFilters } from './oracle.ts';
import { randomQueries } from './queries.ts';

const EXACT_SEARCHES = [
  { algorithm: 'dijkstra' },
  { algorithm: 'bidirectional' },
  { algorithm: 'astar', heuristic: 'euclidean' },
  { algorithm: 'astar' },
];

function samplesBetween(from: Vec3, to: Vec3, count: number): Vec3[] {
  return Array.from({ length: count }, (_, index) => lerp(from, to, (index + 0.5) / count));
}

/** What following the tokens costs, from samples of the ground. A line along a border counts as the cheaper side. */
function sampledCost({ mesh }: Pathfinder, locator: PolygonLocator, { tokens }: PathResult): number {
  const costAt = ([x, y, z]: Vec3): number => {
    const beside = [-1e-3, 1e-3].flatMap((step) => [
      locator.nearest([x + step, y, z]),
      locator.nearest([x, y, z + step]),
    ]);
    return Math.min(...beside.map((point) => groundCost(mesh, point?.polygon ?? expect.unreachable())));
  };
  let cost = 0;
  for (const [index, { position }] of tokens.slice(1).entries()) {
    const from = tokens[index];
    const metres = distance(from.position, position);
    const taken = mesh.links.find(({ id }) => id === from.link);
    const rates = taken ? [taken.cost] : samplesBetween(from.position, position, 40).map(costAt);
    cost += (metres * rates.reduce((sum, rate) => sum + rate)) / rates.length;
  }
  return cost;
}

const allOpen = (mesh: NavMesh): PolygonLocator =>
  new PolygonLocator(mesh, new Uint8Array(mesh.polygonCount));

describe.each([1, 2, 3, 4])('with random areas, links and filters (seed %d)', async (seed) => {
  const mesh = await bakeMesh({ ...linkedYard(seed), areas: seed === 3 ? [] : randomAreas(seed) });
  const filters = randomFilters(mesh, seed, 5);

  it.each([false, true])('exact searches agree with a plain Dijkstra (blockers open: %s)', (blockersOpen) => {
    const pathfinder = new Pathfinder(mesh, { blockersOpen });
    const statuses = new Set<string>();
    for (const [index, [from, to]] of randomQueries(mesh, seed, 60).entries()) {
      const filter = filters[index % filters.length];
      const [start, goal] = [from, to].map((end) => pathfinder.nearestPoint(end, filter));
      const expected = start && goal && cheapestCost(mesh, start, goal, { ...filter, blockersOpen });
      for (const options of EXACT_SEARCHES) {
        const { status, cost, expanded } = pathfinder.findPath(from, to, { ...options, ...filter });
        statuses.add(status);
        if (expected === undefined) expect(status).toBe('off-mesh');
        else if (expected === Infinity) expect([status, expanded]).toEqual(['unreachable', 0]);
        else expect(Math.abs(cost - expected)).toBeLessThan(1e-3 + 2e-5 * expected);
      }
    }
    expect([...statuses]).toEqual(expect.arrayContaining(['found', 'unreachable']));
  });

  it('no estimate is above the cost that remains', () => {
    const pathfinder = new Pathfinder(mesh);
    for (const [from, to] of randomQueries(mesh, seed, 200)) {
      const { status, cost } = pathfinder.findPath(from, to, { algorithm: 'dijkstra' });
      if (status !== 'found') continue;
      for (const heuristic of ['euclidean', 'landmarks']) {
        const { trace } = pathfinder.tracePath(from, to, { algorithm: 'astar', heuristic });
        expect(trace.h[0]).toBeLessThan(1e-3 + 1.00002 * cost);
        expect(trace.polygons.every((polygon) => polygon >= 0 && polygon < mesh.polygonCount)).toBe(true);
      }
    }
  });

  it('paths keep to the ground and the links that they may use, in the right direction', () => {
    const pathfinder = new Pathfinder(mesh);
    let linksTaken = 0;
    for (const [index, [from, to]] of randomQueries(mesh, seed, 300).entries()) {
      const filter = filters[index % filters.length];
      const { result, corridor } = pathfinder.tracePath(from, to, filter);
      expect(corridor.filter((polygon) => !isOpen(mesh, polygon, filter))).toEqual([]);
      expect(result.tokens.map((token) => token.position)).toEqual(result.points);
      for (const [step, next] of result.points.slice(1).entries()) {
        const { position, link: id } = result.tokens[step];
        const taken = mesh.links.find((candidate) => candidate.id === id);
        if (taken) {
          const ends =
            taken.twoWay && distance(position, taken.to) === 0
              ? [taken.to, taken.from]
              : [taken.from, taken.to];
          expect(distance(position, ends[0]) + distance(next, ends[1])).toBeLessThan(1e-3);
          expect(passes(filter, [taken.id, taken.traversal])).toBe(true);
          linksTaken++;
        } else if (position[1] < 0.3 && next[1] < 0.3) {
          const strays = samplesBetween(position, next, 8).filter((sample) => {
            const [x, , z] = pathfinder.nearestPoint(sample, filter)?.position ?? [Infinity, 0, 0];
            return Math.hypot(x - sample[0], z - sample[2]) > 0.15;
          });
          expect(strays).toEqual([]);
        }
      }
    }
    expect(linksTaken).toBeGreaterThan(10);
  });

  it('straightening never makes a path dearer than the search found it', () => {
    const [pathfinder, locator] = [new Pathfinder(mesh), allOpen(mesh)];
    for (const [from, to] of randomQueries(mesh, seed, 100)) {
      const result = pathfinder.findPath(from, to);
      if (result.points.some(([x, y]) => x < 20 && y > 0.3)) continue;
      expect(sampledCost(pathfinder, locator, result)).toBeLessThan(1.001 * result.cost + 0.01);
    }
  });
});

describe('on an open floor', async () => {
  // Tiles of 2 m, so that areas painted on even metres have straight borders.
  const open = await bakeMesh(sceneOf([floor(40, 40)], { settings: { cellSize: 0.25, tileSize: 8 } }));
  const withArea = (cost: number, holds: (x: number, z: number) => boolean): Pathfinder => {
    const area = { id: 'area-1', name: 'field', color: '#ffffff', cost };
    return new Pathfinder(painted(open, [area], ([x, , z]) => (holds(x, z) ? 0 : NO_AREA)));
  };
  const isInBox = (x: number, z: number): boolean => Math.abs(x) < 4 && Math.abs(z) < 6;

  it('costly ground is walked around, unless it costs little more', () => {
    const around = 8 + 2 * Math.hypot(4, 6);
    expect(withArea(10, isInBox).findPath([-8, 0, 0], [8, 0, 0]).length).toBeCloseTo(around, 3);
    expect(withArea(1.1, isInBox).findPath([-8, 0, 1], [8, 0, 1]).length).toBeCloseTo(16, 2);
  });

  it('filters know an area by its name or its id, and exclusion wins', () => {
    const pathfinder = withArea(1, isInBox);
    const isStraight = (filter: object): boolean =>
      pathfinder.findPath([-8, 0, 0], [8, 0, 0], filter).length < 17;
    expect(
      [{}, { include: [] }, { include: ['field'] }, { exclude: ['other'] }].map(isStraight),
    ).not.toContain(false);
    const closing = [
      { exclude: ['field'] },
      { exclude: ['area-1'] },
      { include: ['other'] },
      { include: ['field'], exclude: ['area-1'] },
    ];
    expect(closing.map(isStraight)).not.toContain(true);
    expect(pathfinder.findPath([0, 0, 0], [8, 0, 0], { exclude: ['field'] }).status).toBe('off-mesh');
  });

  it('a road is joined and left at the angle that costs least', () => {
    const pathfinder = withArea(0.5, (_, z) => z > 4 && z < 6);
    const result = pathfinder.findPath([-15, 0, 0], [15, 0, 0]);
    const least = 0.5 * 30 + 2 * 4 * Math.sqrt(1 - 0.5 ** 2);
    expect(sampledCost(pathfinder, allOpen(open), result)).toBeCloseTo(least, 1);
  });

  it("a path into costly ground bends by Snell's law", () => {
    const { points } = withArea(2, (x) => x > 0).findPath([-10, 0, -15], [10, 0, 15]);
    expect(points).toHaveLength(3);
    const sineOf = (from: Vec3, to: Vec3): number => (to[2] - from[2]) / distance(from, to);
    expect(sineOf(points[0], points[1]) / sineOf(points[1], points[2])).toBeCloseTo(2, 2);
  });

  it('a teleport is worth walking away from the goal for, and a needless jump is not taken', async () => {
    const links = [
      link('gate', [-18, 0, 0], [18, 0, 0], { traversal: 'teleport', cost: 0 }),
      link('hop', [0, 0, 9], [9, 0, 14], { cost: 1.01 }),
    ];
    const pathfinder = new Pathfinder(await bakeMesh(sceneOf([floor(40, 40)], { links })));
    const { tokens, length, cost } = pathfinder.findPath([-17, 0, 0], [17, 0, 0]);
    expect(tokens.map((token) => token.type)).toEqual(['move', 'teleport', 'move', 'stop']);
    expect([length, cost]).toEqual([expect.closeTo(38, 3), expect.closeTo(2, 3)]);
    expect(pathfinder.findPath([0, 0, 9], [9, 0, 14]).tokens.map((token) => token.type)).toEqual([
      'move',
      'stop',
    ]);
  });
});

describe('between three ledges', () => {
  const [LOW, HIGH, FAR]: Vec3[] = [
    [0, 0, 0],
    [8, 4, 0],
    [16, 4, 0],
  ];
  const ledges = [LOW, HIGH, FAR].map((centre) => floor(6, 6, centre));
  const linkedBy = async (...links: BakeLink[]): Promise<Pathfinder> =>
    new Pathfinder(await bakeMesh(sceneOf(ledges, { links })));
  const story = ({ tokens }: PathResult): string[] =>
    tokens.map(({ type, phase }) => (phase ? `${type} ${phase}` : type));

  it.each(['climb', 'ladder'])('a %s says which way it goes, and what to play', async (traversal) => {
    const pathfinder = await linkedBy(
      link('rungs', [2, 0, 0], [6, 4, 0], { traversal, animation: 'scramble' }),
    );
    expect(story(pathfinder.findPath(LOW, HIGH))).toEqual(['move', `${traversal} up`, 'move', 'stop']);
    expect(story(pathfinder.findPath(HIGH, LOW))).toEqual(['move', `${traversal} down`, 'move', 'stop']);
    expect(pathfinder.findPath(LOW, HIGH).tokens[1]).toMatchObject({ link: 'rungs', animation: 'scramble' });
  });

  it('a flight is one token, and the next one lands', async () => {
    const pathfinder = await linkedBy(
      link('wings', LOW, HIGH, { traversal: 'flight' }),
      link('leap', HIGH, FAR),
    );
    expect(story(pathfinder.findPath([1, 0, 1], [9, 4, 1]))).toEqual([
      'move',
      'flight take-off',
      'move land',
      'stop',
    ]);
    expect(story(pathfinder.findPath(LOW, HIGH))).toEqual(['flight take-off', 'stop land']);
    expect(story(pathfinder.findPath(LOW, FAR))).toEqual(['flight take-off', 'move land', 'jump', 'stop']);
    expect(story(pathfinder.findPath(FAR, LOW))).toEqual(['jump', 'flight take-off', 'stop land']);
  });

  it('the surface path follows the arc, in either direction', async () => {
    const pathfinder = await linkedBy(link('leap', [2, 0, 0], [6, 4, 0]));
    const [{ from, to }] = pathfinder.mesh.links;
    const arc = linkArc(from, to, 'jump');
    const near = (points: Vec3[]): unknown[] =>
      points.map((point) => point.map((value) => expect.closeTo(value, 6)));
    expect(pathfinder.surfacePath(LOW, HIGH).points.slice(1, -1)).toEqual(near(arc));
    expect(pathfinder.surfacePath(HIGH, LOW).points.slice(1, -1)).toEqual(near(arc.toReversed()));
  });

  it('a blocker on its end shuts a link until it is opened', async () => {
    const blockers = [blocker('crate', [6, 4, 0], [1, 1, 1])];
    const mesh = await bakeMesh(sceneOf(ledges, { links: [link('leap', [2, 0, 0], [6, 4, 0])], blockers }));
    expect(new Pathfinder(mesh).findPath(LOW, HIGH).status).toBe('unreachable');
    expect(new Pathfinder(mesh, { blockersOpen: true }).findPath(LOW, HIGH).status).toBe('found');
  });
});
