import { describe, expect, test } from 'vitest';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { PLAYER } from '#shared/sim/inputs.ts';
import { stanceBetween } from '#shared/sim/npcs/factions.ts';
import { block, run } from '../stages.ts';
import { brain, detailOf, group, npc, only, placeOf, simulationOf, targetsOf, waypoint } from './scenes.ts';

const statue = brain('statue', { states: [{ id: 'still' }] });
const croucher = brain('croucher', { states: [{ id: 'down', action: { type: 'crouch' } }] });
const watcher = (fields = {}) => npc('w', [0, 0, 0], { faction: 'red', brain: 'statue', ...fields });
const player = (position?: Vec3, time = 0, faction?: string) => ({
  time,
  do: 'player' as const,
  position,
  faction,
});

async function noticedAt(position: Vec3, objects: Parameters<typeof simulationOf>[0] = [], fields = {}) {
  const events = run(await simulationOf([statue, watcher(fields), ...objects]), 6, [player(position)]);
  return only(events, 'noticed', 'w').at(0)?.time;
}

describe('sight', () => {
  test('ends at the edges of the cone and at its range', async () => {
    expect(await noticedAt([8, 0, 5])).toBeDefined();
    expect(await noticedAt([9, 0, 4.5])).toBeUndefined();
    expect(await noticedAt([0, 0, -5])).toBeUndefined();
    expect(await noticedAt([0, 0, -5], [], { senses: { sightAngle: 360 } })).toBeDefined();
    expect(await noticedAt([0, 0, 26])).toBeUndefined();
    expect(await noticedAt([0, 0, 26], [], { senses: { sightRange: 30 } })).toBeDefined();
  });

  test('is sure sooner of what is near', async () => {
    expect(await noticedAt([0, 0, 3])).toBeLessThan(0.5);
    expect(await noticedAt([0, 0, 24])).toBeGreaterThan(1.4);
  });

  test('is stopped by a wall, and by a low one only if the other crouches', async () => {
    expect(await noticedAt([0, 0, 10], [block([0, 0, 5], [4, 3, 0.5])])).toBeUndefined();
    for (const [posture, seen] of [
      ['statue', ['e']],
      ['croucher', []],
    ]) {
      const enemy = npc('e', [0, 0, 10], { faction: 'blue', brain: posture });
      const simulation = await simulationOf([
        statue,
        croucher,
        watcher(),
        enemy,
        block([0, 0, 9], [4, 1.1, 0.5]),
      ]);
      expect(targetsOf(run(simulation, 5), 'noticed', 'w')).toEqual(seen);
    }
  });

  test('finds one enemy in the open beyond many that are hidden', async () => {
    const hidden = Array.from({ length: 12 }, (_, i) =>
      npc(`h${i}`, [2 + (i % 4), 0, 8 + (i >> 2)], { faction: 'blue', brain: 'statue' }),
    );
    const open = npc('open', [-8, 0, 16], { faction: 'blue', brain: 'statue' });
    const simulation = await simulationOf([statue, watcher(), hidden, open, block([4, 0, 6], [7, 3, 0.5])]);
    expect(targetsOf(run(simulation, 10), 'noticed', 'w')).toEqual(['open']);
  });
});

test('alert rises through its levels, the target is remembered for a time, and then alert decays', async () => {
  const simulation = await simulationOf([statue, watcher({ senses: { memory: 4, calming: 10 } })]);
  const events = run(simulation, 6, [player([0, 0, 20]), player([0, 0, -20], 3)]);
  expect(detailOf(simulation, 'w')).toMatchObject({ target: PLAYER, lastKnown: [0, 0, 20], alert: 1 });
  events.push(...run(simulation, 12));
  expect(targetsOf(events, 'alert')).toEqual([
    'suspicious',
    'alerted',
    'combat',
    'alerted',
    'suspicious',
    'calm',
  ]);
  expect(only(events, 'alert')[3]).toMatchObject({ reason: 'lost track of the player', time: 7 });
  expect(detailOf(simulation, 'w')).toMatchObject({ target: undefined, alert: 0 });
});

