import { counted } from '../base/text.ts';
import type { Kind } from '../level/kind.ts';
import { type FlockSpec, MOST_BIRDS } from '../sim/flocks/specs.ts';
import * as common from './common-fields.ts';
import { cageOverBox } from './prisms.ts';
import { measure } from './prop-fields.ts';
import { count, quantity } from './quantity.ts';

export const flock: Kind<FlockSpec> = {
  name: 'flock',
  label: 'Flock',
  plural: 'Flocks',
  help: 'Birds that fly within a box, land on the navmesh in it, and scatter at noises and at people.',
  page: 'npcs',
  icon: 'bird',
  placement: 'box',
  fields: {
    position: common.position,
    size: common.size([16, 7, 16]),
    rotation: common.rotation,
    count: { ...count('Birds', 'How many birds it has.', 0, 16), max: MOST_BIRDS },
    speed: quantity('Speed', 'How fast they fly.', 'm/s', [0.5, 50, 0.5], 6),
    wingspan: quantity('Wingspan', 'How large each bird is.', 'm', [0.1, 5, 0.05], 0.6),
    color: { ...common.color('#dfe3ea'), help: 'The colour of its birds.' },
    shyness: measure('Shyness', 'm', 'How near the player or an NPC may come before they fly up.', 3),
    hearing: measure('Hearing', '×', 'Multiplies how far off a noise scatters them.', 1),
    flyTime: measure('Flying time', 's', 'About how long they fly before they land.', 10),
    restTime: measure('Resting time', 's', 'About how long they stay down. With 0 they never land.', 15),
  },
  summary: (values) => counted(values.count, 'bird'),
  sketch: (values) => ({
    color: '#9fd3e6',
    lines: cageOverBox(values),
    dashed: true,
  }),
  scenario: (values) => ({ flocks: [values] }),
};
