import type { Vec3 } from './vec3.ts';

/** A box as seen from above. */
export interface PlanBox {
  readonly minX: number;
  readonly maxX: number;
  readonly minZ: number;
  readonly maxZ: number;
}

export function planBoxOf(points: readonly Vec3[]): PlanBox {
  const box = { minX: Infinity, maxX: -Infinity, minZ: Infinity, maxZ: -Infinity };
  for (const point of points) {
    box.minX = Math.min(box.minX, point[0]);
    box.maxX = Math.max(box.maxX, point[0]);
    box.minZ = Math.min(box.minZ, point[2]);
    box.maxZ = Math.max(box.maxZ, point[2]);
  }
  return box;
}

export function grownBox({ minX, maxX, minZ, maxZ }: PlanBox, margin: number): PlanBox {
  return { minX: minX - margin, maxX: maxX + margin, minZ: minZ - margin, maxZ: maxZ + margin };
}

export function planBoxesMeet(a: PlanBox, b: PlanBox): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minZ <= b.maxZ && b.minZ <= a.maxZ;
}
