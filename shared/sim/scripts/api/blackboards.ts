import { sameValue } from '../../../base/values.ts';
import { type Pairs, valueIn, withPair } from '../../npcs/mind.ts';
import { wakeAt } from '../../npcs/npc.ts';
import type { BoardValue } from '../contract.ts';
import { LimitError, MOST_KEYS, MOST_STORED_BYTES } from '../limits.ts';
import { api, type ApiFunction, type Context } from './declare.ts';
import { NPC, optional, STORABLE, TEXT } from './parameters.ts';

type Board = Pairs<BoardValue>;

const ENTRY_BYTES = 64;
const READING = { key: TEXT, default: optional(STORABLE) };
const WRITING = { key: TEXT, value: STORABLE };

function bytesOf(key: string, value: BoardValue | undefined): number {
  if (value === undefined) return 0;
  return ENTRY_BYTES + 2 * (key.length + (typeof value === 'string' ? value.length : 0));
}

function read({ spend }: Context, board: Board, key: string): BoardValue | undefined {
  spend(board.length);
  return valueIn(board, key);
}

/** The same list if nothing changes. */
function written(context: Context, board: Board, key: string, value: BoardValue | undefined): Board {
  const { state } = context;
  const known = read(context, board, key);
  if (sameValue(known, value)) return board;
  if (known === undefined && board.length >= MOST_KEYS)
    throw new LimitError(`a blackboard holds at most ${MOST_KEYS} keys`);
  const bytes = state.storedBytes + bytesOf(key, value) - bytesOf(key, known);
  if (bytes > MOST_STORED_BYTES) throw new LimitError('the blackboards are full');
  state.storedBytes = Math.max(0, bytes);
  return value === undefined ? board.filter(([other]) => other !== key) : withPair(board, key, value);
}

export const BLACKBOARD_FUNCTIONS: readonly ApiFunction[] = [
  api({
    name: 'level.get',
    parameters: READING,
    returns: 'the value, or else the default',
    help: "Reads the level's blackboard, which all scripts share.",
    run: (context, args) => read(context, context.state.blackboard, args.key) ?? args.default,
  }),
  api({
    name: 'level.set',
    parameters: WRITING,
    help: "Writes a number, text, true, false or a point on the level's blackboard. nil removes the key.",
    effect: 'note',
    run(context, { key, value }) {
      context.state.blackboard = written(context, context.state.blackboard, key, value);
    },
  }),
  api({
    name: 'level.blackboard',
    parameters: {},
    returns: 'a table',
    help: "A copy of all that is on the level's blackboard.",
    run: ({ state }) => Object.fromEntries(state.blackboard),
  }),
  api({
    name: 'npc.get',
    parameters: { id: NPC, ...READING },
    returns: 'the value, or else the default',
    help: "Reads an NPC's blackboard, the one that its brain's Compare and Set use.",
    run: (context, args) => read(context, args.id.mind.blackboard, args.key) ?? args.default,
  }),
  api({
    name: 'npc.set',
    parameters: { id: NPC, ...WRITING },
    help: "Writes on an NPC's blackboard. If that changes it, the NPC thinks at the next tick.",
    effect: 'note',
    run(context, { id: npc, key, value }) {
      const board = written(context, npc.mind.blackboard, key, value);
      if (board !== npc.mind.blackboard) wakeAt(npc, context.world.tick + 1);
      npc.mind.blackboard = board;
    },
  }),
];
