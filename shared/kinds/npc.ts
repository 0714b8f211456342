import type { Kind } from '../level/kind.ts';
import type { NpcMarkup } from '../nav/markup.ts';
import * as common from './common-fields.ts';

interface NpcValues extends Omit<NpcMarkup, 'agent'> {
  readonly agent?: string;
  readonly color: string;
}

export const npc: Kind<NpcValues> = {
  name: 'npc',
  label: 'NPC',
  plural: 'NPCs',
  help: 'A character: where it spawns and what it patrols.',
  page: 'npcs',
  icon: 'person',
  placement: 'point',
  shortcut: 'N',
  fields: {
    position: common.position,
    rotation: common.facing,
    patrol: { type: 'reference', kind: 'group', label: 'Group', help: 'The group that it patrols.' },
    start: {
      type: 'reference',
      kind: 'waypoint',
      onRouteOf: 'patrol',
      label: 'Start waypoint',
      help: "The waypoint that it walks to first. Left out, it is the group's first.",
    },
    speed: common.speed,
    faction: { type: 'text', label: 'Faction', help: 'Its side. With none, it is neutral to all.' },
    agent: { type: 'agent', label: 'Agent', help: 'The agent whose mesh it walks on. Left out, the first.' },
    color: common.color('#c792ff'),
  },
  markers: ({ position, rotation, color }) => [
    { shape: 'figure', position, rotation, size: [1, 1, 1], color },
  ],
  markup: (values, { exists, agentOf }) => ({
    npcs: [
      {
        id: values.id,
        name: values.name,
        position: values.position,
        rotation: values.rotation,
        prefab: values.prefab,
        agent: agentOf(values.agent),
        faction: values.faction || undefined,
        speed: values.speed,
        patrol: exists(values.patrol, 'group') ? values.patrol : undefined,
        start: exists(values.start, 'waypoint') ? values.start : undefined,
      },
    ],
  }),
};
