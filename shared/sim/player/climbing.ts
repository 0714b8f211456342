// Ladders and climbs: `use` takes one, and the body follows its link as an NPC does.
import { memoize } from '../../base/memoize.ts';
import { rotateByYaw } from '../../geometry/angles.ts';
import { add, distance, dot, length, scale, subtract, raised, type Vec3 } from '../../geometry/vec3.ts';
import { linkArc } from '../../nav/link-arc.ts';
import { TICK } from '../clock.ts';
import type { Stage } from '../scenario.ts';
import type { PlayerView } from './contract.ts';
import { inPlan } from './footwork.ts';
import { terrainAround } from './motion.ts';
import { placingAt } from './placing.ts';
import { type BodyState, capsuleOf, type Climb, type Self } from './state.ts';
import { blockerFacetsWithin, boundsAround, bystandersNear } from './surroundings.ts';
import { contactsAt, sweep } from './sweep.ts';

/** Metres a second. */
const SPEED = 2.5;
/** Metres from the feet to an end of the link. */
const REACH = 1.2;
/** The cosine of the most that the player may face away from it. */
const LEAST_FACING = 0.5;
/** Metres across. An end that is nearer than this lies in no direction. */
const OVERHEAD = 0.3;

/** One way along a link. */
export interface Ladder {
  readonly id: string;
  readonly from: Vec3;
  readonly to: Vec3;
}

const laddersOf = memoize(({ meshes }: Stage): Ladder[] =>
  (meshes.at(0)?.links ?? [])
    .filter(({ traversal }) => traversal === 'climb' || traversal === 'ladder')
    .flatMap(({ id, from, to, twoWay }) => [
      { id, from, to },
      ...(twoWay ? [{ id, from: to, to: from }] : []),
    ]),
);

/** The nearest that starts within reach and leads the way that the player faces. */
export function ladderAhead({ world, state }: Self): Ladder | undefined {
  const { position, eyes, yaw } = state;
  let nearest: Ladder | undefined;
  let least = REACH;
  for (const ladder of laddersOf(world.stage)) {
    const away = distance(position, ladder.from);
    if (away >= least) continue;
    const across = inPlan(subtract(ladder.to, position));
    const facing = dot(across, rotateByYaw([0, 0, 1], yaw));
    if (length(across) > OVERHEAD && facing < LEAST_FACING * length(across)) continue;
    if (!world.sight.isClear(raised(position, eyes), raised(ladder.from, eyes))) continue;
    nearest = ladder;
    least = away;
  }
  return nearest;
}

export function takeLadder({ state }: Self, { from, to }: Ladder): void {
  state.climb = { way: [state.position, ...linkArc(from, to, 'ladder')], next: 1 };
  state.velocity = [0, 0, 0];
  state.floor = undefined;
  state.charged = 0;
}

/** One tick of it. `use` turns back, and `jump` lets go wherever the body is clear of the level. */
export function climbOn(self: Self, { way, next }: Climb): void {
  const { state } = self;
  state.positionBefore = state.position;
  state.eyesBefore = state.eyes;
  if (state.actions.includes('jump') && isClear(self)) {
    state.climb = undefined;
    return;
  }
  const turnsBack = state.actions.includes('use');
  state.climb = advanced(
    self,
    turnsBack ? { way: way.toReversed(), next: way.length - next } : { way, next },
  );
  if (state.climb) return;
  // The link ends on the navmesh, which is only near the ground.
  const { feet, floor, crouching } = placingAt(self, state.position);
  Object.assign(state, { position: feet, floor, crouching });
}

function isClear(self: Self): boolean {
  const { position, crouching } = self.state;
  const terrain = terrainAround(self, capsuleOf(self.settings, crouching), position, 0);
  return contactsAt(terrain, position, 0).length === 0;
}

/** The link vouches for the level, but gates, destructibles and NPCs are waited for. Undefined at its end. */
function advanced({ world, settings, state }: Self, { way, next: first }: Climb): Climb | undefined {
  const capsule = capsuleOf(settings, state.crouching);
  let left = SPEED * TICK;
  const reach = 2 * capsule.radius + left;
  const obstacles = [
    ...blockerFacetsWithin(world, boundsAround(state.position, capsule.height, reach)),
    ...bystandersNear(world, state.position, reach),
  ];
  for (let next = first; next < way.length; next++) {
    const rest = subtract(way[next], state.position);
    const metres = length(rest);
    const move = metres > left ? scale(rest, left / metres) : rest;
    const { share } = sweep({ capsule, obstacles }, state.position, move);
    state.position = add(state.position, scale(move, share));
    if (share < 1 || metres > left) return { way, next };
    left -= metres;
  }
  return undefined;
}

export function climbViewOf({ climb }: BodyState): PlayerView['climb'] {
  if (!climb) return undefined;
  const heights = climb.way.map((point) => point[1]);
  return { top: Math.max(...heights), isDown: heights[0] > heights[heights.length - 1] };
}
