import { distance } from '../../../geometry/vec3.ts';
import { FATAL, PLAYER } from '../../inputs.ts';
import { LimitError, MOST_SPAWNED } from '../limits.ts';
import { api, type ApiFunction, type Context, doerOf } from './declare.ts';
import { expectTarget, MEASURE, optional, PLACE, TEXT } from './parameters.ts';

function deedTo(
  name: string,
  help: string,
  sort: string,
  deed: (context: Context, id: string) => boolean,
): ApiFunction {
  return api({
    name,
    parameters: { id: TEXT },
    help,
    effect: 'deed',
    run: (context, { id }) => expectTarget(context, deed(context, id), id, sort),
  });
}

function spawn({ world, troupe, state }: Context, id: string): boolean {
  const count = troupe.roster.scenario.spawners.find((spawner) => spawner.id === id)?.count ?? 0;
  if (state.spawned + count > MOST_SPAWNED)
    throw new LimitError(`scripts may spawn at most ${MOST_SPAWNED} NPCs in a run`);
  state.spawned += count;
  return world.npcs.spawn(id);
}

export const WORLD_FUNCTIONS: readonly ApiFunction[] = [
  api({
    name: 'world.position',
    parameters: { id: PLACE },
    returns: 'a point',
    help: 'Where an NPC, "player", a waypoint or any other object is.',
    run: (_, { id }) => id,
  }),
  api({
    name: 'world.distance',
    parameters: { from: PLACE, to: PLACE },
    returns: 'metres',
    help: 'In a straight line.',
    run: (_, { from, to }) => distance(from, to),
  }),
  api({
    name: 'world.prop',
    parameters: { id: TEXT },
    returns: '{ standing, health, fire, active }',
    help: 'The state of a destructible, gate, switch, trigger, timer or fire. An open gate is not standing. A switch that is on, a trigger with someone in it and a running timer are active.',
    run(context, { id }) {
      const views = context.world.props.views();
      context.spend(views.length);
      const view = views.find((each) => each.id === id);
      expectTarget(context, view !== undefined, id, 'destructible, gate, switch, trigger, timer or fire');
      return view && { standing: view.standing, health: view.health, fire: view.fire, active: view.active };
    },
  }),
  api({
    name: 'world.damage',
    parameters: { id: TEXT, amount: optional(MEASURE) },
    help: 'Takes hit points from an NPC, a destructible or "player". With no amount, all of them.',
    effect: 'deed',
    run(context, { id, amount = FATAL }) {
      const { npcs, props, body } = context.world;
      const doer = doerOf(context);
      const npc = npcs.indexOf(id);
      if (id === PLAYER) body.harm({ amount, ...doer });
      else if (npc >= 0) npcs.harm(npc, { amount, ...doer });
      else expectTarget(context, props.damage(id, amount, doer), id, 'NPC or destructible');
    },
  }),
  deedTo('world.ignite', 'Lights a fire or a destructible.', 'fire or destructible', (context, id) =>
    context.world.props.ignite(id, doerOf(context)),
  ),
  deedTo('world.open', 'Opens a gate.', 'gate', (context, id) =>
    context.world.props.setGate(id, true, doerOf(context)),
  ),
  deedTo('world.close', 'Closes a gate, once nobody is in it.', 'gate', (context, id) =>
    context.world.props.setGate(id, false, doerOf(context)),
  ),
  deedTo('world.use', 'Throws a switch.', 'switch', (context, id) =>
    context.world.props.use(id, doerOf(context)),
  ),
  deedTo('world.spawn', 'Sets off a spawner. Each NPC comes with a `spawned` event.', 'spawner', spawn),
  api({
    name: 'world.noise',
    parameters: { place: PLACE, radius: MEASURE },
    help: 'Makes a noise that carries so many metres.',
    effect: 'deed',
    run({ world, thinker, spend }, { place, radius }) {
      spend(10 * world.npcs.count);
      world.npcs.makeNoise(place, radius, thinker?.mind.id);
    },
  }),
];
