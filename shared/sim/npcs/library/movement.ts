import { rotateByYaw } from '../../../geometry/angles.ts';
import { distance, type Vec3 } from '../../../geometry/vec3.ts';
import { ticksIn } from '../../clock.ts';
import { facePoint, type Gait, progressOf, randomPlace, walkTo } from '../body.ts';
import { action, type Entry } from '../brains/entry.ts';
import { choice, metres, seconds, text } from '../brains/parameters.ts';
import type { NodeMemory, Status } from '../mind.ts';
import { hasCome, type Npc, positionOf, tickAfter, wakeAt } from '../npc.ts';

const PACE = choice('Pace', 'By alert, it runs once it is alerted.', ['walk', 'run', 'by alert']);
/** Metres that a goal must move before the way to it is planned again. */
const REPLAN = 2;
const ROUGHLY = { within: 0.5 };
/** Degrees from its first facing, in turn. */
const GLANCES = [70, -70, 170];
const GLANCE_TIME = 1;
const FAR = 100;
const ESCAPES_TRIED = 8;

function gaitOf({ mind: { alertLevel } }: Npc, pace: string): Gait {
  const isHurried = alertLevel === 'alerted' || alertLevel === 'combat';
  return pace === 'run' || (pace === 'by alert' && isHurried) ? 'run' : 'walk';
}

/** Keeps its first facing in `memory.point`. `memory.count` is the tick when it began. */
function glanceAbout(npc: Npc, memory: NodeMemory): void {
  const { crowd, tick } = npc.world;
  memory.point ??= [crowd.headings[2 * npc.index] * FAR, 0, crowd.headings[2 * npc.index + 1] * FAR];
  const glance = Math.floor((tick - memory.count) / ticksIn(GLANCE_TIME));
  wakeAt(npc, memory.count + (glance + 1) * ticksIn(GLANCE_TIME));
  const [x, , z] = rotateByYaw(memory.point, GLANCES[glance % GLANCES.length]);
  const here = positionOf(npc);
  facePoint(npc, [here[0] + x, here[1], here[2] + z]);
}

function goOnTo(npc: Npc, goal: Vec3 | undefined, gait: Gait): Status {
  return goal ? progressOf(walkTo(npc, goal, gait, ROUGHLY)) : 'failed';
}

/** Far from the threat, and not by way of it. */
function escapeFrom(npc: Npc, threat: Vec3, radius: number): Vec3 | undefined {
  const here = positionOf(npc);
  let best: Vec3 | undefined;
  let most = -Infinity;
  for (let tried = 0; tried < ESCAPES_TRIED; tried++) {
    const place = randomPlace(npc, here, radius);
    const worth = place ? distance(place, threat) - 0.5 * distance(place, here) : -Infinity;
    if (worth <= most) continue;
    best = place;
    most = worth;
  }
  return best;
}

export const MOVEMENT_ENTRIES: readonly Entry[] = [
  action({
    id: 'stand',
    label: 'Stand',
    help: 'Stands still, and never ends.',
    parameters: {},
    run: () => 'running',
  }),
  action({
    id: 'crouch',
    label: 'Crouch',
    help: 'Crouches, which makes it harder to see and to hit, and never ends.',
    parameters: {},
    run({ mind }) {
      mind.crouching = true;
      return 'running';
    },
  }),
  action({
    id: 'wait',
    label: 'Wait',
    help: 'Succeeds after a time.',
    parameters: {
      seconds: seconds('Time', 'The least that it waits.', 1),
      extra: seconds('Up to more', 'A random time up to this is added.', 0),
    },
    run(npc, args, memory, isStarting) {
      if (isStarting) memory.until = tickAfter(npc, args.seconds + args.extra * npc.world.random());
      return hasCome(npc, memory.until) ? 'succeeded' : 'running';
    },
  }),
  action({
    id: 'go-to',
    label: 'Go to',
    help: 'Goes to a place, and follows it if it moves. Fails if there is no such place or no way there.',
    parameters: {
      place: choice('Place', 'Where it last knew of a threat, its post, or the waypoint.', [
        'last known',
        'post',
        'waypoint',
      ]),
      waypoint: text('Waypoint', 'The id of the waypoint, where that is the place.'),
      pace: PACE,
      within: metres('Within', 'How near is there.', 0.5),
    },
    run(npc, { place, waypoint, pace, within }, memory) {
      const { mind, troupe } = npc;
      const own = place === 'post' ? mind.post : mind.lastKnown;
      const goal = place === 'waypoint' ? troupe.roster.waypoints.get(waypoint)?.position : own;
      if (!goal) return 'failed';
      if (!memory.point || distance(goal, memory.point) > REPLAN) memory.point = goal;
      return progressOf(walkTo(npc, memory.point, gaitOf(npc, pace), { within }));
    },
  }),
  action({
    id: 'wander',
    label: 'Wander',
    help: 'Goes to a random place that it can reach, near its post.',
    parameters: { radius: metres('Radius', 'How far from its post.', 10), pace: PACE },
    run(npc, { radius, pace }, memory) {
      memory.point ??= randomPlace(npc, npc.mind.post, radius);
      return goOnTo(npc, memory.point, gaitOf(npc, pace));
    },
  }),
  action({
    id: 'search',
    label: 'Search',
    help: 'Goes to where it last knew of a threat, then from place to place round there, and never ends.',
    parameters: { radius: metres('Radius', 'How far from there it looks.', 8), pace: PACE },
    run(npc, { radius, pace }, memory, isStarting) {
      const centre = npc.mind.lastKnown ?? positionOf(npc);
      if (isStarting) memory.point = centre;
      if (!hasCome(npc, memory.until)) return 'running';
      // `count` is 1 once the centre has proved out of reach.
      memory.point ??= randomPlace(npc, memory.count === 0 ? centre : positionOf(npc), radius);
      const status = goOnTo(npc, memory.point, gaitOf(npc, pace));
      if (status === 'running') return status;
      if (status === 'failed') memory.count = 1;
      memory.point = undefined;
      memory.until = tickAfter(npc, GLANCE_TIME);
      return 'running';
    },
  }),
  action({
    id: 'flee',
    label: 'Flee',
    help: 'Runs away from where it last knew of a threat. Fails if it knows of none.',
    parameters: { distance: metres('Distance', 'The furthest that it runs.', 15) },
    run(npc, args, memory) {
      const threat = npc.mind.lastKnown;
      memory.point ??= threat && escapeFrom(npc, threat, args.distance);
      return goOnTo(npc, memory.point, 'run');
    },
  }),
  action({
    id: 'look-around',
    label: 'Look around',
    help: 'Looks to each side and behind it, then succeeds.',
    parameters: { seconds: seconds('Time', 'How long it looks.', 3) },
    run(npc, args, memory, isStarting) {
      if (isStarting) {
        memory.count = npc.world.tick;
        memory.until = tickAfter(npc, args.seconds);
      }
      glanceAbout(npc, memory);
      return hasCome(npc, memory.until) ? 'succeeded' : 'running';
    },
  }),
  action({
    id: 'face-threat',
    label: 'Face the threat',
    help: 'Turns to where it last knew of a threat. Fails if it knows of none.',
    parameters: { seconds: seconds('Time', 'How long until it succeeds.', 1) },
    run(npc, args, memory, isStarting) {
      if (!npc.mind.lastKnown) return 'failed';
      if (isStarting) memory.until = tickAfter(npc, args.seconds);
      facePoint(npc, npc.mind.lastKnown);
      return hasCome(npc, memory.until) ? 'succeeded' : 'running';
    },
  }),
];
