import { describe, expect, test } from 'vitest';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import type { SimInput, TimedInput } from '#shared/sim/inputs.ts';
import { run } from '../stages.ts';
import { brain, detailOf, group, npc, only, placeOf, simulationOf, targetsOf, waypoint } from './scenes.ts';

const IDS = ['a', 'b', 'c'];
const ROUTE = [waypoint('w1', [-10, 0, 0]), waypoint('w2', [-10, 0, 8]), group('g', ['w1', 'w2'])];
const squadOf = (fields = {}, member = {}) => [
  ...ROUTE,
  { id: 'q', kind: 'squad', ...fields },
  ...IDS.map((id, index) => npc(id, [2 * index, 0, 0], { faction: 'red', squad: 'q', ...member })),
];
const order = (name: string, more = {}, time = 0): TimedInput => ({
  time,
  do: 'order',
  target: 'q',
  order: name,
  ...more,
});

describe('orders', () => {
  test.each([[{}], [{ faction: '' }]])(
    'move takes each of %o to a place of its own, which it holds',
    async (member) => {
      const simulation = await simulationOf([squadOf({}, { patrol: 'g', ...member })]);
      const events = run(simulation, 30, [order('move', { position: [15, 0, 15] })]);
      expect(targetsOf(events, 'ordered')).toEqual(['move', 'move', 'move']);
      for (const id of IDS) {
        expect(distance(placeOf(simulation, id), [15, 0, 15])).toBeLessThan(2.5);
        expect(detailOf(simulation, id)).toMatchObject({ order: 'hold', state: 'idle' });
      }
      expect(distance(placeOf(simulation, 'a'), placeOf(simulation, 'b'))).toBeGreaterThan(0.8);
      expect(only(run(simulation, 30, [order('patrol', {}, 30)]), 'arrived').length).toBeGreaterThan(2);
    },
  );

  test('hold fights, but neither investigates nor chases', async () => {
    const simulation = await simulationOf([squadOf({ order: 'hold' })]);
    const events = run(simulation, 30, [
      { time: 1, do: 'noise', position: [0, 0, 10], radius: 30 },
      { time: 5, do: 'player', position: [0, 0, 10] },
      { time: 9, do: 'player', position: [-28, 0, -28] },
    ]);
    expect(only(events, 'fired').length).toBeGreaterThan(0);
    expect(targetsOf(events, 'state', 'a')).toEqual(['idle', 'attack', 'return', 'idle']);
    expect(distance(placeOf(simulation, 'a'), [0, 0, 0])).toBeLessThan(0.3);
  });

  test('attack runs there, and is then over', async () => {
    const simulation = await simulationOf([squadOf({ order: 'attack', goal: 'w2' })]);
    run(simulation, 6);
    expect(distance(placeOf(simulation, 'a'), [-10, 0, 8])).toBeLessThan(1);
    expect(detailOf(simulation, 'a')).toMatchObject({ order: undefined, alertLevel: 'alerted' });
  });

  test('retreat breaks off a fight', async () => {
    const simulation = await simulationOf([squadOf()]);
    run(simulation, 4, [{ time: 0, do: 'player', position: [0, 0, 10] }]);
    expect(detailOf(simulation, 'a').state).toBe('attack');
    const events = run(simulation, 9, [order('retreat', { position: [0, 0, -25] }, 4)]);
    expect(only(events, 'fired')).toEqual([]);
    expect(placeOf(simulation, 'a')[2]).toBeLessThan(-23);
  });

  test('a brain can order its squad and raise the alarm', async () => {
    const steps = [
      { id: 'r', type: 'sequence', children: ['shout', 'rally', 'stay'] },
      { id: 'shout', type: 'raise-alarm', args: { radius: 3 } },
      { id: 'rally', type: 'order-squad', args: { order: 'hold' } },
      { id: 'stay', type: 'stand' },
    ];
    const leader = npc('leader', [-1, 0, 0], { faction: 'red', squad: 'q', brain: 'lead' });
    const events = run(await simulationOf([squadOf(), brain('lead', { nodes: steps }), leader]), 1);
    expect(only(events, 'ordered').map(({ object }) => object)).toEqual([...IDS, 'leader']);
    expect(only(events, 'alert')[0]).toMatchObject({ object: 'a', reason: 'was warned by leader' });
    expect(only(events, 'alert', 'c')).toEqual([]);
  });

  test('patrol names a group, and what is not known is missed', async () => {
    const simulation = await simulationOf([squadOf({ order: 'patrol', patrol: 'g' })]);
    const events = run(simulation, 25);
    for (const id of IDS) expect(targetsOf(events, 'arrived', id)).toContain('w2');
    const wrong = [order('dance'), order('patrol', { group: 'none' }), order('hold', { target: 'nobody' })];
    const missed: SimInput[] = [];
    simulation.step(wrong, (input) => missed.push(input));
    expect(missed).toEqual(wrong);
  });
});

