import type { Kind, Resolved } from '../level/kind.ts';
import type { SpawnerSpec, SpawnPointSpec } from '../sim/npcs/specs.ts';
import { builtInsOf, characterOf, type CharacterValues } from './character.ts';
import { CHARACTER_FIELDS } from './character-fields.ts';
import * as common from './common-fields.ts';
import { count, quantity } from './quantity.ts';

const COLOR = '#ff8fc8';

export const spawner: Kind<CharacterValues & Omit<SpawnerSpec, 'character'>> = {
  name: 'spawner',
  label: 'Spawner',
  plural: 'Spawners',
  help: 'Makes NPCs while the level runs. The fields from Group on describe them.',
  page: 'npcs',
  icon: 'spawner',
  placement: 'point',
  fields: {
    position: common.position,
    rotation: common.facing,
    count: count('Count', 'How many it makes each time it is set off.', 0, 5),
    interval: quantity('Interval', 'The time from one to the next.', 's', [0, 86_400, 0.5], 2),
    mostAlive: count('Most alive', 'It waits while this many of its NPCs live.', 1, 10),
    atStart: {
      type: 'boolean',
      label: 'At start',
      help: 'It is set off when the level starts. Else it waits to be.',
      default: true,
    },
    radius: quantity('Radius', 'Without spawn points, they appear this near it.', 'm', [0, 1000, 0.5], 2),
    ...CHARACTER_FIELDS,
    color: common.color(COLOR),
  },
  summary: (values) => `${values.count}, ${values.atStart ? 'at start' : 'when set off'}`,
  markers: ({ position, rotation, color }) => [
    { shape: 'cylinder', position, rotation, size: [1.4, 0.08, 1.4], color },
    { shape: 'pin', position, rotation, size: [1, 1, 1], color },
  ],
  reach: ({ radius }) => radius,
  scenario(values, context) {
    const { id, name, position, rotation, interval, mostAlive, atStart, radius } = values;
    const character = characterOf(values, context);
    const schedule = { count: values.count, interval, mostAlive, atStart };
    return {
      spawners: [{ id, name, position, rotation, ...schedule, radius, character }],
      ...builtInsOf(character, context),
    };
  },
};

interface SpawnPointValues extends Resolved, Omit<SpawnPointSpec, 'spawner'> {
  readonly spawner?: string;
}

export const spawnPoint: Kind<SpawnPointValues> = {
  name: 'spawn-point',
  label: 'Spawn point',
  plural: 'Spawn points',
  help: "A place where a spawner's NPCs appear. It uses its points in turn.",
  page: 'npcs',
  icon: 'pin',
  placement: 'point',
  fields: {
    position: common.position,
    rotation: common.facing,
    spawner: { type: 'reference', kind: 'spawner', label: 'Spawner', help: 'The spawner that uses it.' },
  },
  markers: ({ position, rotation }) => [{ shape: 'pin', position, rotation, size: [1, 1, 1], color: COLOR }],
  scenario: ({ id, position, rotation, spawner: owner }, { exists }) => ({
    spawnPoints: exists(owner, 'spawner') ? [{ id, position, rotation, spawner: owner }] : [],
  }),
};
