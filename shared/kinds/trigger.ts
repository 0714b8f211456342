import type { Kind } from '../level/kind.ts';
import type { TriggerSpec } from '../sim/props/specs.ts';
import * as common from './common-fields.ts';
import { cageOverBox } from './prisms.ts';

export const trigger: Kind<TriggerSpec> = {
  name: 'trigger',
  label: 'Trigger',
  plural: 'Triggers',
  help: 'A volume that sets off its wires when the player or an NPC enters or leaves it.',
  page: 'wiring',
  icon: 'trigger',
  placement: 'box',
  fields: { position: common.position, size: common.size([3, 2.5, 3]), rotation: common.rotation },
  sketch: (values) => ({
    color: '#f2d15c',
    lines: cageOverBox(values),
    dashed: true,
  }),
  scenario: (values) => ({ triggers: [values] }),
};
