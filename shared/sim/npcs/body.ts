// Each thought asks afresh for what the body should do, and what it does not ask for is stopped afterwards.
// So an action that is interrupted has nothing to clean up.
import { cosDegrees, sinDegrees } from '../../geometry/angles.ts';
import { lengthOf } from '../../geometry/plan.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { type MeshQueries, queriesOn } from '../../nav/mesh-queries.ts';
import { isWayBetween } from '../../search/way-between.ts';
import type { Arrival, WalkStatus } from '../crowd/contract.ts';
import type { Status } from './mind.ts';
import { type Npc, positionOf, wakeAt } from './npc.ts';

export type Gait = 'walk' | 'run';

const ON_THE_SPOT: Arrival = {};
const URGENT = 1;
/** The cosine of the angle within which it faces something. */
const ALIGNED = 0.995;

export function groundOf({ world, agent }: Pick<Npc, 'world' | 'agent'>): MeshQueries {
  return queriesOn(world.navigator.pathfinder(agent.id));
}

/** Somewhere that it can walk to, within a radius of a place. */
export function randomPlace(
  npc: Pick<Npc, 'world' | 'agent'>,
  around: Vec3,
  radius: number,
): Vec3 | undefined {
  return groundOf(npc).randomPoint(around, () => npc.world.random(), radius)?.position;
}

export function canGetTo(npc: Npc, place: Vec3 | undefined): boolean {
  const pathfinder = npc.world.navigator.pathfinder(npc.agent.id);
  return place !== undefined && isWayBetween(pathfinder, positionOf(npc), place);
}

function speedOf({ mind, character, world }: Npc, gait: Gait): number {
  const walk = mind.pace ?? character.speed;
  const speed = gait === 'run' ? Math.max(walk, character.movement.runSpeed) : walk;
  return world.tick < mind.limpsUntil ? speed * character.hitLocations.limp : speed;
}

/** Moves without giving up its cover. A move is planned again only when its goal is another. */
export function stepTo(npc: Npc, goal: Vec3, gait: Gait, arrival = ON_THE_SPOT): WalkStatus {
  const { mind, index, world } = npc;
  const { move } = mind;
  const speed = speedOf(npc, gait);
  npc.wantsMove = true;
  mind.moving = true;
  const isSame = move?.goal[0] === goal[0] && move.goal[1] === goal[1] && move.goal[2] === goal[2];
  if (!isSame || move.within !== arrival.within || move.passThrough !== arrival.passThrough) {
    mind.move = { goal, speed, ...arrival, priority: gait === 'run' ? URGENT : undefined };
    world.crowd.move(index, mind.move);
  } else if (speed !== move.speed) {
    mind.move = { ...move, speed };
    world.crowd.setSpeed(index, speed);
  }
  return world.crowd.statusOf(index);
}

export function walkTo(npc: Npc, goal: Vec3, gait: Gait, arrival?: Arrival): WalkStatus {
  npc.troupe.cover.release(npc);
  return stepTo(npc, goal, gait, arrival);
}

/** For an action that gives up on a goal which it cannot get to. */
export function progressOf(status: WalkStatus): Status {
  if (status === 'arrived') return 'succeeded';
  return status === 'unreachable' || status === 'stuck' ? 'failed' : 'running';
}

/** Turns toward a direction seen from above, and says whether it faces that way. */
function faceAlong(npc: Npc, x: number, z: number, least: number): boolean {
  const length = lengthOf(x, z);
  if (length < 1e-6) return true;
  const { crowd } = npc.world;
  npc.wantsFace = true;
  npc.mind.facing = true;
  crowd.face(npc.index, x / length, z / length);
  const isAligned =
    crowd.headings[2 * npc.index] * x + crowd.headings[2 * npc.index + 1] * z >= least * length;
  if (!isAligned) wakeAt(npc, npc.world.tick + 1);
  return isAligned;
}

export function faceYaw(npc: Npc, yaw: number): boolean {
  return faceAlong(npc, sinDegrees(yaw), cosDegrees(yaw), ALIGNED);
}

export function facePoint(npc: Npc, point: Vec3, least = ALIGNED): boolean {
  const [x, , z] = positionOf(npc);
  return faceAlong(npc, point[0] - x, point[2] - z, least);
}

export function relax(npc: Npc): void {
  npc.wantsMove = false;
  npc.wantsFace = false;
  npc.mind.crouching = false;
  npc.mind.dashing = false;
}

export function settle({ mind, index, world, troupe, wantsMove, wantsFace }: Npc): void {
  if (mind.moving && !wantsMove) {
    mind.moving = false;
    mind.move = undefined;
    world.crowd.stop(index);
  }
  if (mind.facing && !wantsFace) {
    mind.facing = false;
    world.crowd.faceForward(index);
  }
  troupe.agenda.aimAt(index, mind.move);
  troupe.agenda.awaited[index] = mind.moving ? world.crowd.statusOf(index) : '';
}
