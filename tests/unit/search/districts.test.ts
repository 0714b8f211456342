import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance } from '#shared/geometry/vec3.ts';
import { closedPolygons } from '#shared/nav/nav-mesh.ts';
import { DistrictSearch } from '#shared/search/districts/district-search.ts';
import { pullString } from '#shared/search/funnel.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { PortalGraph } from '#shared/search/portal-graph.ts';
import { cornersOf } from '#shared/search/stretch.ts';
import { pullTaut } from '#shared/search/taut-path.ts';
import { bakeMesh, box, floor, sceneOf } from '../bake/scenes.ts';
import { clutteredYard, linkedYard, randomAreas } from './linked-scenes.ts';
import { randomFilters } from './oracle.ts';
import { randomQueries } from './queries.ts';

describe.each([1, 2])('among links, areas and blockers (seed %d)', async (seed) => {
  const mesh = await bakeMesh(clutteredYard(seed));

  it('the default search costs what Dijkstra does, as the conditions change', () => {
    const pathfinder = new Pathfinder(mesh);
    const { conditions } = pathfinder;
    const random = seededRandom(seed);
    const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
    const filters = [{}, ...randomFilters(mesh, seed, 2)];
    let searched = 0;
    for (const [index, [from, to]] of randomQueries(mesh, seed, 240).entries()) {
      conditions.setBlockerOpen(pick(mesh.blockerIds), random() < 0.7);
      if (index > 80) conditions.setLinkSurcharge(pick(mesh.links).id, 10 * random());
      if (index === 220) conditions.scores.add({ position: from, radius: 3, amount: 4 });
      const breakThrough = new Map(index % 4 === 0 ? mesh.blockerIds.map((id) => [id, 3]) : []);
      const options = { ...pick(filters), breakThrough };
      const found = pathfinder.findPath(from, to, options);
      if (found.expanded === 0) continue;
      searched++;
      const { cost } = pathfinder.findPath(from, to, { ...options, algorithm: 'dijkstra' });
      expect(found.cost).toBeCloseTo(cost, 2);
    }
    expect(searched).toBeGreaterThan(80);
  });

  it('an answer does not depend on which districts were measured before', () => {
    const pathfinder = new Pathfinder(mesh, { blockersOpen: true });
    for (const [from, to] of randomQueries(mesh, seed, 15)) {
      const fresh = new Pathfinder({ ...mesh }, { blockersOpen: true });
      expect(pathfinder.findPath(from, to)).toEqual(fresh.findPath(from, to));
    }
  });
});

describe.each([1, 2, 3])('with few doors (seed %d)', async (seed) => {
  const yard = linkedYard(seed);
  const mesh = await bakeMesh({
    ...yard,
    links: yard.links?.slice(0, 8),
    areas: randomAreas(seed).slice(2 * seed - 1, 2 * seed),
  });

  it('an open way is read from the table of doors, and a closed one is searched for', () => {
    const pathfinder = new Pathfinder(mesh);
    const filters = [{}, { exclude: [...mesh.areas, ...mesh.links].map(({ id }) => id) }];
    const counts = { read: 0, searched: 0 };
    for (const [index, [from, to]] of randomQueries(mesh, seed, 150).entries()) {
      const filter = filters[index % filters.length];
      for (const id of mesh.blockerIds) pathfinder.conditions.setBlockerOpen(id, index % 3 > 0);
      const { result, trace } = pathfinder.tracePath(from, to, filter);
      if (result.expanded < 3) continue;
      const best = pathfinder.findPath(from, to, { ...filter, algorithm: 'dijkstra' });
      expect(result.cost).toBeCloseTo(best.cost, 2);
      const isRead = trace.order.length === trace.g.length;
      counts[isRead ? 'read' : 'searched']++;
      if (!isRead) continue;
      expect([...trace.g]).toEqual([...trace.g].sort((a, b) => a - b));
      expect(trace.g.at(-1)).toBeCloseTo(result.cost, 2);
      const sliced = pathfinder.beginSearch(from, to, filter);
      expect([sliced.advance(0), sliced.advance(result.expanded - 1)]).toEqual([undefined, undefined]);
      expect(sliced.advance(1)).toEqual(result);
    }
    expect(Math.min(counts.read, counts.searched)).toBeGreaterThan(3);
  });
});

