import type { Kind } from '../level/kind.ts';
import { GROUP_MODES, type GroupMarkup } from '../nav/markup.ts';

export const group: Kind<GroupMarkup> = {
  name: 'group',
  label: 'Group',
  plural: 'Groups',
  help: 'Waypoints in walking order: a patrol route.',
  page: 'groups',
  icon: 'route',
  placement: 'route',
  shortcut: 'Shift+P',
  fields: {
    mode: {
      type: 'choice',
      label: 'Mode',
      help: 'Round and round, there and back, once through, or in random order.',
      options: GROUP_MODES,
      default: 'loop',
    },
    waypoints: { type: 'references', kind: 'waypoint', label: 'Waypoints', help: 'The stops, in order.' },
  },
  route: ({ waypoints, mode }) => ({
    stops: waypoints,
    closed: mode === 'loop' || mode === 'random',
    bothWays: mode === 'ping-pong',
  }),
  markup: ({ id, name, waypoints, mode }, { exists }) => ({
    groups: [{ id, name, mode, waypoints: waypoints.filter((stop) => exists(stop, 'waypoint')) }],
  }),
};
