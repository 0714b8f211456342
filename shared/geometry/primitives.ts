import { cosDegrees, sinDegrees } from './angles.ts';
import type { TriangleSoup } from './soup.ts';
import type { Vec3 } from './vec3.ts';

/** A wedge rises toward its own +Z. */
export type PrimitiveShape = 'box' | 'wedge' | 'cylinder';

export interface Pose {
  /** The centre of its base. */
  readonly position: Vec3;
  readonly size: Vec3;
  /** Yaw in degrees. */
  readonly rotation: number;
}

export interface Primitive extends Pose {
  readonly shape: PrimitiveShape;
}

type GroundPoint = readonly [x: number, z: number];

const CYLINDER_SIDES = 16;

// Outlines of unit shapes, counter-clockwise seen from above.
const SQUARE: readonly GroundPoint[] = [
  [-0.5, -0.5],
  [-0.5, 0.5],
  [0.5, 0.5],
  [0.5, -0.5],
];
const CIRCLE = Array.from({ length: CYLINDER_SIDES }, (_, side): GroundPoint => {
  const angle = (360 * side) / CYLINDER_SIDES;
  return [sinDegrees(angle) / 2, cosDegrees(angle) / 2];
});

function unitOutline(shape: PrimitiveShape): readonly GroundPoint[] {
  return shape === 'cylinder' ? CIRCLE : SQUARE;
}

/** Its outline on the ground, counter-clockwise seen from above. */
export function footprintOf({ shape, position, size, rotation }: Primitive): GroundPoint[] {
  const sin = sinDegrees(rotation);
  const cos = cosDegrees(rotation);
  return unitOutline(shape).map(([across, along]) => {
    const x = across * size[0];
    const z = along * size[2];
    return [position[0] + x * cos + z * sin, position[2] + z * cos - x * sin];
  });
}

/** Closed solids whose faces look outward. */
export function soupOfPrimitives(primitives: readonly Primitive[]): TriangleSoup {
  const positions: number[] = [];
  const indices: number[] = [];
  for (const primitive of primitives) appendPrimitive(primitive, positions, indices);
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

function appendPrimitive(primitive: Primitive, positions: number[], indices: number[]): void {
  const { shape, position, size } = primitive;
  const heights = unitOutline(shape).map(([, along]) => (shape === 'wedge' && along < 0 ? 0 : size[1]));
  const first = positions.length / 3;
  const bottom = (corner: number): number => first + 2 * corner;
  const top = (corner: number): number => first + 2 * corner + 1;

  footprintOf(primitive).forEach(([x, z], corner) => {
    positions.push(x, position[1], z, x, position[1] + heights[corner], z);
  });
  for (let corner = 0; corner < heights.length; corner++) {
    const next = (corner + 1) % heights.length;
    if (heights[next] > 0) indices.push(bottom(corner), bottom(next), top(next));
    if (heights[corner] > 0) indices.push(bottom(corner), top(next), top(corner));
  }
  for (let corner = 1; corner < heights.length - 1; corner++) {
    indices.push(top(0), top(corner), top(corner + 1));
    indices.push(bottom(0), bottom(corner + 1), bottom(corner));
  }
}
