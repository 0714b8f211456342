import type { Vec3 } from '../../geometry/vec3.ts';
import { largestOf } from '../props/people.ts';
import type { Npc, Troupe } from './npc.ts';

/** Kept from one call to the next. */
let found = new Int32Array(0);

/** The living NPCs within a distance of a point, seen from above. Their order depends only on where they are. */
export function npcsNear({ npcs, world: { crowd } }: Troupe, [x, , z]: Vec3, radius: number): Npc[] {
  if (found.length < crowd.count) found = new Int32Array(2 * crowd.count);
  const near: Npc[] = [];
  for (const index of found.subarray(0, crowd.near(x, z, radius, found))) {
    if (index < npcs.length) near.push(npcs[index]);
  }
  return near;
}

/** All living NPCs whose bodies come within `width` of a line, and some others. `direction` is of unit length. */
export function npcsAlong(troupe: Troupe, from: Vec3, direction: Vec3, length: number, width: number): Npc[] {
  const half = length / 2;
  const middle: Vec3 = [from[0] + direction[0] * half, 0, from[2] + direction[2] * half];
  return npcsNear(troupe, middle, half + width + largestOf(troupe.world, 'radius'));
}
