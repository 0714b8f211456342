import { expect, test } from 'vitest';
import { segmentDistanceSquared } from '#shared/geometry/plan.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { run, slab, stageOf } from '../stages.ts';
import { specOf, Walk } from './walkers.ts';

const WEST: Vec3 = [-8, 0, 0];
const EAST: Vec3 = [8, 0, 0];
const GRID = { graph: 'grid' } as const;

/** Covers the cells at x = 0 from one z to another. */
const paint = (from: number, to: number, rest: object) => ({
  kind: 'grid-paint',
  strips: [[from, to].map((z) => [0, 0, z])],
  ...rest,
});
const isInPaint = ([x, , z]: Vec3) => Math.abs(x) < 0.5 && z < 3.5;
/** A diagonal step touches the corner of a costly cell, so a walker may brush it. */
const isDeepInPaint = ([x, , z]: Vec3) => Math.abs(x) < 0.3 && z < 3.3;
const painted = (rest: object) => stageOf([slab(24, 16), paint(-8, 3, rest)]);

test.each([
  [{ blocked: true }, 2],
  [{ blocked: true }, 7],
  [{ cost: 50 }, 2],
  [{ cost: 50 }, 5],
])('one on the grid goes round paint of %j at %i m/s, and one on the mesh does not', async (coat, speed) => {
  const stage = await painted(coat);
  const [onGrid, onMesh] = [GRID, {}].map((spec) => {
    const walk = new Walk(stage);
    walk.send(WEST, EAST, { speed }, spec);
    expect(walk.finish(20)).toBeLessThan(20);
    return walk;
  });
  expect(onGrid.tracks[0].filter('blocked' in coat ? isInPaint : isDeepInPaint)).toEqual([]);
  expect(onGrid.crowd.queryOf(0)?.graph).toBe('grid');
  expect(onMesh.tracks[0].some(isInPaint)).toBe(true);
  expect(onMesh.crowd.queryOf(0)?.graph).toBe('mesh');
});

test('neither a throng nor a shove puts anyone into blocked cells', async () => {
  const walk = new Walk(
    await stageOf([slab(24, 16), paint(-8, 3, { blocked: true }), paint(6, 8, { blocked: true })]),
  );
  for (let z = -5; z <= 5; z += 2) {
    walk.send([-8, 0, z], [6, 0, z], {}, GRID);
    walk.send([8, 0, z], [-6, 0, z], {}, GRID);
  }
  walk.crowd.shove(walk.add([-1.5, 0, -6], GRID), 12, 0);
  expect(walk.finish(60)).toBeLessThan(60);
  expect(walk.tracks.flat().filter(isInPaint)).toEqual([]);
  expect(walk.eventsOf('stuck')).toEqual([]);
});

test('one who starts in blocked cells walks out', async () => {
  const walk = new Walk(await painted({ blocked: true }));
  walk.send([0.2, 0, -3], EAST, {}, GRID);
  expect(walk.finish(10)).toBeLessThan(10);
});

test('an NPC on the waypoint graph follows its connections', async () => {
  const line: Vec3[] = [WEST, [-4, 0, 6], [0, 0, -5], [4, 0, 6], EAST];
  const waypoints = line.map((position, index) => ({
    id: `p${index}`,
    kind: 'waypoint',
    position,
    autoConnect: false,
    connections: index > 0 ? [`p${index - 1}`] : [],
  }));
  const stage = await stageOf([
    slab(24, 16),
    waypoints,
    { id: 'round', kind: 'group', mode: 'once', waypoints: ['p4'] },
    { kind: 'npc', position: WEST, patrol: 'round', speed: 2, graph: 'waypoints' },
  ]);
  const simulation = new Simulation(stage, 1);
  const events = Array.from({ length: 250 }).flatMap(() => {
    const [x, , z] = simulation.crowd.positions;
    const strays = line
      .slice(1)
      .map((to, at) => segmentDistanceSquared(line[at][0], line[at][2], to[0], to[2], x, z));
    expect(Math.sqrt(Math.min(...strays))).toBeLessThan(0.8);
    return run(simulation, 0.1);
  });
  expect(events).toContainEqual(expect.objectContaining({ type: 'arrived', target: 'p4' }));
});

test('a grid that is too large is reported once, and its walker sets off when it is given the mesh', async () => {
  const volume = { kind: 'nav-volume', position: [0, -1, 0], size: [200, 4, 200], cellSize: 0.1 };
  const walk = new Walk(await stageOf([slab(200, 200), volume], { settings: { cellSize: 1 } }));
  walk.send(WEST, EAST, {}, GRID);
  walk.run(2);
  expect(walk.events).toMatchObject([{ type: 'stuck', reason: expect.stringContaining('a cell size of') }]);
  walk.crowd.tune(0, specOf('w0', WEST));
  expect(walk.finish(12)).toBeLessThan(12);
  expect(walk.placeOf(0)[0]).toBeCloseTo(8);
});

test.each(['grid', 'waypoints'] as const)(
  'a run on the %s is restored in the middle of a search',
  async (graph) => {
    const waypoints = Array.from({ length: 144 }, (_, index) => ({
      kind: 'waypoint',
      position: [4 * (index % 12) - 22, 0, 4 * Math.floor(index / 12) - 22],
      range: 4.5,
    }));
    const gate = { id: 'gate', kind: 'gate', position: [0, 0, 20], size: [0.6, 3, 2] };
    const stage = await stageOf([slab(48, 48), paint(-24, 3, { blocked: true }), gate, waypoints]);
    const original = new Simulation(stage, 1);
    // A score keeps the estimates weak, so that the searches outlast a tick's budget.
    original.navigator.conditions.scores.add({ position: [20, 0, 20], radius: 2, amount: -0.7 });
    for (let index = 0; index < (graph === 'grid' ? 120 : 500); index++) {
      const z = 0.08 * index - 22;
      original.crowd.add(specOf(`w${index}`, [-22 + (index % 8), 0, z], { graph }));
      original.crowd.move(index, { goal: [22, 0, -z], speed: 2 });
    }
    original.step();
    const snapshot = structuredClone(original.snapshot());
    expect(snapshot.crowd).toMatchObject({ queue: { progress: { expanded: expect.any(Number) } } });
    const copy = new Simulation(stage, 0);
    copy.restore(snapshot);
    for (const simulation of [original, copy]) simulation.navigator.conditions.setBlockerOpen('gate', true);
    expect(run(copy, 0.5)).toEqual(run(original, 0.5));
    expect(copy.hash()).toBe(original.hash());
  },
);
