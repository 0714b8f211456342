import { CHARACTER_COMMANDS } from '../characters/commands.ts';
import { DESTRUCTION_COMMANDS } from '../destruction/commands.ts';
import { FIRST_PERSON_COMMANDS } from '../first-person/commands.ts';
import { GRAPH_COMMANDS } from '../graphs/commands.ts';
import { AI_COMMANDS } from '../ai/commands.ts';
import { BRAIN_COMMANDS, reachingIntoGraphs } from '../brains/commands.ts';
import { LAB_COMMANDS } from '../lab/commands.ts';
import { MESH_COMMANDS, reachingIntoMeshes } from '../mesh-edit/commands.ts';
import { PLAY_COMMANDS } from '../play/commands.ts';
import { SCRIPT_COMMANDS } from '../scripts/commands.ts';
import type { CommandSource } from './command.ts';
import { EDIT_COMMANDS } from './edit-commands.ts';
import { FILE_COMMANDS, recentCommands, sampleCommands } from './file-commands.tsx';
import { HELP_COMMANDS } from './help-commands.tsx';
import { NAV_COMMANDS } from './nav-commands.ts';
import { TOOL_COMMANDS } from './tool-commands.ts';
import { bookmarkCommands, VIEW_COMMANDS } from './view-commands.ts';

const FIXED = [
  ...FILE_COMMANDS,
  ...FIRST_PERSON_COMMANDS,
  ...BRAIN_COMMANDS,
  ...MESH_COMMANDS,
  ...EDIT_COMMANDS,
  ...TOOL_COMMANDS,
  ...VIEW_COMMANDS,
  ...PLAY_COMMANDS,
  ...NAV_COMMANDS,
  ...AI_COMMANDS,
  ...SCRIPT_COMMANDS,
  ...LAB_COMMANDS,
  ...DESTRUCTION_COMMANDS,
  ...CHARACTER_COMMANDS,
  ...GRAPH_COMMANDS,
  ...HELP_COMMANDS,
]
  .map(reachingIntoMeshes)
  .map(reachingIntoGraphs);

export const COMMAND_SOURCES: readonly CommandSource[] = [
  () => FIXED,
  bookmarkCommands,
  recentCommands,
  sampleCommands,
];
