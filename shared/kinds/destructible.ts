import type { Primitive } from '../geometry/primitives.ts';
import type { Kind } from '../level/kind.ts';
import type { DestructibleSpec } from '../sim/props/specs.ts';
import * as common from './common-fields.ts';
import { builtInWeaponsAmong } from './built-in-minds.ts';
import { flag, opaque, measure } from './prop-fields.ts';

/** In an open level a model's path is absolute, and empty where there is none. */
export interface DestructibleValues extends DestructibleSpec {
  readonly model: string;
  readonly brokenModel: string;
}

export const MOST_PIECES = 200;

function body({ shape, position, size, rotation }: DestructibleSpec): Primitive {
  return { shape, position, size, rotation };
}

const WHOLE_NUMBER = { type: 'number', unit: '', step: 1, integer: true } as const;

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
    health: measure('Health', 'hp', 'The damage that destroys it.', 50),
    impact: {
      ...measure(
        'Impact',
        'm/s',
        'An NPC that runs into it this fast, or a blast that pushes this hard, breaks it outright. Left out, none does.',
      ),
      whenEmpty: 'never',
    },
    opaque,
    flammable: flag('Flammable', 'Whether it can catch fire.', false),
    ignitionTime: measure('Ignition time', 's', 'How long it takes to catch from a fire in reach.', 1.5),
    burnTime: measure('Burn time', 's', 'How long it burns. By then it has lost all its health.', 12),
    fireSpeed: measure('Fire speed', 'm/s', 'How fast fire creeps over it.', 0.5),
    fireReach: measure('Fire reach', 'm', 'How far from its surface its fire hurts and spreads.', 0.75),
    fireDamage: measure('Fire damage', 'hp/s', 'What its fire does to NPCs and explosives in reach.', 10),
    blast: {
      type: 'record',
      label: 'Blast',
      help: 'It explodes when it is destroyed.',
      fields: {
        radius: measure('Radius', 'm', 'How far the blast reaches.', 4),
        damage: measure('Damage', 'hp', 'The damage at its centre.', 100),
        force: measure('Force', 'm/s', 'The speed that it gives NPCs and debris at its centre.', 8),
        fuse: measure('Fuse', 's', 'The time from the last of its health to the blast.', 0.2),
        ignites: flag('Ignites', 'Whether it sets alight what is flammable.', true),
      },
    },
    drops: {
      type: 'tags',
      label: 'Drops',
      help: 'What it leaves to be picked up: health, ammunition, the id of a weapon, or any other word for loot.',
    },
    shape: {
      type: 'choice',
      label: 'Shape',
      help: 'Its outline, which decides the ground that it blocks.',
      options: ['box', 'cylinder'],
      default: 'box',
    },
    color: common.color('#c08a4e'),
    model: {
      type: 'file',
      default: '',
      label: 'Model',
      help: 'A glTF or other geometry file that is shown in place of its shape, fitted to its size.',
    },
    brokenModel: {
      type: 'file',
      default: '',
      label: 'Broken model',
      help: 'A file with a mesh for each piece. Left out, its shape is fractured.',
    },
    pieces: {
      ...WHOLE_NUMBER,
      label: 'Pieces',
      help: 'How many pieces it is fractured into.',
      min: 0,
      max: MOST_PIECES,
      default: 12,
    },
    fractureSeed: {
      ...WHOLE_NUMBER,
      label: 'Fracture seed',
      help: 'Another number gives other pieces.',
      min: 0,
      max: 1_000_000_000,
      default: 1,
    },
  },
  markers: (values) => [{ ...body(values), color: values.color }],
  reach: ({ blast }) => blast?.radius,
  blocker: body,
  markup: ({ id, name, position, rotation, prefab, size, health, flammable, blast }) => ({
    destructibles: [
      {
        id,
        name,
        position,
        rotation,
        prefab,
        size,
        health,
        flammable,
        blast: blast && { radius: blast.radius, damage: blast.damage },
      },
    ],
  }),
  scenario: ({ model, brokenModel, ...values }, context) => ({
    destructibles: [{ ...values, ...(model && { model }), ...(brokenModel && { brokenModel }) }],
    weapons: builtInWeaponsAmong(values.drops, context),
  }),
};