describe('spawners', () => {
  const spawner = (fields: object) => ({ id: 's', kind: 'spawner', position: [5, 0, 5], ...fields });

  test('make their count at their interval, near them, as the NPCs that they describe', async () => {
    const simulation = await simulationOf([
      ROUTE,
      spawner({ count: 3, interval: 1.5, patrol: 'g', faction: 'red' }),
    ]);
    const events = run(simulation, 25);
    const spawned = only(events, 'spawned');
    expect(spawned.map(({ object, time }) => `${object} at ${time}`)).toEqual([
      's#1 at 0',
      's#2 at 1.5',
      's#3 at 3',
    ]);
    for (const { position } of spawned) expect(distance(position as Vec3, [5, 0, 5])).toBeLessThan(2.1);
    expect(detailOf(simulation, 's#3')).toMatchObject({ faction: 'red', brain: 'guard', weapon: 'rifle' });
    expect(targetsOf(events, 'arrived', 's#3')).toContain('w1');
  });

  test('wait to be set off, keep to their most alive, and use their points in turn', async () => {
    const points = [-9, 9].map((x) => ({ kind: 'spawn-point', position: [x, 0, 0], spawner: 's' }));
    const simulation = await simulationOf([
      spawner({ count: 3, interval: 0, mostAlive: 2, atStart: false }),
      points,
    ]);
    const events = run(simulation, 10, [
      { time: 2, do: 'spawn', target: 's' },
      { time: 5, do: 'damage', target: 's#1' },
      { time: 7, do: 'damage', target: 's#2' },
    ]);
    expect(only(events, 'spawned').map(({ time, position }) => [Math.round(time), position?.[0]])).toEqual([
      [2, -9],
      [2, 9],
      [5, -9],
    ]);
  });

  test('one that is added during a run starts, and its NPCs outlive its removal', async () => {
    const { spawners, brains } = (await simulationOf([spawner({ count: 9, interval: 1 })])).stage.scenario;
    const simulation = await simulationOf([]);
    const events = run(simulation, 6, [
      { time: 1, do: 'tune', changes: { spawners, brains } },
      { time: 2.5, do: 'tune', changes: { spawners: [], brains: [] } },
    ]);
    expect(only(events, 'spawned').map(({ time }) => time)).toEqual([1, 2]);
    simulation.restore(simulation.snapshot());
    expect(detailOf(simulation, 's#2')).toMatchObject({ alive: true, state: 'idle' });
  });

  test("their NPCs take up their squad's order", async () => {
    const squad = { id: 'q', kind: 'squad', order: 'move', goal: 'w1' };
    const simulation = await simulationOf([ROUTE, squad, spawner({ count: 2, squad: 'q' })]);
    run(simulation, 20);
    expect(distance(placeOf(simulation, 's#2'), [-10, 0, 0])).toBeLessThan(2);
  });
});
