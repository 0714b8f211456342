import { distance } from '../../geometry/vec3.ts';
import type { GroupMarkup, WaypointCommand, WaypointMarkup } from '../../nav/markup.ts';
import type { Arrival } from '../crowd/contract.ts';
import { requestAnimation } from './animation.ts';
import { faceYaw, walkTo } from './body.ts';
import { NEVER, type Status } from './mind.ts';
import { hasCome, type Leg, type Npc, positionOf, tickAfter, wake, wakeAt } from './npc.ts';

const IN_PASSING: Arrival = { passThrough: true };
/** Seconds after which a look is over, even if it is jostled out of it. */
const LONGEST_LOOK = 3;

function groupOf({ troupe, mind }: Npc): GroupMarkup | undefined {
  return mind.group === undefined ? undefined : troupe.roster.groups.get(mind.group);
}

/** The waypoint that it is bound for. */
export function waypointOf({ troupe, mind }: Npc): WaypointMarkup | undefined {
  return mind.waypoint === undefined ? undefined : troupe.roster.waypoints.get(mind.waypoint);
}

/** Where it halts, it faces as the waypoint does, unless it is to look elsewhere first. */
function arrivalAt(npc: Npc, { commands, rotation }: WaypointMarkup): Arrival {
  const halt = commands.find((command) => command.do === 'wait' || command.do === 'look');
  if (!halt && !isLastStop(npc)) return IN_PASSING;
  return halt?.do === 'look' ? {} : { facing: rotation };
}

function legOf(npc: Npc): Leg | undefined {
  if (npc.leg) return npc.leg;
  const waypoint = waypointOf(npc);
  npc.leg = waypoint && { waypoint, arrival: arrivalAt(npc, waypoint) };
  return npc.leg;
}

function setOff(npc: Npc, waypoint: string | undefined, stop: number): void {
  const { mind } = npc;
  npc.leg = undefined;
  mind.waypoint = waypoint;
  mind.stop = stop;
  mind.command = -1;
  mind.commandEndsAt = NEVER;
  mind.look = undefined;
}

/** Puts it on a group, bound for `start` or else the group's first waypoint. */
export function startPatrol(npc: Npc, group: string | undefined, start?: string): void {
  npc.mind.group = group;
  npc.mind.direction = 1;
  const stops = groupOf(npc)?.waypoints ?? [];
  const waypoint = start ?? stops.at(0);
  setOff(npc, waypoint, waypoint === undefined ? -1 : stops.indexOf(waypoint));
  wake(npc);
}

/** Puts it on a group at the nearest waypoint. A group that is walked once is walked from its start. */
export function joinPatrol(npc: Npc, group: GroupMarkup, except?: string): void {
  const position = positionOf(npc);
  let nearest: string | undefined;
  let least = Infinity;
  for (const id of group.mode === 'once' ? [] : group.waypoints) {
    const waypoint = npc.troupe.roster.waypoints.get(id);
    const away = waypoint ? distance(waypoint.position, position) : Infinity;
    if (away >= least) continue;
    nearest = id;
    least = away;
  }
  startPatrol(npc, group.id, nearest);
  // Its commands there have just been carried out, the switch among them.
  if (except !== undefined && npc.mind.waypoint === except) goOn(npc);
}

/** An interrupted visit starts again from the walk there. */
export function resumePatrol(npc: Npc): void {
  setOff(npc, npc.mind.waypoint, npc.mind.stop);
}

function isLastStop(npc: Npc): boolean {
  const group = groupOf(npc);
  if (!group) return true;
  const { length } = group.waypoints;
  return (group.mode === 'once' || length < 2) && npc.mind.stop === length - 1;
}

function goOn(npc: Npc): void {
  const { mind } = npc;
  const group = groupOf(npc);
  if (!group || isLastStop(npc)) {
    mind.post = waypointOf(npc)?.position ?? mind.post;
    mind.postFacing = mind.look ?? waypointOf(npc)?.rotation;
    return setOff(npc, undefined, -1);
  }
  const { length } = group.waypoints;
  if (mind.stop < 0) return setOff(npc, group.waypoints[0], 0);
  if (group.mode === 'ping-pong' && (mind.stop === 0 || mind.stop === length - 1))
    mind.direction = mind.stop === 0 ? 1 : -1;
  const stride = group.mode === 'random' ? 1 + Math.floor(npc.world.random() * (length - 1)) : mind.direction;
  const stop = (mind.stop + stride + length) % length;
  setOff(npc, group.waypoints[stop], stop);
}

/** Whether it is over. */
function carryOut(npc: Npc, command: WaypointCommand, waypoint: WaypointMarkup): boolean {
  const { mind, world } = npc;
  const lasts = (seconds: number): boolean => {
    if (mind.commandEndsAt === NEVER) mind.commandEndsAt = tickAfter(npc, seconds);
    return hasCome(npc, mind.commandEndsAt);
  };
  const { position } = waypoint;
  switch (command.do) {
    case 'wait':
      return lasts(Number(command.seconds));
    case 'look':
      mind.look = Number(command.direction);
      return faceYaw(npc, mind.look) || lasts(LONGEST_LOOK);
    case 'speed':
      mind.pace = Number(command.speed);
      return true;
    case 'animate':
      requestAnimation(npc, command);
      return true;
    case 'emit':
      world.emit({ type: 'emitted', object: mind.id, target: String(command.event), position });
      return true;
    default:
      return true;
  }
}

function switchGroup(npc: Npc, command: WaypointCommand, waypoint: WaypointMarkup): boolean {
  const group = command.do === 'switch' ? npc.troupe.roster.groups.get(String(command.group)) : undefined;
  if (!group || group.id === npc.mind.group) return false;
  const reason = `${waypoint.name || waypoint.id} sends it there`;
  npc.world.emit({ type: 'reassigned', object: npc.mind.id, target: group.id, reason });
  joinPatrol(npc, group, waypoint.id);
  return true;
}

/** Carries out the commands that are left, and says whether it has set off again. */
function visit(npc: Npc, waypoint: WaypointMarkup): boolean {
  const { mind } = npc;
  if (mind.look !== undefined) faceYaw(npc, mind.look);
  for (; mind.command < waypoint.commands.length; mind.command++) {
    const command = waypoint.commands[mind.command];
    if (switchGroup(npc, command, waypoint)) return true;
    if (!carryOut(npc, command, waypoint)) return false;
    mind.commandEndsAt = NEVER;
  }
  goOn(npc);
  return true;
}

function hasReached(npc: Npc, { waypoint, arrival }: Leg): boolean {
  return walkTo(npc, waypoint.position, 'walk', arrival) === 'arrived';
}

/** One thought's worth of patrolling. It never gives up on a waypoint, since a route may yet open. */
export function patrol(npc: Npc): Status {
  const { mind, world } = npc;
  const leg = legOf(npc);
  if (!leg) return 'failed';
  const { waypoint } = leg;
  if (mind.command < 0) {
    if (!hasReached(npc, leg)) return 'running';
    world.emit({ type: 'arrived', object: mind.id, target: waypoint.id, position: positionOf(npc) });
    mind.command = 0;
    mind.move = undefined;
    npc.wantsMove = false;
  }
  if (!visit(npc, waypoint)) return 'running';
  const next = legOf(npc);
  if (!next) return 'succeeded';
  npc.wantsFace = false;
  // At most one arrival a thought, so that waypoints in one place cannot hang it.
  if (hasReached(npc, next)) wakeAt(npc, world.tick + 1);
  return 'running';
}
