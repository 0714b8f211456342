import type { Kind } from '../level/kind.ts';
import type { WeaponSpec } from '../sim/npcs/specs.ts';
import { count, quantity } from './quantity.ts';

export const weapon: Kind<WeaponSpec> = {
  name: 'weapon',
  label: 'Weapon',
  plural: 'Weapons',
  help: 'What an NPC shoots with.',
  page: 'factions',
  icon: 'weapon',
  fields: {
    damage: quantity('Damage', 'The damage of one shot.', 'hp', [0, 1_000_000_000, 1], 15),
    rate: quantity('Rate', 'Shots a second within a burst.', '/s', [0.01, 20, 0.5], 5),
    range: quantity('Range', 'How far a shot carries.', 'm', [0, 1000, 1], 30),
    spread: quantity('Spread', 'The most that a shot strays from the aim.', '°', [0, 45, 0.5], 7),
    magazine: count('Magazine', 'Shots between reloads.', 1, 18),
    reload: quantity('Reload', 'The time that a reload takes.', 's', [0, 600, 0.25], 2.5),
    burst: count('Burst', 'Shots in a burst.', 1, 3),
    pause: quantity('Pause', 'The usual time between bursts.', 's', [0, 600, 0.1], 1.2),
    noise: quantity('Noise', 'How far a shot is heard.', 'm', [0, 1000, 1], 35),
  },
  summary: ({ damage, range }) => `${damage} hp, ${range} m`,
  scenario: ({ id, name, damage, rate, range, spread, magazine, reload, burst, pause, noise }) => ({
    weapons: [{ id, name, damage, rate, range, spread, magazine, reload, burst, pause, noise }],
  }),
};
