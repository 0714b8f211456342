import type { Vec3 } from '../geometry/vec3.ts';
import type { Kind } from '../level/kind.ts';
import { builtInsOf, characterOf, type CharacterValues } from './character.ts';
import { CHARACTER_FIELDS } from './character-fields.ts';
import * as common from './common-fields.ts';

interface NpcValues extends CharacterValues {
  readonly position: Vec3;
  readonly rotation: number;
}

export const npc: Kind<NpcValues> = {
  name: 'npc',
  label: 'NPC',
  plural: 'NPCs',
  help: 'A character: where it spawns, what it patrols, and how it senses, thinks and fights.',
  page: 'npcs',
  icon: 'person',
  placement: 'point',
  shortcut: 'N',
  fields: { position: common.position, rotation: common.facing, ...CHARACTER_FIELDS },
  summary: ({ faction }) => faction ?? '',
  markers: ({ position, rotation, color }) => [
    { shape: 'figure', position, rotation, size: [1, 1, 1], color },
  ],
  markup(values, context) {
    const { id, name, position, rotation } = values;
    const { prefab, agent, faction, speed, patrol, start } = characterOf(values, context);
    return { npcs: [{ id, name, position, rotation, prefab, agent, faction, speed, patrol, start }] };
  },
  scenario(values, context) {
    const { id, name, position, rotation } = values;
    const character = characterOf(values, context);
    return { npcs: [{ id, name, position, rotation, ...character }], ...builtInsOf(character, context) };
  },
};
