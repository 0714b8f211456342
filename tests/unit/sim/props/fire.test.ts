import { expect, test } from 'vitest';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { block, run } from '../stages.ts';
import { barrel, crate, gate, play, thing, wire } from './scenes.ts';

const light = (target: string): TimedInput[] => [{ time: 0, do: 'ignite', target }];

test('fire spreads along a row in time, burns it down and goes out', async () => {
  const row = [
    crate('c0', [0, 0]),
    crate('c1', [1, 0]),
    crate('c2', [2, 0]),
    crate('stone', [0, 1], { flammable: false }),
    crate('far', [5, 0]),
  ];
  const { who, when, simulation } = await play(row, 30, light('c0'));
  expect(who('ignited')).toEqual(['c0', 'c1', 'c2']);
  expect(when('ignited', 'c1')[0]).toBeGreaterThan(1.5);
  expect(when('ignited', 'c2')[0]).toBeGreaterThan(when('ignited', 'c1')[0] + 1.5);
  expect(when('burnt-out', 'c0')).toEqual([12]);
  expect(when('destroyed', 'c0')).toEqual([12]);
  expect(who('destroyed')).toEqual(['c0', 'c1', 'c2']);
  expect(simulation.props.isAtRest()).toBe(true);
  expect(simulation.navigator.conditions.scores.scores).toEqual([]);
});

test('it has to creep the length of a fence to reach what stands at the far end', async () => {
  const fence = crate('fence', [0, 0], { prefab: 'fence', size: [8, 1.2, 0.1], burnTime: 60 });
  const { when, view, simulation } = await play(
    [crate('a', [-4.5, 0]), fence, crate('b', [4.5, 0])],
    6,
    light('a'),
  );
  expect(view('fence').fire).toBeGreaterThan(0.2);
  expect(view('fence').fire).toBeLessThan(0.6);
  const caught = run(simulation, 20).find(({ type, object }) => type === 'ignited' && object === 'b')!;
  expect(caught.time - when('ignited', 'fence')[0]).toBeCloseTo(8 / 1 + 1.5, 0);
});

test.each([
  ['a block', block([0, 0, 0], [0.2, 3, 6]), false],
  ['a closed gate', gate('gate', 0, { size: [0.2, 3, 3] }), false],
  ['bars', gate('gate', 0, { size: [0.2, 3, 3], opaque: false }), true],
])('fire and %s that both crates touch', async (_, screen, passes) => {
  const { who } = await play([crate('a', [-0.6, 0]), screen, crate('b', [0.6, 0])], 20, light('a'));
  expect(who('ignited').includes('b')).toBe(passes);
});

test('a placed fire sets off explosives, flammable or not, once it is lit', async () => {
  const small = { blast: { radius: 0.5, damage: 1 } };
  const scene = [
    thing('fire', 'fire', [0, 0], { lit: false }),
    barrel('oil', [1, 0], { ...small, flammable: true }),
    barrel('gas', [-1, 0], small),
  ];
  expect((await play(scene, 10)).events).toEqual([]);
  const { who } = await play(scene, 10, light('fire'));
  expect(who('ignited')).toEqual(['fire', 'oil']);
  expect(who('exploded').toSorted()).toEqual(['gas', 'oil']);
});

test('paths go round a fire until it is put out', async () => {
  const { simulation } = await play(
    [thing('fire', 'fire', [0, 0]), thing('switch', 'tap', [9, 4]), wire('tap', 'use', 'extinguish', 'fire')],
    1,
  );
  const { scores } = simulation.navigator.conditions;
  expect(scores.factorAt([1.4, 0, 0])).toBeGreaterThan(10);
  expect(scores.factorAt([0, 0, 4])).toBe(1);
  simulation.step([{ do: 'use', target: 'tap' }]);
  expect(scores.factorAt([0, 0, 0])).toBe(1);
});
