import { expect, test } from 'vitest';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { barrel, crate, gate, play, playerAt, smash, thing, wire } from './scenes.ts';

const pull = (time: number, target = 'lever'): TimedInput => ({ time, do: 'use', target });
const lever = thing('switch', 'lever', [-9, 4]);
const plate = thing('trigger', 'plate', [-6, 0], { size: [2, 0.05, 2], rotation: 45 });

test('a switch works a gate after the delay, each time or once', async () => {
  const wires = [
    wire('lever', 'use', 'toggle', 'a', { delay: 0.5 }),
    wire('lever', 'use', 'toggle', 'b', { once: true }),
  ];
  const { when, of } = await play([lever, gate('a'), gate('b', 5), wires], 4, [pull(1), pull(2)]);
  expect([when('opened', 'a'), when('closed', 'a')]).toEqual([[1.5], [2.5]]);
  expect([when('opened', 'b'), when('closed', 'b')]).toEqual([[1], []]);
  expect(of('opened', 'a')[0].reason).toBe('lever was used');
});

test('a trigger sees the player come and go', async () => {
  const wires = [wire('plate', 'enter', 'open', 'door'), wire('plate', 'leave', 'close', 'door')];
  const moves = [playerAt(0, -7, 1), playerAt(1, -7.2), playerAt(2, -6), { time: 3, do: 'player' } as const];
  const { when, of } = await play([plate, gate('door'), wires], 4, moves);
  expect([when('opened', 'door'), when('closed', 'door')]).toEqual([[1], [3]]);
  expect(of('entered')).toMatchObject([
    { object: 'plate', target: 'player', reason: 'the player entered plate' },
  ]);
});

test.each([
  [{ by: 'player' }, true],
  [{ by: 'npcs' }, false],
  [{ faction: 'red' }, true],
  [{ faction: 'blue' }, false],
])('who began a chain decides whether a wire with %o acts', async (limit, acts) => {
  const scene = [
    barrel('b', [-6, 0]),
    crate('c', [-4, 0]),
    gate('door', 5),
    wire('c', 'destroyed', 'open', 'door', limit),
  ];
  const { who } = await play(scene, 1, [
    { time: 0, do: 'player', position: [9, 0, 4], faction: 'red' },
    smash('b'),
  ]);
  expect(who('opened')).toEqual(acts ? ['door'] : []);
});

test('timers repeat, and are started and stopped by wires', async () => {
  const scene = [
    lever,
    gate('door'),
    thing('timer', 'beat', [0, 4], { seconds: 1, repeat: true, running: false }),
    thing('timer', 'end', [2, 4], { seconds: 5.2 }),
    wire('lever', 'use', 'start', 'beat'),
    wire('beat', 'timer', 'toggle', 'door'),
    wire('end', 'timer', 'stop', 'beat'),
  ];
  const { when } = await play(scene, 9, [pull(1), pull(1.5)]);
  expect([when('opened', 'door'), when('closed', 'door')]).toEqual([[2.5, 4.5], [3.5]]);
});

test('a loop of wires runs once round', async () => {
  const loop = [
    lever,
    thing('switch', 'other', [9, 4]),
    wire('lever', 'use', 'use', 'other'),
    wire('other', 'use', 'use', 'lever'),
  ];
  expect((await play(loop, 1, [pull(0)])).who('used')).toEqual(['lever', 'other', 'lever']);
});

test('wires ignite and damage', async () => {
  const scene = [
    lever,
    crate('a', [0, 0]),
    crate('b', [5, 0]),
    wire('lever', 'use', 'ignite', 'a'),
    wire('lever', 'use', 'damage', 'b', { amount: 10 }),
  ];
  const { who, view } = await play(scene, 0.2, [pull(0)]);
  expect(who('ignited')).toEqual(['a']);
  expect(view('b').health).toBe(0.75);
});

test('a gate waits for the way to clear, unless it is opened again meanwhile', async () => {
  const door = gate('door', 0, { open: true });
  const inputs: TimedInput[] = [playerAt(0, 0.5), { time: 1, do: 'close', target: 'door' }, playerAt(3, 0.8)];
  expect((await play([door], 5, inputs)).of('closed')).toMatchObject([
    { time: 3, reason: 'by the player; it waited for the player to pass' },
  ]);
  expect((await play([door], 5, [...inputs, { time: 2, do: 'open', target: 'door' }])).events).toEqual([]);
});

test.each([
  ['an input', smash('victim')],
  ['a blast', smash('keg')],
  ['a fire', { time: 0, do: 'ignite', target: 'pyre' } as const],
  ['a wire', pull(0)],
])("an NPC's death by %s is the doing of whoever began the chain", async (_, input) => {
  const scene = [
    thing('npc', 'victim', [-4, 0], { health: 1 }),
    barrel('keg', [-6, 0]),
    thing('fire', 'pyre', [-4, 0], { lit: false }),
    lever,
    wire('lever', 'use', 'damage', 'victim'),
    gate('door', 5),
    wire('victim', 'destroyed', 'open', 'door', { by: 'player' }),
  ];
  const { of, who } = await play(scene, 2, [input]);
  expect(of('died')).toMatchObject([{ object: 'victim', actor: 'player' }]);
  expect(who('opened')).toEqual(['door']);
});

test('a wire knows a faction by its id and by its name', async () => {
  const scene = [
    { kind: 'faction', id: 'faction-1', name: 'Raiders' },
    thing('npc', 'raider', [-6, 0], { faction: 'faction-1' }),
    plate,
    gate('door', 5),
    wire('plate', 'enter', 'open', 'door', { faction: 'Raiders' }),
  ];
  expect((await play(scene, 0.1)).who('opened')).toEqual(['door']);
});
