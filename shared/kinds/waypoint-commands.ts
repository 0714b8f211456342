import type { CommandVariant } from '../level/fields.ts';
import { ANIMATION_PARAMETERS } from '../sim/npcs/animation.ts';
import * as common from './common-fields.ts';

export const WAYPOINT_COMMANDS: Readonly<Record<string, CommandVariant>> = {
  wait: {
    label: 'Wait',
    help: 'Stand still.',
    fields: {
      seconds: {
        type: 'number',
        label: 'Time',
        help: 'How long to wait.',
        unit: 's',
        min: 0,
        max: 86_400,
        step: 0.5,
        default: 2,
      },
    },
  },
  look: {
    label: 'Look',
    help: 'Turn to look in a direction.',
    fields: { direction: { ...common.rotation, label: 'Direction' } },
  },
  speed: {
    label: 'Change speed',
    help: 'Walk on at another speed.',
    fields: { speed: common.speed },
  },
  animate: {
    label: 'Play animation',
    help: 'Play an animation clip.',
    fields: ANIMATION_PARAMETERS,
  },
  emit: {
    label: 'Emit event',
    help: 'Tell the game that the NPC is here.',
    fields: { event: { type: 'text', label: 'Event', help: 'The name of the event.', default: '' } },
  },
  switch: {
    label: 'Switch group',
    help: 'Go on with another group, from its nearest waypoint.',
    fields: { group: { type: 'reference', kind: 'group', label: 'Group', help: 'The group to patrol.' } },
  },
};
