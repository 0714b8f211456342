import { expect, test } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { MeshQueries } from '#shared/nav/mesh-queries.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { hashState } from '#shared/sim/state-hash.ts';
import { block, slab, stageOf, wallWithDoorway } from '../stages.ts';
import { specOf } from './walkers.ts';

const TICKS = 500;

const stage = await stageOf([
  slab(24, 16),
  wallWithDoorway(13, 2),
  block([8, 0, 4], [6, 2.5, 6]),
  { id: 'gate', kind: 'gate', position: [0, 0, 0], size: [0.6, 3, 2], open: true },
  { id: 'plug', kind: 'destructible', prefab: 'wall', position: [0, 0, 7.3], size: [0.6, 3, 2], health: 60 },
  { kind: 'link', from: [4.3, 0, 3], to: [5.7, 2.5, 3], traversal: 'ladder' },
  { kind: 'link', from: [8, 2.5, 1.7], to: [8, 0, 0], traversal: 'drop', twoWay: false },
]);

/** Something random that depends only on the seed and the tick, and then a step. */
function meddle(simulation: Simulation, seed: number) {
  const { crowd, navigator, tick } = simulation;
  const random = seededRandom(seed * TICKS + tick * 7919);
  const place = (): Vec3 => (random() < 0.25 ? [8, 2.5, 4] : [22 * random() - 11, 0, 14 * random() - 7]);
  const breaking = random() < 0.3 ? 40 : undefined;
  if (tick < 12 || random() < 0.03) crowd.add(specOf(`w${tick}`, place(), { breaking, flock: tick % 2 }));
  const walker = Math.floor(random() * crowd.count);
  const chance = random();
  if (chance < 0.2)
    crowd.move(walker, { goal: place(), speed: 1 + 4 * random(), passThrough: random() < 0.3, facing: 90 });
  else if (chance < 0.22) navigator.conditions.setBlockerOpen('gate', random() < 0.5);
  else if (chance < 0.23)
    navigator.conditions.scores.add({ position: place(), radius: 4, amount: 9, fade: 3 });
  else if (chance < 0.25) crowd.shove(walker, 3, -2);
  else if (chance < 0.26) crowd.stop(walker);
  else if (chance < 0.265) crowd.retire(walker);
  return simulation.step();
}

test.each([1, 2, 3, 4])('a restored crowd goes on bit for bit, with seed %i', (seed) => {
  const original = new Simulation(stage, seed);
  const moments = Array.from({ length: TICKS }, () => {
    const snapshot = original.snapshot();
    return { snapshot, before: hashState(snapshot), events: meddle(original, seed) };
  });
  expect(moments.flatMap(({ events }) => events.map(({ type }) => type))).toContain('link');

  const random = seededRandom(seed);
  for (let trial = 0; trial < 12; trial++) {
    const from = Math.floor(random() * (TICKS - 61));
    const isFresh = trial % 2 === 0;
    const simulation = isFresh ? new Simulation(stage, 0) : original;
    simulation.restore(isFresh ? structuredClone(moments[from].snapshot) : moments[from].snapshot);
    for (let tick = from; tick < from + 60; tick++)
      expect(meddle(simulation, seed)).toEqual(moments[tick].events);
    expect(simulation.hash()).toBe(moments[from + 60].before);
    expect(hashState(moments[from].snapshot)).toBe(moments[from].before);
  }
});

test.each([5, 6, 7, 8])(
  'whatever happens, the living are on open ground or on a link, with seed %i',
  (seed) => {
    const simulation = new Simulation(stage, seed);
    const { crowd } = simulation;
    const queries = new MeshQueries(simulation.navigator.pathfinder());
    for (let tick = 0; tick < 2 * TICKS; tick++) {
      expect(meddle(simulation, seed).filter(({ type }) => type === 'stuck')).toEqual([]);
      const strays = [...Array(crowd.count).keys()]
        .filter((walker) => !crowd.isRetired(walker) && crowd.statusOf(walker) !== 'on-link')
        .filter((walker) => queries.heightAt(pointAt(crowd.positions, walker)) === undefined);
      expect(strays).toEqual([]);
    }
  },
);

test('a hash does not depend on the order of keys, which a pack or an inputs file may change', () => {
  expect(hashState({ a: 1, b: { c: 2, d: 3 } })).toBe(hashState({ b: { d: 3, c: 2 }, a: 1 }));
  expect(hashState({ a: 1, b: 2 })).not.toBe(hashState({ a: 2, b: 1 }));
});
