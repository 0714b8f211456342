import { expect, test } from 'vitest';
import { distance } from '#shared/geometry/vec3.ts';
import { run, wallWithDoorway } from '../stages.ts';
import { detailOf, group, npc, only, placeOf, simulationOf, targetsOf, waypoint } from './scenes.ts';

const CORNERS = [waypoint('a', [0, 0, 0]), waypoint('b', [6, 0, 0]), waypoint('c', [6, 0, 6])];
const walker = (fields = {}) => npc('n', [-4, 0, 0], { speed: 3, patrol: 'g', ...fields });

async function visits(mode: string, fields = {}, seed = 1) {
  const simulation = await simulationOf(
    [CORNERS, group('g', ['a', 'b', 'c'], { mode }), walker(fields)],
    seed,
  );
  return targetsOf(run(simulation, 60), 'arrived').join('');
}

test.each([
  ['loop', {}, /^abcabcabc/],
  ['loop', { start: 'c' }, /^cabcab/],
  ['ping-pong', {}, /^abcbabcba/],
  ['ping-pong', { start: 'c' }, /^cbabcb/],
  ['once', {}, /^abc$/],
  ['once', { start: 'b' }, /^bc$/],
])('a %s patrol with %o visits %s', async (mode, fields, expected) => {
  expect(await visits(mode, fields)).toMatch(expected);
});

test('a random patrol follows the seed, and never goes to where it is', async () => {
  const [first, again, other] = [
    await visits('random'),
    await visits('random'),
    await visits('random', {}, 2),
  ];
  expect(first).toBe(again);
  expect(first).not.toBe(other);
  expect(new Set(first).size).toBe(3);
  expect(first).not.toMatch(/(.)\1/);
});

test('commands are carried out in order', async () => {
  const commands = [
    { do: 'look', direction: -90 },
    { do: 'animate', clip: 'salute' },
    { do: 'wait', seconds: 4 },
    { do: 'emit', event: 'all clear' },
    { do: 'speed', speed: 1 },
  ];
  const stops = [waypoint('a', [0, 0, 0], commands), waypoint('b', [10, 0, 0])];
  const simulation = await simulationOf([stops, group('g', ['a', 'b'], { mode: 'once' }), walker()]);
  const events = run(simulation, 4);
  expect(simulation.crowd.headings[0]).toBeCloseTo(-1, 2);
  expect(distance(placeOf(simulation, 'n'), [0, 0, 0])).toBeLessThan(0.2);
  events.push(...run(simulation, 20));

  const [animation, emitted] = [only(events, 'animation')[0], only(events, 'emitted')[0]];
  expect([animation.target, emitted.target]).toEqual(['salute', 'all clear']);
  expect(emitted.time - animation.time).toBeCloseTo(4);
  expect(only(events, 'arrived')[1].time - emitted.time).toBeGreaterThan(10);
  expect(detailOf(simulation, 'n').state).toBe('idle');
});

test('a waypoint switches it to another group, even one that has the same waypoint', async () => {
  const stops = [
    waypoint('a', [0, 0, 0]),
    waypoint('b', [6, 0, 0], [{ do: 'switch', group: 'h' }]),
    CORNERS[2],
  ];
  const events = run(
    await simulationOf([stops, group('g', ['a', 'b']), group('h', ['b', 'c']), walker()]),
    30,
  );
  expect(targetsOf(events, 'arrived').join('')).toMatch(/^abcbcb/);
  expect(targetsOf(events, 'reassigned')).toEqual(['h']);
});

test('it waits for a way to its waypoint, and sets off when a gate opens', async () => {
  const gate = { id: 'gate', kind: 'gate', position: [0, 0, 0], size: [0.6, 3, 2] };
  const simulation = await simulationOf([
    wallWithDoorway(60, 2),
    gate,
    CORNERS[1],
    group('g', ['b']),
    walker(),
  ]);
  expect(only(run(simulation, 10), 'arrived')).toEqual([]);
  expect(placeOf(simulation, 'n')[0]).toBeCloseTo(-4, 1);
  expect(targetsOf(run(simulation, 20, [{ time: 10, do: 'open', target: 'gate' }]), 'arrived')).toEqual([
    'b',
  ]);
});

test('an empty group, and one whose waypoints are all in one place, do no harm', async () => {
  const simulation = await simulationOf([
    [waypoint('a', [0, 0, 0]), waypoint('b', [0, 0, 0]), group('g', ['a', 'b']), group('empty', [])],
    [walker(), npc('m', [9, 0, 9], { patrol: 'empty' })],
  ]);
  expect(only(run(simulation, 5), 'arrived').length).toBeGreaterThan(1);
  expect(detailOf(simulation, 'm').state).toBe('idle');
});

function route(id: string, z: number, fields: object) {
  return [
    waypoint(`${id}1`, [-5, 0, z]),
    waypoint(`${id}2`, [5, 0, z]),
    group(id, [`${id}1`, `${id}2`], fields),
  ];
}

const ROUTES = [
  ...route('high', 0, { priority: 3 }),
  ...route('mid', 10, { priority: 2 }),
  ...route('low', 20, {}),
];
const CREW = ['high', 'mid', 'low'].map((id, index) => npc(`on-${id}`, [0, 0, 10 * index], { patrol: id }));
const kill = (target: string, time = 1) => ({ time, do: 'damage' as const, target });
const moves = (events: Parameters<typeof only>[0]) =>
  only(events, 'reassigned').map(({ object, target }) => `${object} to ${target}`);

test('a death is made up for from the route that matters least, and never from one that matters more', async () => {
  const simulation = await simulationOf([ROUTES, CREW]);
  const events = run(simulation, 30, [kill('on-high'), kill('on-mid', 2)]);
  expect(moves(events)).toEqual(['on-low to high']);
  expect(only(events, 'reassigned')[0].reason).toBe('on-high died, and high has 0 of the 1 it needs');
  expect(targetsOf(events, 'arrived', 'on-low')).toEqual(expect.arrayContaining(['high1', 'high2']));
});

test('someone with no route goes first, but not from another faction or with a brain that cannot patrol', async () => {
  const others = [
    npc('stranger', [0, 0, -3], { faction: 'other' }),
    npc('roamer', [2, 0, -3], { brain: 'wanderer' }),
    npc('spare', [0, 0, -25]),
  ];
  expect(moves(run(await simulationOf([ROUTES, CREW, others]), 2, [kill('on-high')]))).toEqual([
    'spare to high',
  ]);
});

test('a route that asks for more than start on it gets them at once', async () => {
  const simulation = await simulationOf([ROUTES, CREW, route('gate', -10, { priority: 3, manning: 3 })]);
  expect(moves(run(simulation, 1))).toEqual(['on-low to gate', 'on-mid to gate']);
});
