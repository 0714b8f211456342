import type { Kind, Resolved } from '../level/kind.ts';
import type { NavVolume } from '../nav/graph-plan.ts';
import * as common from './common-fields.ts';
import { cageOverBox } from './prisms.ts';

export const navVolume: Kind<Resolved & NavVolume> = {
  name: 'nav-volume',
  label: 'Nav volume',
  plural: 'Nav volumes',
  help: 'A box in which there is a grid. With none, the grid covers the whole level.',
  page: 'graphs',
  icon: 'volume',
  placement: 'box',
  fields: {
    position: common.position,
    size: common.size([20, 10, 20]),
    rotation: common.rotation,
    cellSize: {
      type: 'number',
      label: 'Cell size',
      help: "The side of a cell. An agent's grid takes the smallest among its volumes.",
      unit: 'm',
      min: 0.01,
      max: 1000,
      step: 0.25,
      default: 1,
    },
    agents: common.agents('The agents whose grid lies in it.'),
  },
  summary: ({ cellSize }) => `${cellSize} m cells`,
  sketch: (values) => ({ color: '#6fd6c4', dashed: true, lines: cageOverBox(values) }),
  graphPlan: ({ id, position, size, rotation, cellSize, agents }) => ({
    volumes: [{ id, position, size, rotation, cellSize, agents }],
  }),
};
