import type { Kind } from '../level/kind.ts';
import type { WeaponSpec } from '../sim/npcs/specs.ts';
import { TRIGGERS } from '../sim/weapons/specs.ts';
import { flag, measure } from './prop-fields.ts';
import { count, quantity } from './quantity.ts';

export const weapon: Kind<WeaponSpec> = {
  name: 'weapon',
  label: 'Weapon',
  plural: 'Weapons',
  help: 'What an NPC or the player shoots with.',
  page: 'factions',
  icon: 'weapon',
  fields: {
    damage: quantity(
      'Damage',
      'The damage of one shot, or of each of its pellets.',
      'hp',
      [0, 1_000_000_000, 1],
      15,
    ),
    force: measure(
      'Force',
      'm/s',
      'The speed that a hit gives what it meets. Enough of it breaks a fragile thing.',
      0,
    ),
    pellets: { ...count('Pellets', 'How many rays or projectiles one shot is.', 1, 1), max: 100 },
    trigger: {
      type: 'choice',
      label: 'Trigger',
      help: 'Once a pull, for as long as it is held, or charged and then let go.',
      options: TRIGGERS,
      default: 'automatic',
    },
    charge: quantity('Charge', 'The time to a full charge, for a charged trigger.', 's', [0, 60, 0.1], 1),
    rate: quantity('Rate', 'Shots a second within a burst.', '/s', [0.01, 20, 0.5], 5),
    range: quantity('Range', 'How far a shot carries.', 'm', [0, 1000, 1], 30),
    spread: quantity('Spread', 'The most that a shot strays from the aim.', '°', [0, 45, 0.5], 7),
    playerSpread: {
      ...quantity(
        'Player spread',
        "Its spread in the player's hands. Left out, at most 1°, or with several pellets the same.",
        '°',
        [0, 45, 0.5],
      ),
      whenEmpty: 'auto',
    },
    magazine: count('Magazine', 'Shots between reloads.', 1, 18),
    spare: count('Spare', 'The shots beside the magazine of a player who starts with it.', 0, 54),
    reload: quantity('Reload', 'The time that a reload takes.', 's', [0, 600, 0.25], 2.5),
    burst: count('Burst', "Shots in an NPC's burst.", 1, 3),
    pause: quantity('Pause', 'The usual time between bursts.', 's', [0, 600, 0.1], 1.2),
    noise: quantity('Noise', 'How far a shot is heard.', 'm', [0, 1000, 1], 35),
    projectile: {
      type: 'record',
      label: 'Projectile',
      help: 'Its shots take time to fly. Left out, they hit at once.',
      fields: {
        speed: quantity('Speed', 'How fast it leaves the weapon.', 'm/s', [0.1, 10_000, 1], 25),
        gravity: quantity('Gravity', 'How fast it drops.', 'm/s²', [0, 1000, 0.5], 0),
      },
    },
    blast: {
      type: 'record',
      label: 'Blast',
      help: 'Its shots explode where they end.',
      fields: {
        radius: measure('Radius', 'm', 'How far the blast reaches.', 4),
        damage: measure('Damage', 'hp', 'The damage at its centre.', 100),
        force: measure('Force', 'm/s', 'The speed that it gives people and debris at its centre.', 8),
        ignites: flag('Ignites', 'Whether it sets alight what is flammable.', false),
      },
    },
  },
  summary: ({ damage, range }) => `${damage} hp, ${range} m`,
  scenario: (values) => ({ weapons: [values] }),
};
