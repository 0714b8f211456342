import type { Kind } from '../level/kind.ts';
import {
  LEAST_RADIUS,
  type PlayerStartSpec,
  STEEPEST_SLOPE,
  USUAL_ABILITIES as USUAL,
} from '../sim/player/specs.ts';
import { BUILT_IN_WEAPONS, builtInWeaponsAmong } from './built-in-minds.ts';
import * as common from './common-fields.ts';
import { quantity } from './quantity.ts';

const SPEEDS = [0, 200, 0.1] as const;
const RATES = [0.1, 10_000, 1] as const;
const AS_AGENT = "Left out, the first agent's.";

export const playerStart: Kind<PlayerStartSpec> = {
  name: 'player-start',
  label: 'Player start',
  plural: 'Player starts',
  help: "Where a play test begins, and what the player's body can do. The first one counts.",
  page: 'play',
  icon: 'person',
  placement: 'point',
  fields: {
    position: common.position,
    rotation: common.facing,
    health: quantity(
      'Health',
      'The damage that kills the player.',
      'hp',
      [1, 1_000_000_000, 5],
      USUAL.health,
    ),
    faction: {
      type: 'text',
      names: 'faction',
      label: 'Faction',
      help: "The player's side. With none, every faction is hostile.",
    },
    weapons: {
      type: 'references',
      kind: 'weapon',
      unordered: true,
      builtIn: [...BUILT_IN_WEAPONS.keys()],
      label: 'Weapons',
      help: 'What the player starts with. The first is in hand.',
    },
    walkSpeed: quantity('Walk speed', 'The usual pace.', 'm/s', SPEEDS, USUAL.walkSpeed),
    runSpeed: quantity('Run speed', 'The pace while Run is held.', 'm/s', SPEEDS, USUAL.runSpeed),
    crouchSpeed: quantity('Crouch speed', 'The pace while crouching.', 'm/s', SPEEDS, USUAL.crouchSpeed),
    jumpHeight: quantity(
      'Jump height',
      'How far the feet rise in a jump.',
      'm',
      [0, 100, 0.1],
      USUAL.jumpHeight,
    ),
    height: quantity('Height', `Standing. A crouch halves it. ${AS_AGENT}`, 'm', [
      2 * LEAST_RADIUS,
      100,
      0.1,
    ]),
    radius: quantity('Radius', "Left out, four fifths of the first agent's.", 'm', [LEAST_RADIUS, 50, 0.05]),
    climb: quantity('Climb', `The highest step that needs no jump. ${AS_AGENT}`, 'm', [0, 50, 0.05]),
    slope: quantity('Slope', `On steeper ground the player slides. ${AS_AGENT}`, '°', [0, STEEPEST_SLOPE, 1]),
    acceleration: quantity(
      'Acceleration',
      'How fast the player speeds up.',
      'm/s²',
      RATES,
      USUAL.acceleration,
    ),
    friction: quantity(
      'Friction',
      'How fast the player stops with no key down.',
      'm/s²',
      RATES,
      USUAL.friction,
    ),
    airControl: quantity(
      'Air control',
      'The share of the acceleration that is left in the air.',
      '×',
      [0, 1, 0.05],
      USUAL.airControl,
    ),
    gravity: quantity('Gravity', 'How fast a fall speeds up.', 'm/s²', RATES, USUAL.gravity),
    footsteps: quantity(
      'Footsteps',
      'How far a walk is heard. A run carries further, and a crouch is silent.',
      'm',
      [0, 1000, 1],
      USUAL.footsteps,
    ),
  },
  markers: ({ position, rotation, height = 1.8, radius = 0.32 }) => [
    { shape: 'figure', position, rotation, size: [2 * radius, height, 2 * radius], color: '#5ad1e6' },
  ],
  scenario: (values, context) => {
    const weapons = values.weapons.filter((id) => BUILT_IN_WEAPONS.has(id) || context.exists(id, 'weapon'));
    return {
      playerStarts: [{ ...values, faction: values.faction || undefined, weapons }],
      weapons: builtInWeaponsAmong(weapons, context),
    };
  },
};
