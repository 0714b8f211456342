import { describe, expect, it } from 'vitest';
import { deadEndsOf, HeatSampler, wasteOf, worstQueries } from '#shared/checks/searches/heat-map.ts';
import { sampleQueries } from '#shared/checks/searches/sample-queries.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { Navigator } from '#shared/search/navigator.ts';
import type { GraphId } from '#shared/search/path-graph.ts';
import { block, slab, stageOf } from '../sim/stages.ts';

const ASTAR = { algorithm: 'astar', heuristic: 'euclidean' };
const SETTINGS = { bake: { tileSize: 24 } };

/** A wall down the middle, with a pocket on its west side that only seems to lead east. */
const pocketed = new Navigator(
  await stageOf(
    [slab(40, 30), block([0, 0, 0], [0.5, 0.8, 24]), [-4, 4].map((z) => block([-3, 0, z], [6, 0.8, 0.5]))],
    SETTINGS,
  ),
);

function heatOf(navigator: Navigator, graph: GraphId, count: number, options: object = ASTAR) {
  const sampler = new HeatSampler(navigator.pathfinder(), navigator.graph(graph), options);
  for (const ends of sampleQueries(navigator.pathfinder(), {}, count, 1)) sampler.add(ends);
  return sampler;
}

describe('sampling queries', async () => {
  const gate = { kind: 'gate', position: [10, 0, 0], size: [20, 3, 10] };
  const islands = new Navigator(await stageOf([slab(40, 10), gate, slab(10, 10, [0, 0, 20])], SETTINGS));
  const pathfinder = islands.pathfinder();

  it('repeats for a seed, and differs for another', () => {
    expect(sampleQueries(pathfinder, {}, 20, 7)).toEqual(sampleQueries(pathfinder, {}, 20, 7));
    expect(sampleQueries(pathfinder, {}, 20, 7)).not.toEqual(sampleQueries(pathfinder, {}, 20, 8));
  });

  it('asks only what has a path, on every island and never under a closed blocker', () => {
    const pairs = sampleQueries(pathfinder, {}, 400, 1);
    expect(pairs).toHaveLength(400);
    expect(pairs.every(({ from, to }) => pathfinder.findPath(from, to).status === 'found')).toBe(true);
    const onMain = pairs.filter(({ from }) => from[2] < 10);
    expect(Math.max(...onMain.map(({ from }) => from[0]))).toBeLessThan(0);
    // Twice the area holds four times the pairs.
    expect(onMain.length / pairs.length).toBeCloseTo(0.8, 1);
  });

  it('gives none where nothing is walkable', async () => {
    const empty = new Navigator(await stageOf([]));
    expect(sampleQueries(empty.pathfinder(), {}, 10, 1)).toEqual([]);
  });
});

describe('the heat map', () => {
  const polygonAt = (point: Vec3) => pocketed.pathfinder().nearestPoint(point)!.polygon;

  it.each([
    ['mesh', 1500],
    ['grid', 300],
  ] as const)('is hot in the dead end, and cool beside the busy way round, on the %s', (graph, count) => {
    const values = deadEndsOf(heatOf(pocketed, graph, count));
    const pocket = values[polygonAt([-1.5, 0, 1])];
    expect(pocket).toBeGreaterThan(0.7 * Math.max(...values));
    const elsewhere: Vec3[] = [
      [0, 0, 14.5],
      [-12, 0, 1],
      [12, 0, 1],
      [18, 0, 13],
    ];
    for (const point of elsewhere) expect(values[polygonAt(point)]).toBeLessThan(pocket / 2);
  });

  it('counts as wasted just the expansions outside the corridor', () => {
    const sampler = new HeatSampler(pocketed.pathfinder(), pocketed.graph(), ASTAR);
    const [from, to]: Vec3[] = [
      [-10, 0, 1],
      [10, 0, 1],
    ];
    sampler.add({ from, to });
    const { trace, corridor } = pocketed.graph().tracePath(from, to, ASTAR);
    const outside = [...trace.order]
      .map((visit) => trace.polygons[visit])
      .filter((polygon) => !corridor.includes(polygon));
    expect(sampler.queries[0].wasted).toBe(outside.length);
    const painted = [...wasteOf(sampler).entries()]
      .filter(([, share]) => share === 1)
      .map(([polygon]) => polygon);
    expect(new Set(painted)).toEqual(new Set(outside));
    expect(painted).toContain(polygonAt([-1.5, 0, 1]));
  });

  it('lists the worst queries first, each to another place, and they cross the wall', () => {
    const heat = heatOf(pocketed, 'mesh', 500);
    const worst = worstQueries(heat, 5);
    const wastes = worst.map(({ wasted }) => wasted);
    expect(wastes).toHaveLength(5);
    expect(wastes[0]).toBe(Math.max(...heat.queries.map(({ wasted }) => wasted)));
    expect(wastes).toEqual(wastes.toSorted((a, b) => b - a));
    const gaps = worst.flatMap((a, index) => worst.slice(0, index).map((b) => distance(a.to, b.to)));
    expect(Math.min(...gaps)).toBeGreaterThan(4);
    expect(worst.every(({ from, to }) => from[0] * to[0] < 0)).toBe(true);
  });

  it('stays cold where the straight line answers everything', async () => {
    const heat = heatOf(new Navigator(await stageOf([slab(20, 20)], SETTINGS)), 'mesh', 50, {});
    expect(worstQueries(heat, 5)).toEqual([]);
    expect(Math.max(...deadEndsOf(heat))).toBe(0);
  });
});
