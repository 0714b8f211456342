import type { Kind } from '../level/kind.ts';
import type { GateSpec } from '../sim/props/specs.ts';
import * as common from './common-fields.ts';
import { flag, opaque } from './prop-fields.ts';

export const gate: Kind<GateSpec> = {
  name: 'gate',
  label: 'Gate',
  plural: 'Gates',
  help: 'A door that blocks walking while it is closed.',
  page: 'wiring',
  icon: 'gate',
  placement: 'point',
  fields: {
    position: common.position,
    size: common.size([3, 2.5, 0.3]),
    rotation: common.rotation,
    open: flag('Open', 'Whether it is open when the level starts.', false),
    byHand: flag('Opens by hand', 'Whether the player can open and close it in a play test.', false),
    key: {
      type: 'reference',
      kind: 'pickup',
      label: 'Key',
      help: 'With a key, it opens by hand for a player who has picked that up. Wires need no key.',
    },
    opaque,
    color: common.color('#6f93b8'),
  },
  summary({ open, key }) {
    if (open) return 'open';
    return key === undefined ? 'closed' : 'locked';
  },
  markers: ({ position, size, rotation, color }) => [{ shape: 'box', position, size, rotation, color }],
  blocker: ({ position, size, rotation, open }) => ({ shape: 'box', position, size, rotation, open }),
  markup: ({ id, name, position, rotation, size, open, key }, { exists }) => ({
    gates: [{ id, name, position, rotation, size, open, key: exists(key, 'pickup') ? key : undefined }],
  }),
  scenario(values, { exists }) {
    const key = exists(values.key, 'pickup') ? values.key : undefined;
    return { gates: [{ ...values, key, byHand: values.byHand || key !== undefined }] };
  },
};
