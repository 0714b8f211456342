// The player, as pickups see it.
import type { Bounds } from '../../geometry/soup.ts';
import { add, type Vec3 } from '../../geometry/vec3.ts';
import type { World } from '../world.ts';

/** Metres beyond the side of the body, and below the feet, at which a pickup is taken. */
const REACH = 0.5;
/** Metres above its base. A ray to here passes over the floor and small bumps. */
const PICKUP_MIDDLE = 0.25;

export interface Taker {
  readonly feet: Vec3;
  readonly height: number;
  /** Metres from its axis. */
  readonly reach: number;
  readonly bounds: Bounds;
}

/** The threat marker has no body, and takes nothing. */
export function takerOf({ player }: World): Taker | undefined {
  if (!player?.size) return undefined;
  const { radius, height } = player.size;
  const feet = player.position;
  const reach = radius + REACH;
  return {
    feet,
    height,
    reach,
    bounds: { min: add(feet, [-reach, -REACH, -reach]), max: add(feet, [reach, height, reach]) },
  };
}

/** Whether it is in reach, with nothing between. */
export function touches({ sight }: World, { feet, height, reach }: Taker, [x, y, z]: Vec3): boolean {
  const across = x - feet[0];
  const along = z - feet[2];
  if (across * across + along * along > reach * reach) return false;
  if (y < feet[1] - REACH || y > feet[1] + height) return false;
  const middle = y + PICKUP_MIDDLE;
  const hand = Math.max(middle, feet[1] + height / 2);
  return sight.isClear([feet[0], Math.min(hand, feet[1] + height), feet[2]], [x, middle, z]);
}
