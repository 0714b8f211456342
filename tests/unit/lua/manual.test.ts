// The reference fails here when the API has changed. `npm run generate` renews it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { helpOf } from '#shared/sim/scripts/api/declare.ts';
import { API_SECTIONS, SCRIPT_CALLBACKS, VEC } from '#shared/sim/scripts/api/index.ts';
import type { ScriptFunctionHelp } from '#shared/sim/scripts/contract.ts';
import { run } from '../sim/stages.ts';
import { brainOf, errorsIn, printedIn, simulationOf, yard } from './scripted.ts';
import { expectGenerated } from '../generated.ts';

const REFERENCE = 'docs/lua-api.md';
const manual = readFileSync('docs/scripting.md', 'utf8');
const [flow, brain, trigger, ...untested] = [...manual.matchAll(/```lua\r?\n([^]*?)```/g)].map(
  (match) => match[1],
);

function sectionOf(label: string, functions: readonly ScriptFunctionHelp[]): string {
  const lines = functions.map(
    ({ name, parameters, returns, help }) =>
      `- **\`${name}(${parameters.join(', ')})\`**${returns ? ` gives ${returns}.` : ''} ${help}`,
  );
  return `## ${label}\n\n${lines.join('\n')}`;
}

test(`${REFERENCE} lists the API as it is`, async () => {
  const text = [
    '<!-- This page is written by `npm run generate`. -->',
    '# Lua reference',
    "[Scripting](scripting.md) says how these are used. An argument with a `?` may be left out. A place is a point, or the id of anything that has a position. An `agent` is that of the NPC whose brain calls, or else the level's first.",
    sectionOf('Functions that a script may define', SCRIPT_CALLBACKS),
    sectionOf('Points', [VEC]),
    ...API_SECTIONS.map(({ label, functions }) => sectionOf(label, functions.map(helpOf))),
  ].join('\n\n');
  await expectGenerated(REFERENCE, text);
});

test('every example is run here', () => expect(untested).toEqual([]));

test('the level is won by clearing it, and lost by waiting', async () => {
  const stage = await yard();
  const endings = (kills: string[]) =>
    run(
      simulationOf(stage, { flow }),
      61,
      kills.map((target) => ({ time: 1, do: 'damage', target })),
    )
      .filter(({ object }) => object === 'flow')
      .map(({ time, type, reason }) => [time, type, reason]);
  expect(endings(['guard'])).toEqual([[60, 'lost', 'The relief came after 1 had fallen.']]);
  expect(endings(['guard', 'cook'])).toEqual([[1.05, 'won', 'The yard is clear.']]);
});

test('a guard follows the player who comes near', async () => {
  const call = (type: string, name: string) => ({
    type,
    args: { script: 'brain', function: name, argument: '9' },
  });
  const graph = {
    states: [{ id: 'waiting' }, { id: 'following', action: call('script', 'follow') }],
    transitions: [
      { id: 'near', from: 'waiting', to: 'following', when: [call('script-test', 'player_is_near')] },
    ],
  };
  const simulation = simulationOf(await yard([brainOf('pet', graph)], 'pet'), { brain });
  const events = run(simulation, 8, [
    { time: 0, do: 'player', position: [-2, 0, 8] },
    { time: 3, do: 'player', position: [-10, 0, 8] },
  ]);
  expect(errorsIn(events)).toEqual([]);
  const change = events.find(({ target }) => target === 'following');
  expect(change).toMatchObject({ reason: 'player_is_near holds', time: expect.closeTo(3.5, -0.1) });
  expect(printedIn(events)[0]).toBe('guard  follows');
  expect(simulation.crowd.positions[2]).toBeGreaterThan(5.9);
  expect(simulation.crowd.positions[2]).toBeLessThan(7.5);
});

test('a trigger sets off the ambush', async () => {
  const stage = await yard([
    { kind: 'script', id: 'trigger', source: trigger },
    { kind: 'trigger', id: 'porch', position: [6, 0, 0], size: [2, 2, 2] },
    { kind: 'wire', source: 'porch', on: 'enter', target: 'trigger', do: 'call', function: 'ambush' },
  ]);
  const events = run(simulationOf(stage, { trigger }), 5, [{ time: 1, do: 'player', position: [6, 0, 0] }]);
  expect(
    events.filter(({ type }) => ['opened', 'ordered', 'spawned', 'script-error'].includes(type)),
  ).toMatchObject([
    { type: 'opened', object: 'gate', source: 'trigger', time: 1 },
    { type: 'ordered', object: 'guard', target: 'attack', to: [6, 0, 0] },
    { type: 'spawned' },
    { type: 'spawned' },
  ]);
});
