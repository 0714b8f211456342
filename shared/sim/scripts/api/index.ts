import { HEARD_EVENT_TYPES } from '../../events.ts';
import type { ScriptFunctionHelp } from '../contract.ts';
import { BLACKBOARD_FUNCTIONS } from './blackboards.ts';
import { BODY_FUNCTIONS } from './body.ts';
import { type ApiFunction, helpOf } from './declare.ts';
import { LEVEL_FUNCTIONS } from './level.ts';
import { NPC_FUNCTIONS } from './npcs.ts';
import { PATH_FUNCTIONS } from './paths.ts';
import { PLAYER_FUNCTIONS } from './player.ts';
import { SENSE_FUNCTIONS } from './senses.ts';
import { WORLD_FUNCTIONS } from './world.ts';

export const API_SECTIONS: readonly { readonly label: string; readonly functions: readonly ApiFunction[] }[] =
  [
    { label: 'The level', functions: LEVEL_FUNCTIONS },
    { label: 'Blackboards', functions: BLACKBOARD_FUNCTIONS },
    { label: 'NPCs', functions: NPC_FUNCTIONS },
    { label: 'The player', functions: PLAYER_FUNCTIONS },
    { label: 'The body, in a brain action', functions: BODY_FUNCTIONS },
    { label: 'Paths', functions: PATH_FUNCTIONS },
    { label: 'Senses', functions: SENSE_FUNCTIONS },
    { label: 'The world', functions: WORLD_FUNCTIONS },
  ];

export const API_FUNCTIONS: ReadonlyMap<string, ApiFunction> = new Map(
  API_SECTIONS.flatMap(({ functions }) => functions.map((declared) => [declared.name, declared])),
);

/** It is written in Lua. */
export const VEC: ScriptFunctionHelp = {
  name: 'vec',
  parameters: ['x', 'y', 'z'],
  returns: 'a point',
  help: 'Points have `x`, `y` (up) and `z`. They can be added, subtracted and scaled, and `#point` is its length.',
};

/** What scripts may call. A parameter that ends in "?" may be left out. */
export const SCRIPT_FUNCTIONS: readonly ScriptFunctionHelp[] = [
  VEC,
  ...[...API_FUNCTIONS.values()].map(helpOf),
];

/** What a script may define, to be called at the start of a tick. */
export const SCRIPT_CALLBACKS: readonly ScriptFunctionHelp[] = [
  {
    name: 'on_start',
    parameters: [],
    help: 'Called once, before the first tick. An edit does not call it again.',
  },
  {
    name: 'on_event',
    parameters: ['event'],
    help: `Called for each event of the last tick. It has a \`type\`, an \`object\` and a \`time\`, and may have a \`target\`, \`source\`, \`actor\`, \`reason\`, \`position\`, \`amount\`, \`weapon\` and \`location\`. The types are ${HEARD_EVENT_TYPES.toSorted().join(', ')}.`,
  },
  {
    name: 'on_tick',
    parameters: ['seconds'],
    help: 'Called 20 times a second, with the time since the start.',
  },
];
