// A script can kill the very NPC whose brain called it, in the middle of a thought.
import { expect, test } from 'vitest';
import { run } from '../sim/stages.ts';
import { brainOf, simulationOf, yard } from './scripted.ts';

const SOURCE = 'function quit(id) world.damage(id) return true end';
const args = { script: 'main', function: 'quit' };

test.each([
  [
    'an action',
    {
      nodes: [
        { id: 'root', type: 'sequence', children: ['quit', 'shout'] },
        { id: 'quit', type: 'script', args },
        { id: 'shout', type: 'emit', args: { event: 'ghost' } },
      ],
    },
  ],
  [
    'a transition',
    {
      states: [{ id: 'first' }, { id: 'second', action: { type: 'emit', args: { event: 'ghost' } } }],
      transitions: [{ id: 'on', from: 'first', to: 'second', when: [{ type: 'script-test', args }] }],
    },
  ],
])('an NPC that dies in %s does nothing more', async (_, graph) => {
  const simulation = simulationOf(await yard([brainOf('doomed', graph)], 'doomed'), { main: SOURCE });
  const own = run(simulation, 2).filter(({ object }) => object === 'guard');
  expect(own.slice(-2)).toMatchObject([{ type: 'died' }, { type: 'state', target: 'dead' }]);
  expect(simulation.npcs.view(0)).toMatchObject({ id: 'guard', state: 'dead', alive: false });
});
