import { isAlive, positionOf } from '../../npcs/npc.ts';
import { ORDER_IDS } from '../../npcs/order-list.ts';
import { COST } from '../limits.ts';
import { api, type ApiFunction } from './declare.ts';
import { expectTarget, FACTION, NPC, oneOf, optional, PLACE, TEXT } from './parameters.ts';

export const NPC_FUNCTIONS: readonly ApiFunction[] = [
  api({
    name: 'npc.all',
    parameters: { faction: FACTION },
    returns: 'a list of ids',
    help: 'The living NPCs, in the order that they were made.',
    run({ troupe, spend }, { faction: isMember }) {
      spend(troupe.npcs.length);
      return troupe.npcs.filter((npc) => isAlive(npc) && isMember(npc)).map(({ mind }) => mind.id);
    },
  }),
  api({
    name: 'npc.exists',
    parameters: { id: TEXT },
    returns: 'true or false',
    help: 'Whether that is the id of an NPC, dead or alive.',
    run: ({ world }, { id }) => world.npcs.indexOf(id) >= 0,
  }),
  api({
    name: 'npc.alive',
    parameters: { id: NPC },
    returns: 'true or false',
    help: 'Whether it has any health left.',
    run: (_, { id }) => isAlive(id),
  }),
  api({
    name: 'npc.health',
    parameters: { id: NPC },
    returns: 'a number from 0 to 1',
    help: 'Its share of full health.',
    run: (_, { id: { mind, character } }) => mind.health / character.health,
  }),
  api({
    name: 'npc.info',
    parameters: { id: NPC },
    returns: 'a table',
    help: 'Its `name`, `position`, `heading`, `faction`, `squad`, `state`, `alert` (0 to 1), `alert_level`, `target`, `last_known`, `post`, `order`, `patrol`, `waypoint`, `weapon` and `ammunition`.',
    cost: COST.query,
    run({ world: { npcs, crowd }, spend }, { id: npc }) {
      spend(COST.node * npc.mind.blackboard.length);
      const detail = npcs.detail(npc.index);
      const { name, faction, squad, state, alert, target, order, patrol, waypoint, weapon } = detail;
      return {
        name,
        faction,
        squad,
        state,
        alert,
        target,
        order,
        patrol,
        waypoint,
        weapon,
        position: positionOf(npc),
        heading: [crowd.headings[2 * npc.index], 0, crowd.headings[2 * npc.index + 1]],
        alert_level: detail.alertLevel,
        last_known: detail.lastKnown,
        post: npc.mind.post,
        ammunition: detail.ammunition,
      };
    },
  }),
  api({
    name: 'npc.alert',
    parameters: { id: TEXT, place: optional(PLACE) },
    help: 'Alerts an NPC or a squad to a place.',
    effect: 'deed',
    run(context, { id, place }) {
      context.spend(context.troupe.npcs.length);
      expectTarget(context, context.world.npcs.alert(id, place), id, 'NPC or squad');
    },
  }),
  api({
    name: 'npc.order',
    parameters: { id: TEXT, order: oneOf(ORDER_IDS), place: optional(PLACE), group: optional(TEXT) },
    help: `Gives an NPC or a squad an order: ${ORDER_IDS.join(', ')}. The group is for patrol.`,
    effect: 'deed',
    run(context, { id, order, place, group }) {
      const { world, troupe, spend } = context;
      if (group !== undefined) expectTarget(context, troupe.roster.groups.has(group), group, 'group');
      spend(troupe.npcs.length);
      expectTarget(context, world.npcs.order(id, { order, position: place, group }), id, 'NPC or squad');
    },
  }),
];
