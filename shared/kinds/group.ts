import type { Kind } from '../level/kind.ts';
import { GROUP_MODES, type GroupMarkup } from '../nav/markup.ts';
import type { PatrolSpec } from '../sim/npcs/specs.ts';
import { count } from './quantity.ts';

export const group: Kind<GroupMarkup & PatrolSpec> = {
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
    priority: count('Priority', 'When it is short of NPCs, it takes them from groups of a lower one.', 0, 1),
    manning: count('Manned by', 'How many NPCs should patrol it. Left out, as many as start on it.', 0),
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
  scenario: ({ id, priority, manning }) => ({ patrols: [{ id, priority, manning }] }),
};
