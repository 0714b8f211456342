import { distance } from '../../../geometry/vec3.ts';
import type { Arrival } from '../../crowd/contract.ts';
import { walkTo } from '../body.ts';
import { action, condition, type Entry } from '../brains/entry.ts';
import { choice } from '../brains/parameters.ts';
import { type Npc, positionOf } from '../npc.ts';
import { ORDER_IDS } from '../order-list.ts';
import { completeOrder, isSent } from '../orders.ts';
import { patrol, resumePatrol, waypointOf } from '../patrol.ts';

/** Near enough to its next waypoint for the patrol to take over. */
const BACK_ON_ROUTE: Arrival = { within: 3, passThrough: true };
const AT_POST = 0.3;

function hasPatrol({ mind }: Npc): boolean {
  return mind.waypoint !== undefined && mind.order === undefined;
}

export const DUTY_ENTRIES: readonly Entry[] = [
  condition({
    id: 'has-patrol',
    label: 'Has a patrol',
    help: 'It has a waypoint to go to, and no order that keeps it from that.',
    parameters: {},
    test: hasPatrol,
    explain(holds, _args, { mind, troupe }) {
      const name = troupe.roster.groups.get(mind.group ?? '')?.name || mind.group;
      if (holds) return name === undefined ? 'has a waypoint to go to' : `is assigned to the route "${name}"`;
      if (mind.order) return `was ordered to ${mind.order.order}`;
      return name === undefined ? 'has no route to patrol' : `has reached the end of "${name}"`;
    },
  }),
  condition({
    id: 'has-order',
    isRare: true,
    label: 'Has order',
    help: 'It is under this order. A move or a retreat turns into a hold on arrival.',
    parameters: {
      order: choice(
        'Order',
        'Which.',
        ORDER_IDS.filter((id) => id !== 'patrol'),
      ),
    },
    test: ({ mind }, { order }) => mind.order?.order === order,
    explain: (holds, { order }) => (holds ? `was ordered to ${order}` : `has no order to ${order}`),
  }),
  condition({
    id: 'sent',
    label: 'Is sent somewhere',
    help: 'It has an order to move, attack or retreat, and is not there yet.',
    parameters: {},
    test: isSent,
    explain: (holds, _args, { mind }) =>
      holds ? `was ordered to ${mind.order?.order}` : 'has no order to go anywhere',
  }),
  action({
    id: 'patrol',
    label: 'Patrol',
    help: 'Follows its group and carries out the commands of each waypoint. Succeeds at the end of a group that has one.',
    parameters: {},
    run(npc, _args, _memory, isStarting) {
      if (isStarting) resumePatrol(npc);
      return patrol(npc);
    },
  }),
  action({
    id: 'obey',
    label: 'Obey',
    help: 'Goes where its order sends it, and waits if there is no way. Fails if it is sent nowhere.',
    parameters: {},
    run(npc) {
      const { order } = npc.mind;
      if (!order?.position) return 'failed';
      if (walkTo(npc, order.position, order.order === 'move' ? 'walk' : 'run') !== 'arrived')
        return 'running';
      completeOrder(npc);
      return 'succeeded';
    },
  }),
  action({
    id: 'return',
    label: 'Return',
    help: 'Walks back to its route, or without one to its post: where it started or was last sent.',
    parameters: {},
    run(npc, _args, _memory, isStarting) {
      const { post, postFacing } = npc.mind;
      const waypoint = hasPatrol(npc) ? waypointOf(npc) : undefined;
      if (!waypoint && isStarting && postFacing === undefined && distance(post, positionOf(npc)) < AT_POST)
        return 'succeeded';
      const status = waypoint
        ? walkTo(npc, waypoint.position, 'walk', BACK_ON_ROUTE)
        : walkTo(npc, post, 'walk', { facing: postFacing });
      return status === 'arrived' ? 'succeeded' : 'running';
    },
  }),
  action({
    id: 'order-squad',
    label: 'Order the squad',
    help: 'Gives its whole squad an order. A move is to where it stands, and an attack to where it last knew of an enemy.',
    parameters: { order: choice('Order', 'Which.', ORDER_IDS) },
    run(npc, { order }) {
      const enemy = order === 'attack' ? npc.mind.lastKnown : undefined;
      const position = order === 'move' ? positionOf(npc) : enemy;
      return npc.troupe.squads.order(npc.character.squad ?? '', { order, position }) ? 'succeeded' : 'failed';
    },
  }),
];
