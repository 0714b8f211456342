import { counted } from '../base/text.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import type { GridPaint } from '../nav/graph-plan.ts';
import * as common from './common-fields.ts';

export const gridPaint: Kind<Resolved & GridPaint> = {
  name: 'grid-paint',
  label: 'Grid paint',
  plural: 'Grid paint',
  help: "Paint on the ground that makes the grid's cells blocked or costly. Later paint covers earlier paint.",
  page: 'graphs',
  icon: 'brush',
  fields: {
    blocked: { type: 'boolean', label: 'Blocked', help: 'No path on the grid enters it.', default: false },
    cost: {
      type: 'number',
      label: 'Cost',
      help: "Unless it is blocked, multiplies the distance walked on it, on top of any area's cost.",
      unit: '×',
      min: 0.01,
      max: 10_000,
      step: 0.5,
      default: 3,
    },
    width: {
      type: 'number',
      label: 'Strip width',
      help: 'How wide each strip is, and so how finely it is painted.',
      unit: 'm',
      min: 0.01,
      max: 1000,
      step: 0.25,
      default: 1,
    },
    agents: common.agents('The agents whose grid it is on.'),
    strips: {
      type: 'segments',
      label: 'Strips',
      help: 'The two ends of each band of paint, in world space. It covers ground within 0.75 m of its height.',
    },
  },
  summary: ({ blocked, cost, strips }) =>
    `${blocked ? 'blocked' : `cost ${cost}×`}, ${counted(strips.length, 'strip')}`,
  sketch: ({ blocked, strips }) => ({
    color: blocked ? '#ff6fb1' : '#ffc24b',
    dashed: !blocked,
    lines: strips,
  }),
  graphPlan: ({ id, blocked, cost, width, strips, agents }) => ({
    paint: [{ id, blocked, cost, width, strips, agents }],
  }),
};
