import { expect, test } from 'vitest';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { thing, wire } from '../sim/props/scenes.ts';
import { run } from '../sim/stages.ts';
import { errorsIn, simulationOf, yard } from './scripted.ts';

const LIMITS = ['anyone', 'player', 'npcs'];
const DEEDS = [
  { deed: 'world.use("lever")', source: 'lever', on: 'use' },
  { deed: 'world.damage("crate")', source: 'crate', on: 'destroyed' },
  { deed: 'world.damage("cook")', source: 'cook', on: 'destroyed' },
];

test.each(DEEDS)('$deed is the doing of whoever began the chain', async ({ deed, source, on }) => {
  const objects = [
    { kind: 'script', id: 'main', source: '' },
    thing('switch', 'lever', [-3, 5]),
    thing('switch', 'button', [-3, 7]),
    wire('button', 'use', 'call', 'main', { function: 'pressed' }),
    ...LIMITS.map((by) => wire(source, on, 'open', 'gate', { id: by, by })),
  ];
  const stage = await yard(objects, 'scripted');
  const limitsPassed = (caller: string, ...inputs: TimedInput[]) => {
    const main = `function think() end function pressed() end function ${caller}() ${deed} return "running" end`;
    const events = run(simulationOf(stage, { main }), 0.1, inputs);
    expect(errorsIn(events)).toEqual([]);
    return LIMITS.filter((by) => events.some(({ type, object }) => type === 'signalled' && object === by));
  };
  expect(limitsPassed('on_start')).toEqual(['anyone']);
  expect(limitsPassed('think')).toEqual(['anyone', 'npcs']);
  expect(limitsPassed('pressed', { time: 0, do: 'use', target: 'button' })).toEqual(['anyone', 'player']);
  expect(limitsPassed('unused', { time: 0, do: 'evaluate', code: deed })).toEqual(['anyone', 'player']);
});

test('a faction goes by its id and by its name, and a slip in either is refused', async () => {
  const stage = await yard([
    { kind: 'faction', id: 'faction-1', name: 'Raiders' },
    thing('npc', 'by-id', [5, 5], { faction: 'faction-1' }),
    thing('npc', 'by-name', [5, 3], { faction: 'Raiders' }),
  ]);
  const ask = (code: string) => {
    const { values, error } = simulationOf(stage, {}).scripts.evaluate(code);
    return error ?? values.join();
  };
  expect(ask('#npc.all("Raiders"), #sense.near("by-id", 5, "faction-1"), #npc.all("monks")')).toBe('2,2,0');
  expect(ask('npc.all("Riaders")')).toBe(
    'npc.all: faction must be a faction, not "Riaders". Did you mean "Raiders"?',
  );
});