describe('among square tiles and pillars, where many routes tie', async () => {
  const pillars = Array.from({ length: 49 }, (_, index) =>
    box([8 * (index % 7) - 24, 0, 8 * Math.floor(index / 7) - 24], [1 + (index % 5), 3, 1 + (index % 3)]),
  );
  const mesh = await bakeMesh(
    sceneOf([floor(60, 60), ...pillars], { settings: { cellSize: 0.25, tileSize: 16 } }),
  );
  const pathfinder = new Pathfinder(mesh);
  const graph = new PortalGraph(mesh, closedPolygons(mesh));
  const search = new DistrictSearch(graph);
  const found = randomQueries(mesh, 1, 400).flatMap((ends) => {
    const [start, goal] = ends.map((end) => pathfinder.nearestPoint(end) ?? expect.unreachable());
    graph.setEnds(start, goal);
    search.begin({ weight: 1 });
    return search.advance(Infinity) === 'found' ? [{ start, goal, route: search.route() }] : [];
  });

  it('a route leads from polygon to polygon, before and after it is pulled taut', () => {
    expect(found.length).toBeGreaterThan(200);
    for (const { start, goal, route } of found) {
      for (const portals of [route, pullTaut(graph, route, start, goal).route]) {
        const left = portals.map((portal) => mesh.portalTargets[mesh.portalTwins[portal]]);
        const entered = portals.map((portal) => mesh.portalTargets[portal]);
        expect([...left, goal.polygon]).toEqual([start.polygon, ...entered]);
      }
    }
  });

  it('a line that is pulled again in parts is as short as one that is pulled whole', () => {
    for (const { start, goal, route } of found) {
      const taut = pullTaut(graph, route, start, goal);
      const whole = { bends: pullString(mesh, taut.route, start.position, goal.position) };
      const [inParts, atOnce] = [taut, whole].map((path) =>
        cornersOf(mesh, path, start, goal)
          .map(([x, , z]) => [x, 0, z] as const)
          .reduce((sum, point, index, points) => sum + distance(point, points[Math.max(0, index - 1)]), 0),
      );
      expect(inParts).toBeCloseTo(atOnce, 4);
    }
  });

  it('without landmarks the default search is plain A*, which has nothing to prepare', () => {
    const searched = found.slice(0, 40).flatMap(({ start, goal }) => {
      const [auto, plain] = ['auto', 'astar'].map((algorithm) =>
        pathfinder.findPath(start.position, goal.position, { algorithm, heuristic: 'euclidean' }),
      );
      return auto.expanded > 0 ? [{ auto, plain }] : [];
    });
    expect(searched.length).toBeGreaterThan(10);
    for (const { auto, plain } of searched) expect(auto).toEqual(plain);
  });

  it('the way from the table of doors costs what Dijkstra does', () => {
    const traces = found.map(({ start, goal }) => {
      const { result, trace } = pathfinder.tracePath(start.position, goal.position);
      const best = pathfinder.findPath(start.position, goal.position, { algorithm: 'dijkstra' });
      if (result.expanded > 0) expect(result.cost).toBeCloseTo(best.cost, 2);
      return trace;
    });
    const read = traces.filter(({ order, g }) => order.length > 3 && order.length === g.length);
    expect(read.length).toBeGreaterThan(50);
  });

  it('far fewer nodes are expanded than by plain A*', () => {
    const [auto, plain] = ['auto', 'astar'].map((algorithm) =>
      found.reduce(
        (sum, { start, goal }) =>
          sum + pathfinder.findPath(start.position, goal.position, { algorithm }).expanded,
        0,
      ),
    );
    expect(auto).toBeLessThan(plain / 3);
  });
});
