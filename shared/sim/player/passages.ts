// The links that `use` takes: ladders, climbs and teleports. The body crosses the others by its own running and jumping.
import { memoize } from '../../base/memoize.ts';
import { rotateByYaw } from '../../geometry/angles.ts';
import { distance, dot, length, raised, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { PLAYER } from '../inputs.ts';
import type { Stage } from '../scenario.ts';
import { isClimbed, isInstant } from '../traversals.ts';
import { startClimb } from './climbing.ts';
import { inPlan } from './footwork.ts';
import { putAt } from './placing.ts';
import type { Self } from './state.ts';
import { isInBlocker } from './surroundings.ts';

/** Metres from the feet to an end of the link. */
const REACH = 1.2;
/** The cosine of the most that the player may face away from a ladder. */
const LEAST_FACING = 0.5;
/** Metres across. An end that is nearer than this lies in no direction. */
const OVERHEAD = 0.3;

/** One way along a link. */
export interface Passage {
  readonly id: string;
  readonly traversal: string;
  readonly from: Vec3;
  readonly to: Vec3;
}

const passagesOf = memoize(({ meshes }: Stage): Passage[] =>
  (meshes.at(0)?.links ?? [])
    .filter(({ traversal }) => isClimbed(traversal) || isInstant(traversal))
    .flatMap(({ id, traversal, from, to, twoWay }) => [
      { id, traversal, from, to },
      ...(twoWay ? [{ id, traversal, from: to, to: from }] : []),
    ]),
);

/** The nearest that starts within reach, with nothing between. */
export function passageAtHand(self: Self): Passage | undefined {
  const { world, state } = self;
  const { position, eyes } = state;
  let nearest: Passage | undefined;
  let least = REACH;
  for (const passage of passagesOf(world.stage)) {
    const away = distance(position, passage.from);
    if (away >= least) continue;
    const isOffered = isInstant(passage.traversal) ? isOpen(self, passage) : isFaced(self, passage);
    if (!isOffered || !world.sight.isClear(raised(position, eyes), raised(passage.from, eyes))) continue;
    nearest = passage;
    least = away;
  }
  return nearest;
}

export function promptFor({ traversal, from, to }: Passage): string {
  if (isInstant(traversal)) return 'Teleport';
  return to[1] < from[1] ? 'Climb down' : 'Climb up';
}

export function takePassage(self: Self, { id, traversal, from, to }: Passage): void {
  const { world, state } = self;
  world.emit({ type: 'link', object: PLAYER, target: id, reason: traversal, position: from, to });
  state.velocity = [0, 0, 0];
  if (!isInstant(traversal)) return startClimb(self, from, to);
  putAt(self, to);
  // Nothing is drawn on the way between.
  state.positionBefore = state.position;
}

function isFaced({ state: { position, yaw } }: Self, { to }: Passage): boolean {
  const across = inPlan(subtract(to, position));
  const facing = dot(across, rotateByYaw([0, 0, 1], yaw));
  return length(across) <= OVERHEAD || facing >= LEAST_FACING * length(across);
}

/** A closed gate or a destructible on either end shuts it, as it does for NPCs. */
function isOpen({ world, settings }: Self, { from, to }: Passage): boolean {
  return !isInBlocker(world, from, settings) && !isInBlocker(world, to, settings);
}
