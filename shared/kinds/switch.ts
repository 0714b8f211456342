import type { Kind } from '../level/kind.ts';
import type { SwitchSpec } from '../sim/props/specs.ts';
import * as common from './common-fields.ts';
import { flag, measure } from './prop-fields.ts';

export const switchKind: Kind<SwitchSpec> = {
  name: 'switch',
  label: 'Switch',
  plural: 'Switches',
  help: 'A lever or button, which sets off its wires when it is used.',
  page: 'wiring',
  icon: 'switch',
  placement: 'point',
  fields: {
    position: common.position,
    rotation: common.facing,
    reach: measure('Reach', 'm', 'How near someone has to stand to use it.', 1.5),
    usedByNpcs: flag('Used by NPCs', 'Whether an NPC uses it on arriving at a waypoint in reach.', true),
  },
  markers: ({ position, rotation }) => [
    { shape: 'box', position, rotation, size: [0.3, 1.1, 0.2], color: '#f2d15c' },
  ],
  reach: ({ reach }) => reach,
  scenario: (values) => ({ switches: [values] }),
};
