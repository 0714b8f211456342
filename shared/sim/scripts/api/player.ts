import { COST } from '../limits.ts';
import { api, type ApiFunction } from './declare.ts';
import { MEASURE, TEXT } from './parameters.ts';

export const PLAYER_FUNCTIONS: readonly ApiFunction[] = [
  api({
    name: 'player.position',
    parameters: {},
    returns: 'a point, or nil',
    help: 'Where the feet of the player or the threat marker are, if either is in the level.',
    run: ({ world }) => world.player?.position,
  }),
  api({
    name: 'player.health',
    parameters: {},
    returns: 'a number from 0 to 1, or nil',
    help: 'Its share of full health. The threat marker has none.',
    run({ world }) {
      const view = world.body.view();
      return view && view.health / view.fullHealth;
    },
    cost: COST.query,
  }),
  api({
    name: 'player.has',
    parameters: { id: TEXT },
    returns: 'true or false',
    help: 'Whether it carries a key or a note, by the id of the pickup, or a weapon, by the id of the weapon.',
    cost: COST.query,
    run({ world }, { id }) {
      const { carried, weapons } = world.items.view();
      return [...carried, ...weapons].some((item) => item.id === id);
    },
  }),
  api({
    name: 'player.heal',
    parameters: { amount: MEASURE },
    returns: 'whether it was of any use',
    help: 'Gives back hit points.',
    effect: 'deed',
    run: ({ world }, { amount }) => world.body.heal(amount),
  }),
];
