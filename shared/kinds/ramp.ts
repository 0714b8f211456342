import type { Kind } from '../level/kind.ts';
import { blockout, type BlockoutValues, CLAY } from './blockout.ts';
import * as common from './common-fields.ts';

export const ramp: Kind<BlockoutValues> = {
  name: 'ramp',
  label: 'Ramp',
  plural: 'Ramps',
  help: 'A solid wedge that rises the way it faces.',
  icon: 'ramp',
  placement: 'slope',
  shortcut: 'Shift+B',
  fields: {
    position: common.position,
    size: common.size([2, 2, 4]),
    rotation: common.rotation,
    color: common.color(CLAY),
  },
  ...blockout(({ position, size, rotation }) => [{ shape: 'wedge', position, size, rotation }]),
};
