import type { Kind } from '../level/kind.ts';
import { ORDER_IDS } from '../sim/npcs/order-list.ts';
import type { SquadSpec } from '../sim/npcs/specs.ts';

export const squad: Kind<SquadSpec> = {
  name: 'squad',
  label: 'Squad',
  plural: 'Squads',
  help: 'NPCs that take orders together, share what they see, and cover each other. Each names its squad.',
  page: 'factions',
  icon: 'squad',
  fields: {
    order: {
      type: 'choice',
      label: 'First order',
      help: 'The order that it starts with.',
      options: ORDER_IDS,
    },
    goal: {
      type: 'reference',
      kind: 'waypoint',
      label: 'Goal',
      help: 'Where a first order to move, attack or retreat sends it.',
    },
    patrol: { type: 'reference', kind: 'group', label: 'Group', help: 'What a first order to patrol names.' },
  },
  summary: ({ order }) => order ?? '',
  scenario: ({ id, name, order, goal, patrol }) => ({ squads: [{ id, name, order, goal, patrol }] }),
};
