import { counted } from '../base/text.ts';
import type { Kind } from '../level/kind.ts';
import type { BrainSpec } from '../sim/npcs/brains/graph.ts';

export const brain: Kind<BrainSpec> = {
  name: 'brain',
  label: 'Brain',
  plural: 'Brains',
  help: 'What decides for an NPC: a state machine, behaviour trees, or both.',
  page: 'brains',
  icon: 'brain',
  fields: {
    graph: { type: 'brain', label: 'Graph', help: 'Its states, transitions and tree nodes.' },
    blackboard: { type: 'info', label: 'Blackboard', help: "What each NPC's blackboard starts with." },
  },
  summary: ({ graph: { states = [], nodes = [] } }) =>
    states.length > 0 ? counted(states.length, 'state') : counted(nodes.length, 'node'),
  scenario: ({ id, name, blackboard, graph }) => ({ brains: [{ id, name, blackboard, graph }] }),
};
