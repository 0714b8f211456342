import { action, condition, type Entry } from '../brains/entry.ts';
import { text } from '../brains/parameters.ts';

const CALL = {
  script: text('Script', 'The id or the name of the script.'),
  function: text('Function', 'The name of a global function in it.'),
  argument: text('Argument', "It follows the NPC's id: a number, true, false, or any other text."),
};

export const SCRIPTED_ENTRIES: readonly Entry[] = [
  action({
    id: 'script',
    label: 'Script action',
    help: 'Calls a Lua function at each thought, for as long as it returns "running".',
    parameters: CALL,
    run({ world, index }, call, memory, isStarting) {
      if (isStarting) memory.count = world.tick;
      return world.scripts.act(index, call, memory);
    },
  }),
  condition({
    id: 'script-test',
    label: 'Script condition',
    help: 'Holds unless a Lua function returns false or nil.',
    parameters: CALL,
    test: ({ world, index }, call) => world.scripts.test(index, call),
    explain: (holds, call) => `${call.function} ${holds ? 'holds' : 'does not hold'}`,
  }),
];
