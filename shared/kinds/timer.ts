import type { Kind } from '../level/kind.ts';
import type { TimerSpec } from '../sim/props/specs.ts';
import * as common from './common-fields.ts';
import { flag, measure } from './prop-fields.ts';

export const timer: Kind<TimerSpec> = {
  name: 'timer',
  label: 'Timer',
  plural: 'Timers',
  help: 'Sets off its wires after a time, once or again and again.',
  page: 'wiring',
  icon: 'timer',
  placement: 'point',
  fields: {
    position: { ...common.position, help: 'Where it is shown.' },
    seconds: measure('Time', 's', 'How long it runs.', 5),
    repeat: flag('Repeat', 'Whether it starts again each time that it runs out.', false),
    running: flag('Running', 'Whether it runs when the level starts. If not, a wire starts it.', true),
  },
  summary: ({ seconds, repeat }) => `${repeat ? 'every' : 'after'} ${seconds} s`,
  markers: ({ position }) => [{ shape: 'pin', position, rotation: 0, size: [1, 1, 1], color: '#f2d15c' }],
  scenario: (values) => ({ timers: [values] }),
};
