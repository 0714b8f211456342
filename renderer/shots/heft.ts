import { clamp } from '#shared/base/values.ts';
import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';

/** Hit points. A shot of this much or more is as heavy as any. */
const HEAVIEST = 120;

/** From 0 to 1: how much one shot does. It sizes the weapon, its kick, its flash and its sound. */
export function heftOf({ damage, pellets = 1, blast }: WeaponSpec): number {
  return Math.sqrt(clamp((pellets * (damage + (blast?.damage ?? 0))) / HEAVIEST, 0, 1));
}

/** It throws its shots, as a bow does, with no flash and no bang. */
export function isThrower({ projectile, blast }: WeaponSpec): boolean {
  return projectile !== undefined && blast === undefined;
}
