import type { Kind } from '../level/kind.ts';
import { ORDER_IDS } from '../sim/npcs/order-list.ts';
import type { WireAction, WireSignal, WireSpec } from '../sim/props/specs.ts';
import { flag, measure } from './prop-fields.ts';

/** The kinds that give each signal. For a kind, the first that it gives is the usual one. */
export const SOURCES_OF_SIGNAL: Readonly<Record<WireSignal, readonly string[]>> = {
  use: ['switch'],
  enter: ['trigger'],
  leave: ['trigger'],
  destroyed: ['destructible', 'npc'],
  timer: ['timer'],
  taken: ['pickup'],
};

/** The kinds that each action works on. For a kind, the first that works is the usual one. */
export const TARGETS_OF_ACTION: Readonly<Record<WireAction, readonly string[]>> = {
  open: ['gate'],
  close: ['gate'],
  toggle: ['gate'],
  alert: ['npc', 'squad'],
  order: ['npc', 'squad'],
  damage: ['destructible', 'npc'],
  ignite: ['fire', 'destructible'],
  extinguish: ['fire', 'destructible'],
  spawn: ['spawner'],
  use: ['switch'],
  start: ['timer'],
  stop: ['timer'],
  call: ['script'],
};

/** The signals that a kind gives, or the actions that work on it, from one of the tables above. */
export function optionsFor<Option extends string>(
  table: Readonly<Record<Option, readonly string[]>>,
  kind: string,
): Option[] {
  return (Object.keys(table) as Option[]).filter((option) => table[option].includes(kind));
}

function anyOf(table: Readonly<Record<string, readonly string[]>>): { kind: string; otherKinds: string[] } {
  const [kind, ...otherKinds] = new Set(Object.values(table).flat());
  return { kind, otherKinds };
}

export const wire: Kind<WireSpec> = {
  name: 'wire',
  label: 'Wire',
  plural: 'Wires',
  help: 'When something happens to its source, it does something to its target.',
  page: 'wiring',
  icon: 'wire',
  shortcut: 'Shift+W',
  fields: {
    source: {
      type: 'reference',
      ...anyOf(SOURCES_OF_SIGNAL),
      essential: true,
      label: 'Source',
      help: 'What sets it off.',
    },
    on: {
      type: 'choice',
      label: 'On',
      help: 'What has to happen to the source.',
      options: Object.keys(SOURCES_OF_SIGNAL),
      default: 'use',
    },
    target: {
      type: 'reference',
      ...anyOf(TARGETS_OF_ACTION),
      essential: true,
      label: 'Target',
      help: 'What it acts on.',
    },
    do: {
      type: 'choice',
      label: 'Do',
      help: 'What it does to the target.',
      options: Object.keys(TARGETS_OF_ACTION),
      default: 'open',
    },
    delay: measure('Delay', 's', 'How long it waits before it acts.', 0),
    once: flag('Once', 'Whether it acts only the first time.', false),
    by: {
      type: 'choice',
      label: 'Set off by',
      help: 'Who may set it off.',
      options: ['anyone', 'player', 'npcs'],
      default: 'anyone',
    },
    faction: { type: 'text', label: 'Faction', help: 'Only this faction sets it off. Left out, any.' },
    amount: {
      ...measure('Damage', 'hp', 'For damage: how much. Left out, enough to destroy.'),
      whenEmpty: 'all',
    },
    order: {
      type: 'choice',
      label: 'Order',
      help: 'For an order: which.',
      options: ORDER_IDS,
      default: 'attack',
    },
    place: {
      type: 'reference',
      kind: 'waypoint',
      label: 'Place',
      help: 'For an order or an alert: where. Left out, where the wire was set off.',
    },
    group: { type: 'reference', kind: 'group', label: 'Group', help: 'For an order: the group to patrol.' },
    function: {
      type: 'text',
      label: 'Function',
      help: 'For a call: the global function of the script. It is given who set the wire off, and the source.',
    },
  },
  summary: (values) => `on ${values.on}, ${values.do}`,
  scenario(values, { exists }) {
    if (!exists(values.source) || !exists(values.target)) return {};
    const faction = values.faction || undefined;
    const place = exists(values.place, 'waypoint') ? values.place : undefined;
    const group = exists(values.group, 'group') ? values.group : undefined;
    return { wires: [{ ...values, faction, place, group }] };
  },
};
