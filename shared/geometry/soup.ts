import { pointAt, type Vec3 } from './vec3.ts';

/** Indexed triangles. A face that looks up winds counter-clockwise seen from above. */
export interface TriangleSoup {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** The box round a flat x, y, z array; undefined when it is empty. */
export function boundsOfPoints(coordinates: ArrayLike<number>): Bounds | undefined {
  if (coordinates.length === 0) return undefined;
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (let start = 0; start < coordinates.length; start += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const value = coordinates[start + axis];
      if (value < min[axis]) min[axis] = value;
      if (value > max[axis]) max[axis] = value;
    }
  }
  return { min, max };
}

export function unionOfBounds(boxes: readonly (Bounds | undefined)[]): Bounds | undefined {
  return boundsOfPoints(boxes.flatMap((box) => (box ? [...box.min, ...box.max] : [])));
}

export function cornersOf({ positions, indices }: TriangleSoup, triangle: number): [Vec3, Vec3, Vec3] {
  const corner = (index: number): Vec3 => pointAt(positions, indices[3 * triangle + index]);
  return [corner(0), corner(1), corner(2)];
}
