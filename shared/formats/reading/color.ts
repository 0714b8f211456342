import type { Vec3 } from '../../geometry/vec3.ts';

export const WHITE: Vec3 = [1, 1, 1];

/** MTL and FBX colours are as a colour picker shows them, in sRGB. */
export function linearColor([red, green, blue]: Vec3): Vec3 {
  return [linearChannel(red), linearChannel(green), linearChannel(blue)];
}

function linearChannel(value: number): number {
  if (!(value > 0)) return 0;
  if (value >= 1) return 1;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}
