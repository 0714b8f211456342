import { expect, test } from 'vitest';
import { previewChain } from '#shared/sim/props/chain.ts';
import { block } from '../stages.ts';
import { barrel, crate, gate, play, smash, thing, wire, yard } from './scenes.ts';

const wall = (health: number) => crate('wall', [0, 0], { prefab: 'wall', size: [0.6, 3, 6], health });

test('damage adds up, and what is destroyed drops its items and opens its ground', async () => {
  const hit = (time: number) =>
    ({ time, do: 'damage', target: 'box', amount: 25, from: [-3, 1, 0] }) as const;
  const { of, simulation, view } = await play(
    [crate('box', [0, 0], { drops: ['ammo', 'key'] })],
    4,
    [1, 2, 3].map(hit),
  );
  expect(of('damaged').map(({ amount }) => amount)).toEqual([25, 15]);
  expect(of('destroyed')).toMatchObject([
    { time: 2, reason: 'by the player', from: [-3, 1, 0], position: [0, 0, 0] },
  ]);
  expect(of('dropped').map(({ target }) => target)).toEqual(['ammo', 'key']);
  expect(view('box')).toMatchObject({ standing: false, health: 0 });
  expect(simulation.props.breakables().size).toBe(0);
  expect(simulation.navigator.pathfinder().findPath([-3, 0, 0], [3, 0, 0]).length).toBeCloseTo(6, 1);
});

test('a chain goes off nearest first, each after its fuse, and stops at a gap', async () => {
  const slow = { blast: { radius: 4, damage: 200, fuse: 1 } };
  const row = [
    barrel('b3', [5.5, 0]),
    barrel('b2', [2.5, 0], slow),
    barrel('b1', [-2, 0]),
    barrel('b0', [0, 0]),
    barrel('far', [12, 0]),
  ];
  const { of } = await play(row, 5, [smash('b0')]);
  expect(of('exploded').map(({ object, time, source }) => [object, time, source])).toEqual([
    ['b0', 0.2, 'player'],
    ['b1', 0.4, 'b0'],
    ['b2', 1.2, 'b0'],
    ['b3', 1.4, 'b2'],
  ]);
});

test('damage and force fall evenly with the distance to the surface', async () => {
  const targets = [
    crate('near', [1.5, 0], { health: 999 }),
    crate('far', [-3.5, 0], { health: 999 }),
    crate('weak', [0, 2.5]),
  ];
  const { of } = await play([barrel('b', [0, 0]), targets], 1, [smash('b')]);
  expect(of('damaged', 'near')[0].amount).toBeCloseTo(150);
  expect(of('damaged', 'far')[0].amount).toBeCloseTo(50);
  expect(of('destroyed', 'weak')).toMatchObject([
    { from: [0, 0.5, 0], amount: expect.closeTo(4), reason: 'the blast of b' },
  ]);
});

test.each([
  ['a block', block([0, 0, 0], [0.6, 3, 6]), false],
  ['a closed gate', gate('gate'), false],
  ['a wall that holds', wall(999), false],
  ['a wall that it only just breaks', wall(140), false],
  ['a flimsy wall', wall(20), true],
  ['an open gate', gate('gate', 0, { open: true }), true],
  ['a kerb', block([0, 0, 0], [0.6, 0.6, 6]), true],
])('a blast and %s', async (_, screen, passes) => {
  const { who } = await play([barrel('a', [-1.2, 0]), screen, barrel('b', [1.2, 0])], 2, [smash('a')]);
  expect(who('exploded')).toEqual(passes ? ['a', 'b'] : ['a']);
});

test("a blast's force breaks what its damage would not", async () => {
  const sturdy = (id: string, x: number, impact: number) =>
    crate(id, [x, 0], { health: 999, flammable: false, impact });
  const { who } = await play([barrel('b', [0, 0]), sturdy('frail', 2.5, 3.9), sturdy('firm', -2.5, 4.1)], 1, [
    smash('b'),
  ]);
  expect(who('destroyed')).toEqual(['b', 'frail']);
});

test('hundreds go off in one step when they have no fuse', async () => {
  const instant = { blast: { radius: 2, damage: 200, fuse: 0 } };
  const field = Array.from({ length: 250 }, (_, n) =>
    barrel(`b${n}`, [(n % 25) - 12, Math.floor(n / 25) - 4.5], instant),
  );
  const { who, simulation } = await play(field, 0.05, [smash('b0')]);
  expect(new Set(who('exploded')).size).toBe(250);
  expect(simulation.navigator.pathfinder().findPath([-14, 0, 0], [14, 0, 0]).length).toBeCloseTo(28, 0);
});

test('the preview is what a run does, without what goes on anyway', async () => {
  const chain = [
    barrel('a', [0, 0]),
    barrel('b', [3, 0]),
    crate('c', [6.5, 0], { health: 99 }),
    crate('d', [7.6, 0]),
    gate('door', -9),
    wire('d', 'destroyed', 'open', 'door', { id: 'w' }),
  ];
  const aside = [thing('fire', 'camp', [-13, 4]), crate('log', [-12, 4])];
  const preview = previewChain(await yard([chain, aside]), 'a');
  const { events } = await play(chain, 60, [smash('a')]);
  expect(preview.complete).toBe(true);
  expect(preview.events).toEqual(events.filter(({ type }) => type !== 'burnt-out'));
  expect(preview.events.at(-1)).toMatchObject({ type: 'opened', object: 'door', reason: 'd was destroyed' });
});

test('a preview that never ends says so', async () => {
  const loop = [thing('switch', 's', [0, 0]), wire('s', 'use', 'use', 's', { delay: 10 })];
  expect(previewChain(await yard(loop), 's').complete).toBe(false);
});
