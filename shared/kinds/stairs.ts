import { clamp } from '../base/values.ts';
import { rotateByYaw } from '../geometry/angles.ts';
import type { Primitive } from '../geometry/primitives.ts';
import { add } from '../geometry/vec3.ts';
import type { Kind } from '../level/kind.ts';
import { blockout, type BlockoutValues, CLAY } from './blockout.ts';
import * as common from './common-fields.ts';

const MAX_STEPS = 500;

interface StairsValues extends BlockoutValues {
  readonly riser: number;
}

function steps({ position, size: [width, height, depth], rotation, riser }: StairsValues): Primitive[] {
  // The margin keeps 2 m of 0.2 m risers at ten steps, whichever way the division rounds.
  const count = clamp(Math.ceil(height / riser - 1e-6), 1, MAX_STEPS);
  const tread = depth / count;
  return Array.from({ length: count }, (_, step) => ({
    shape: 'box',
    position: add(position, rotateByYaw([0, 0, (step + 0.5) * tread - depth / 2], rotation)),
    size: [width, (height * (step + 1)) / count, tread],
    rotation,
  }));
}

export const stairs: Kind<StairsValues> = {
  name: 'stairs',
  label: 'Stairs',
  plural: 'Stairs',
  help: 'A solid flight of steps that rises the way it faces.',
  icon: { path: 'M3 20v-5h6v-5h6V5h6v15z' },
  placement: 'slope',
  shortcut: 'Shift+S',
  fields: {
    position: common.position,
    size: common.size([2, 2, 4]),
    rotation: common.rotation,
    riser: {
      type: 'number',
      label: 'Riser',
      help: 'The most that one step rises. The flight gets as many equal steps as that takes.',
      unit: 'm',
      min: 0.05,
      max: 5,
      step: 0.01,
      default: 0.2,
    },
    color: common.color(CLAY),
  },
  ...blockout(steps),
};
