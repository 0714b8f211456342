import type { MarkupValue } from '../../../nav/markup.ts';
import { ANIMATION_PARAMETERS, requestAnimation } from '../animation.ts';
import { action, condition, type Entry } from '../brains/entry.ts';
import { amount, choice, text } from '../brains/parameters.ts';
import { type Status, valueIn, withPair } from '../mind.ts';
import { type Npc, positionOf, wakeAt } from '../npc.ts';

const KEY = text('Key', 'Its name on the blackboard.');
const VALUE = text('Value', 'A number, true, false, or any other text.');
const DECIMAL = /^-?\d+(\.\d+)?$/;

export function valueOfText(written: string): MarkupValue {
  if (written === 'true' || written === 'false') return written === 'true';
  return DECIMAL.test(written) ? Number(written) : written;
}

function numberAt({ mind }: Npc, key: string): number {
  return Number(valueIn(mind.blackboard, key) ?? 0) || 0;
}

function write(npc: Npc, key: string, value: MarkupValue): Status {
  const { mind, world } = npc;
  const written = withPair(mind.blackboard, key, value);
  if (written !== mind.blackboard) wakeAt(npc, world.tick + 1);
  mind.blackboard = written;
  return 'succeeded';
}

function ended(id: string, label: string, help: string, outcomes: readonly Status[]): Entry {
  return condition({
    id,
    label,
    help,
    parameters: {},
    test: ({ mind }) => outcomes.includes(mind.outcome),
    explain(_holds, _args, { mind: { outcome, stateName } }) {
      if (outcome === 'running') return `has not finished "${stateName}"`;
      return outcome === 'succeeded' ? `has finished "${stateName}"` : `has failed at "${stateName}"`;
    },
  });
}

export const BLACKBOARD_ENTRIES: readonly Entry[] = [
  ended('done', 'State is done', "The state's action or tree has ended, either way.", [
    'succeeded',
    'failed',
  ]),
  ended('succeeded', 'State succeeded', "The state's action or tree last ended in success.", ['succeeded']),
  ended('failed', 'State failed', "The state's action or tree last ended in failure.", ['failed']),
  condition({
    id: 'chance',
    label: 'Chance',
    help: 'Holds at random. It is rolled at each thought, so at least once a second.',
    parameters: { probability: amount('Probability', 'From 0 to 1.', '×', 1, 0.5) },
    test: ({ world }, { probability }) => world.random() < probability,
    explain: () => 'was picked by chance',
  }),
  condition({
    id: 'compare',
    label: 'Compare',
    help: 'Compares a value on its blackboard. One that is not there equals nothing, and counts as 0.',
    parameters: {
      key: KEY,
      is: choice('Is', 'How they compare.', ['equal to', 'above', 'below']),
      value: VALUE,
    },
    test(npc, { key, is, value }) {
      if (is === 'equal to')
        return String(valueIn(npc.mind.blackboard, key) ?? '') === String(valueOfText(value));
      return is === 'above' ? numberAt(npc, key) > Number(value) : numberAt(npc, key) < Number(value);
    },
    explain: (holds, { key, is, value }) => `${key} is ${holds ? '' : 'not '}${is} ${value}`,
  }),
  action({
    id: 'set',
    label: 'Set',
    help: 'Writes a value on its blackboard.',
    parameters: { key: KEY, value: VALUE },
    run: (npc, { key, value }) => write(npc, key, valueOfText(value)),
  }),
  action({
    id: 'add',
    label: 'Add',
    help: 'Adds to a number on its blackboard.',
    parameters: {
      key: KEY,
      amount: { ...amount('Amount', 'What is added.', '', 1_000_000, 1), min: -1_000_000 },
    },
    run: (npc, args) => write(npc, args.key, numberAt(npc, args.key) + args.amount),
  }),
  action({
    id: 'emit',
    label: 'Emit event',
    help: 'Tells the game something, as an `emitted` event.',
    parameters: { event: text('Event', 'The name of the event.') },
    run(npc, { event }) {
      npc.world.emit({ type: 'emitted', object: npc.mind.id, target: event, position: positionOf(npc) });
      return 'succeeded';
    },
  }),
  action({
    id: 'animate',
    label: 'Play animation',
    help: 'Asks the game for a clip, as an `animation` event.',
    parameters: ANIMATION_PARAMETERS,
    run(npc, args) {
      requestAnimation(npc, args);
      return 'succeeded';
    },
  }),
];
