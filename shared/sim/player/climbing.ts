// On a ladder or a climb, the body follows its link as an NPC does.
import { add, length, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { linkArc } from '../../nav/link-arc.ts';
import { TICK } from '../clock.ts';
import type { PlayerView } from './contract.ts';
import { terrainAround } from './motion.ts';
import { putAt } from './placing.ts';
import { type BodyState, capsuleOf, type Climb, type Self } from './state.ts';
import { blockerFacetsWithin, boundsAround, bystandersNear } from './surroundings.ts';
import { contactsAt, sweep } from './sweep.ts';

/** Metres a second. */
const SPEED = 2.5;

export function startClimb({ state }: Self, from: Vec3, to: Vec3): void {
  state.climb = { way: [state.position, ...linkArc(from, to, 'ladder')], next: 1 };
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
  // The link ends on the navmesh, which is only near the ground.
  if (!state.climb) putAt(self, state.position);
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
