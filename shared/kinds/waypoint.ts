import type { Kind } from '../level/kind.ts';
import type { WaypointMarkup } from '../nav/markup.ts';
import * as common from './common-fields.ts';
import { WAYPOINT_COMMANDS } from './waypoint-commands.ts';

export const waypoint: Kind<WaypointMarkup> = {
  name: 'waypoint',
  label: 'Waypoint',
  plural: 'Waypoints',
  help: 'A named place for NPCs to walk to, and what they do there.',
  page: 'waypoints',
  icon: 'pin',
  placement: 'point',
  shortcut: 'P',
  fields: {
    position: common.position,
    rotation: common.facing,
    tags: { type: 'tags', label: 'Tags', help: 'Words that your game can find it by.' },
    info: { type: 'info', label: 'Info', help: 'Free key/value pairs for your game.' },
    commands: {
      type: 'commands',
      label: 'Commands',
      help: 'What an NPC does on arrival, in order.',
      variants: WAYPOINT_COMMANDS,
    },
  },
  summary: ({ tags }) => tags.join(', '),
  markers: ({ position, rotation }) => [
    { shape: 'pin', position, rotation, size: [1, 1, 1], color: '#ffd45e' },
  ],
  markup: ({ id, name, position, rotation, tags, info, commands }) => ({
    waypoints: [{ id, name, position, rotation, tags, info, commands }],
  }),
};
