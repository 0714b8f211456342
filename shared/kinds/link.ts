import type { BakeLink } from '../bake/nav-edits.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import { linkArc, TRAVERSALS } from '../nav/link-arc.ts';
import * as common from './common-fields.ts';

interface LinkValues extends Resolved, Omit<BakeLink, 'cost' | 'animation'> {
  readonly cost?: number;
  readonly animation?: string;
}

export const link: Kind<LinkValues> = {
  name: 'link',
  label: 'Link',
  plural: 'Links',
  help: 'A way from one place to another that is not walked: a jump, a drop, a ladder, a teleport.',
  page: 'links',
  icon: 'link',
  placement: 'span',
  shortcut: 'J',
  fields: {
    from: { type: 'point', label: 'From', help: 'Where it sets off.' },
    to: { type: 'point', label: 'To', help: 'Where it arrives.' },
    traversal: {
      type: 'text',
      label: 'Traversal',
      help: 'How it is crossed. It names the token in a path, and can be a word of your own.',
      suggestions: TRAVERSALS,
      default: 'jump',
    },
    twoWay: { type: 'boolean', label: 'Two-way', help: 'Whether it can be taken backwards.', default: true },
    cost: {
      type: 'number',
      label: 'Cost',
      help: 'Multiplies the distance between its ends. Left out, 1; for a teleport, 0.',
      unit: '×',
      min: 0,
      max: 10_000,
      step: 0.5,
    },
    animation: {
      type: 'text',
      label: 'Animation',
      help: 'The clip that your game plays while it is crossed.',
    },
    agents: common.agents('The agents that may take it.'),
  },
  summary: ({ traversal, twoWay }) => (twoWay ? traversal : `${traversal}, one-way`),
  sketch: ({ from, to, traversal, twoWay }) => ({
    color: '#f5f7a8',
    lines: [linkArc(from, to, traversal)],
    dashed: traversal === 'teleport',
    arrows: twoWay ? 'both' : 'forward',
  }),
  navEdits({ id, from, to, traversal, twoWay, agents, cost, animation = '' }) {
    const usualCost = traversal === 'teleport' ? 0 : 1;
    return { links: [{ id, from, to, traversal, twoWay, agents, animation, cost: cost ?? usualCost }] };
  },
};
