import type { Kind } from '../level/kind.ts';
import { blockout, type BlockoutValues, CLAY } from './blockout.ts';
import * as common from './common-fields.ts';

export const block: Kind<BlockoutValues> = {
  name: 'block',
  label: 'Block',
  plural: 'Blocks',
  help: 'A solid box of level geometry.',
  icon: 'box',
  placement: 'box',
  shortcut: 'B',
  fields: {
    position: common.position,
    size: common.size([2, 2, 2]),
    rotation: common.rotation,
    color: common.color(CLAY),
  },
  ...blockout(({ position, size, rotation }) => [{ shape: 'box', position, size, rotation }]),
};
