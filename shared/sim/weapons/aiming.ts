import { cosDegrees, sinDegrees } from '../../geometry/angles.ts';
import { add, cross, normalized, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import type { WeaponSpec } from '../npcs/specs.ts';
import type { World } from '../world.ts';
import type { ProjectileSpec } from './specs.ts';

/** Degrees. */
const USUAL_PLAYER_SPREAD = 1;

/** The spread of several pellets is the weapon's own. That of one stands for an NPC's poor aim, which the player is spared. */
export function playerSpreadOf({ playerSpread, spread, pellets = 1 }: WeaponSpec): number {
  return playerSpread ?? (pellets > 1 ? spread : Math.min(spread, USUAL_PLAYER_SPREAD));
}

/** A unit direction at most `spread` degrees from `aim`. Shots fall thickest at the middle. */
export function scatter(world: World, aim: Vec3, spread: number): Vec3 {
  const level = cross(aim, Math.abs(aim[1]) < 0.99 ? [0, 1, 0] : [1, 0, 0]);
  const across = normalized(level);
  const turn = 360 * world.random();
  const stray = (spread * (world.random() + world.random())) / 2;
  const outward = add(scale(across, cosDegrees(turn)), scale(cross(across, aim), sinDegrees(turn)));
  return add(scale(aim, cosDegrees(stray)), scale(outward, sinDegrees(stray)));
}

/** The unit direction of the flatter of the two arcs through a point. Undefined if it is too far to throw. */
export function lobbedAt(from: Vec3, to: Vec3, { speed, gravity }: ProjectileSpec): Vec3 | undefined {
  const [x, y, z] = subtract(to, from);
  const awaySquared = x * x + y * y + z * z;
  const surplus = speed * speed - gravity * y;
  const discriminant = surplus * surplus - gravity * gravity * awaySquared;
  if (surplus <= 0 || discriminant < 0) return undefined;
  const secondsSquared = (2 * awaySquared) / (surplus + Math.sqrt(discriminant));
  const toward: Vec3 = [x, y + (gravity * secondsSquared) / 2, z];
  return normalized(toward);
}
