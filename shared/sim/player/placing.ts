// Finds room for a body that enters the level, or leaves a link.
import { raised, type Vec3 } from '../../geometry/vec3.ts';
import { type Capsule, contactOf } from './capsule.ts';
import { lowered, nudgedFree, type Stance } from './footwork.ts';
import { terrainAround } from './motion.ts';
import { capsuleOf, type Self } from './state.ts';
import { facetsWithin, groundOf, boundsAround } from './surroundings.ts';
import { SKIN, sweep } from './sweep.ts';

type Newcomer = Omit<Self, 'state'>;

export interface Placing extends Stance {
  readonly crouching: boolean;
}

const PLUMB: Capsule = { radius: 0.01, height: 0.02 };
/** Metres. A position that is meant to be on the ground may be a little under it. */
const HEADSTART = 0.25;

/** On the ground under a position: upright, or else crouched, or else on the navmesh nearby. Over nothing, it falls. */
export function placingAt(self: Newcomer, position: Vec3): Placing {
  const ground = groundUnder(self, position);
  const placing = ground && fitted(self, ground);
  if (placing) return placing;
  const { navigator, stage } = self.world;
  const nearby =
    stage.meshes.length > 0 ? navigator.pathfinder().nearestPoint(ground ?? position) : undefined;
  const elsewhere = nearby && fitted(self, groundUnder(self, nearby.position) ?? nearby.position);
  return elsewhere ?? { feet: ground ?? position, floor: undefined, crouching: false };
}

export function putAt(self: Self, position: Vec3): void {
  const { feet, floor, crouching } = placingAt(self, position);
  Object.assign(self.state, { position: feet, floor, crouching });
}

function groundUnder({ world }: Newcomer, position: Vec3): Vec3 | undefined {
  const top = raised(position, HEADSTART);
  const depth = Math.max(0, top[1] - groundOf(world.stage).lowest) + HEADSTART;
  const obstacles = facetsWithin(world, boundsAround(raised(top, -depth), depth, 2 * PLUMB.height), top);
  const { end, stoppedBy } = sweep({ capsule: PLUMB, obstacles }, top, [0, -depth, 0]);
  return stoppedBy && end;
}

function fitted(self: Newcomer, ground: Vec3): Placing | undefined {
  const { settings } = self;
  for (const crouching of [false, true]) {
    const capsule = capsuleOf(settings, crouching);
    const terrain = terrainAround(self, capsule, ground, 2 * settings.radius);
    const feet = nudgedFree(terrain, ground);
    if (!feet || !terrain.obstacles.every((obstacle) => contactOf(capsule, feet, obstacle))) continue;
    const rest = lowered(terrain, feet, settings.radius + SKIN, feet[1] + settings.climb);
    return { feet, floor: undefined, ...rest, crouching };
  }
  return undefined;
}
