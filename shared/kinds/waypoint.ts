import type { Kind } from '../level/kind.ts';
import type { WaypointMarkup } from '../nav/markup.ts';
import * as common from './common-fields.ts';
import { WAYPOINT_COMMANDS } from './waypoint-commands.ts';

interface WaypointValues extends WaypointMarkup {
  readonly autoConnect: boolean;
  readonly range: number;
  readonly connections: readonly string[];
}

export const waypoint: Kind<WaypointValues> = {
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
    autoConnect: {
      type: 'boolean',
      label: 'Auto-connect',
      help: 'In the waypoint graph, it connects to the waypoints in range that it can walk straight to.',
      default: true,
    },
    range: {
      type: 'number',
      label: 'Range',
      help: 'How far it connects by itself. Of two waypoints, the longer range counts.',
      unit: 'm',
      min: 0.1,
      max: 10_000,
      step: 1,
      default: 15,
    },
    connections: {
      type: 'references',
      kind: 'waypoint',
      mutual: true,
      label: 'Connections',
      help: 'The waypoints that it is connected to by hand, both ways, however far they are.',
    },
  },
  summary: ({ tags }) => tags.join(', '),
  markers: ({ position, rotation }) => [
    { shape: 'pin', position, rotation, size: [1, 1, 1], color: '#ffd45e' },
  ],
  markup: ({ id, name, position, rotation, tags, info, commands }) => ({
    waypoints: [{ id, name, position, rotation, tags, info, commands }],
  }),
  graphPlan: ({ id, position, autoConnect, range, connections }, { exists }) => ({
    waypoints: [
      {
        id,
        position,
        range: autoConnect ? range : 0,
        connections: connections.filter((other) => exists(other, 'waypoint')),
      },
    ],
  }),
};