test('a noise carries as far as its radius times the hearing', async () => {
  const listeners = [
    npc('near', [9, 0, 0]),
    npc('far', [11, 0, 0]),
    npc('keen', [0, 0, 19], { senses: { hearing: 2 } }),
    npc('deaf', [1, 0, 0], { senses: { hearing: 0 } }),
  ];
  const events = run(await simulationOf([listeners]), 1, [
    { time: 0, do: 'noise', position: [0, 0, 0], radius: 10 },
  ]);
  expect(only(events, 'alert').map(({ object }) => object)).toEqual(['near', 'keen']);
});

test('a guard investigates a noise, and goes back to its route', async () => {
  const beat = [waypoint('a', [0, 0, 0]), waypoint('b', [6, 0, 0]), group('g', ['a', 'b'])];
  const simulation = await simulationOf([beat, npc('n', [0, 0, 0], { prefab: 'guard', patrol: 'g' })]);
  const events = run(simulation, 12, [{ time: 2, do: 'noise', position: [3, 0, 12], radius: 20 }]);
  expect(distance(placeOf(simulation, 'n'), [3, 0, 12])).toBeLessThan(2);
  events.push(...run(simulation, 20));
  expect(only(events, 'state').map(({ target, reason }) => `${target}: ${reason}`)).toEqual([
    'idle: starts here',
    'patrol: is assigned to the route "g"',
    'investigate: heard a noise',
    'return: found nothing',
    'patrol: is back on its route',
  ]);
  expect(only(events, 'arrived').at(-1)?.time).toBeGreaterThan(20);
});

test('a guard shoots at the player, chases, searches, and goes back to its post', async () => {
  const simulation = await simulationOf([npc('n', [0, 0, 0], { faction: 'red' })]);
  const events = run(simulation, 70, [player([0, 0, 8]), player([-28, 0, -28], 6)]);
  expect(only(events, 'hit', PLAYER).length).toBeGreaterThan(0);
  expect(targetsOf(events, 'state').slice(-4)).toEqual(['attack', 'search', 'return', 'idle']);
  expect(distance(placeOf(simulation, 'n'), [0, 0, 0])).toBeLessThan(0.3);
  expect(simulation.crowd.headings[1]).toBeCloseTo(1, 1);
});

test('a civilian runs from a noise, cowers, and comes back', async () => {
  const simulation = await simulationOf([npc('n', [0, 0, 0], { prefab: 'civilian' })]);
  const events = run(simulation, 7, [{ time: 0.5, do: 'alert', target: 'n', position: [-3, 0, 0] }]);
  expect(distance(placeOf(simulation, 'n'), [-3, 0, 0])).toBeGreaterThan(10);
  expect(detailOf(simulation, 'n').crouching).toBe(true);
  events.push(...run(simulation, 50));
  expect(targetsOf(events, 'state')).toEqual(['stroll', 'flee', 'cower', 'return', 'stroll']);
});

describe('factions', () => {
  const table = [{ id: 'f1', name: 'Red', color: '#ff0000', allies: ['pink'], neutral: ['__proto__'] }];

  test.each([
    ['Red', 'f1', 'allied'],
    ['Red', 'pink', 'allied'],
    ['f1', '__proto__', 'neutral'],
    ['Red', 'blue', 'hostile'],
    ['pink', 'blue', 'hostile'],
    ['Red', undefined, 'neutral'],
    [undefined, undefined, 'neutral'],
  ])('%s and %s are %s, both ways', (first, second, stance) => {
    expect([stanceBetween(table, first, second), stanceBetween(table, second, first)]).toEqual([
      stance,
      stance,
    ]);
  });

  test('only enemies are noticed, and the table can be changed during a run', async () => {
    const simulation = await simulationOf([
      [statue, watcher(), { id: 'red', kind: 'faction', neutral: ['blue'], color: '#aa0000' }],
      [npc('friend', [1, 0, 4], { faction: 'red' }), npc('nobody', [-1, 0, 4])],
      npc('blue', [0, 0, 8], { faction: 'blue', brain: 'statue' }),
    ]);
    expect(only(run(simulation, 4, [player([3, 0, 5], 0, 'red')]), 'noticed')).toEqual([]);
    expect(detailOf(simulation, 'w').color).toBe('#aa0000');
    const events = run(simulation, 3, [{ time: 4, do: 'tune', changes: { factions: [] } }]);
    expect(targetsOf(events, 'noticed', 'w')).toEqual(['blue']);
  });
});
