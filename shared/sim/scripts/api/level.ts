import { secondsAt, ticksIn } from '../../clock.ts';
import { LimitError, MOST_TIMERS, shortened } from '../limits.ts';
import { api, type ApiFunction, type Context, doerOf } from './declare.ts';
import { ANY, MEASURE, optional, PLACE, STORABLE, TEXT, WHOLE } from './parameters.ts';

function ending(name: string, outcome: 'won' | 'lost'): ApiFunction {
  return api({
    name,
    parameters: { message: optional(TEXT) },
    help: `Ends the level as ${outcome}, with a \`${outcome}\` event. Only the first ending counts, and the run goes on.`,
    effect: 'deed',
    run({ state, world, script }, { message }) {
      if (state.outcome !== 'open') return;
      state.outcome = outcome;
      world.emit({ type: outcome, object: script, reason: message });
    },
  });
}

function expectFunction(defines: Context['defines'], name: string): void {
  if (!defines(name)) throw new Error(`there is no global function "${name}" in this script`);
}

export const LEVEL_FUNCTIONS: readonly ApiFunction[] = [
  api({
    name: 'print',
    parameters: { '...': ANY },
    help: 'Writes to the console, as a `printed` event. It spells out tables.',
    run({ print }, { '...': line }) {
      if (typeof line === 'string') print(shortened(line));
    },
  }),
  api({
    name: 'math.random',
    parameters: { low: optional(WHOLE), high: optional(WHOLE) },
    returns: 'a number',
    help: "As in Lua, but from the run's seed: from 0 to under 1, a whole number from 1 to one argument, or between two.",
    run({ world }, { low, high }) {
      if (low === undefined) return world.random();
      const [least, most] = high === undefined ? [1, low] : [low, high];
      if (least > most) throw new Error(`there is no number from ${least} to ${most}`);
      return least + Math.floor(world.random() * (most - least + 1));
    },
  }),
  api({
    name: 'level.time',
    parameters: {},
    returns: 'seconds',
    help: 'The time since the run started.',
    run: ({ world }) => secondsAt(world.tick),
  }),
  api({
    name: 'level.after',
    parameters: { seconds: MEASURE, name: TEXT, argument: optional(STORABLE) },
    help: 'Calls the function of this script that has that name, once, after a time.',
    effect: 'note',
    run({ state, world, script, defines, spend }, { seconds, name, argument }) {
      expectFunction(defines, name);
      if (state.timers.length >= MOST_TIMERS)
        throw new LimitError(`${MOST_TIMERS} timers are waiting already`);
      spend(state.timers.length);
      const due = world.tick + Math.max(1, ticksIn(seconds));
      state.timers = [...state.timers, { script, function: name, due, argument }];
    },
  }),
  api({
    name: 'level.cancel',
    parameters: { name: TEXT },
    help: 'Drops every waiting call of that function.',
    effect: 'note',
    run({ state, script, defines, spend }, { name }) {
      expectFunction(defines, name);
      spend(state.timers.length);
      state.timers = state.timers.filter((timer) => timer.script !== script || timer.function !== name);
    },
  }),
  api({
    name: 'level.emit',
    parameters: { name: TEXT, place: optional(PLACE) },
    help: 'Tells the game and the other scripts something, as an `emitted` event whose target is the name.',
    effect: 'deed',
    run: (context, { name, place }) =>
      context.world.emit({ type: 'emitted', object: doerOf(context).source, target: name, position: place }),
  }),
  ending('level.win', 'won'),
  ending('level.lose', 'lost'),
  api({
    name: 'level.outcome',
    parameters: {},
    returns: '"won", "lost" or nil',
    help: 'How the level has ended.',
    run: ({ state }) => (state.outcome === 'open' ? undefined : state.outcome),
  }),
];
