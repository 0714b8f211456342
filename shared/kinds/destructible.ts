import type { Primitive } from '../geometry/primitives.ts';
import type { Kind } from '../level/kind.ts';
import type { DestructibleMarkup } from '../nav/markup.ts';
import * as common from './common-fields.ts';

interface DestructibleValues extends DestructibleMarkup {
  readonly shape: 'box' | 'cylinder';
  readonly color: string;
}

function body({ shape, position, size, rotation }: DestructibleValues): Primitive {
  return { shape, position, size, rotation };
}

export const destructible: Kind<DestructibleValues> = {
  name: 'destructible',
  label: 'Destructible',
  plural: 'Destructibles',
  help: 'Something that blocks walking until it is destroyed.',
  page: 'destructibles',
  icon: 'bomb',
  placement: 'point',
  shortcut: 'C',
  defaultPrefab: 'crate',
  fields: {
    position: common.position,
    size: common.size([1, 1, 1]),
    rotation: common.rotation,
    health: {
      type: 'number',
      label: 'Health',
      help: 'The damage that destroys it.',
      unit: 'hp',
      min: 0,
      max: 1_000_000_000,
      step: 5,
      default: 50,
    },
    flammable: { type: 'boolean', label: 'Flammable', help: 'Whether it can catch fire.', default: false },
    blast: {
      type: 'record',
      label: 'Blast',
      help: 'It explodes when it is destroyed.',
      fields: {
        radius: {
          type: 'number',
          label: 'Radius',
          help: 'How far the blast reaches.',
          unit: 'm',
          min: 0,
          max: 10_000,
          step: 0.5,
          default: 4,
        },
        damage: {
          type: 'number',
          label: 'Damage',
          help: 'The damage at its centre.',
          unit: 'hp',
          min: 0,
          max: 1_000_000_000,
          step: 5,
          default: 100,
        },
      },
    },
    shape: {
      type: 'choice',
      label: 'Shape',
      help: 'Its outline, which decides the ground that it blocks.',
      options: ['box', 'cylinder'],
      default: 'box',
    },
    color: common.color('#c08a4e'),
  },
  markers: (values) => [{ ...body(values), color: values.color }],
  reach: ({ blast }) => blast?.radius,
  blocker: body,
  markup: ({ id, name, position, rotation, prefab, size, health, flammable, blast }) => ({
    destructibles: [{ id, name, position, rotation, prefab, size, health, flammable, blast }],
  }),
};
