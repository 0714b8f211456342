import { dot, meanOf, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';

/** Part of a broken object. Its points are in the unit body: x and z from −0.5 to 0.5, y from 0 to 1. */
export interface Piece {
  /** Three corners for each triangle. */
  readonly positions: Float32Array;
  /** For each corner: red, green, blue, and 1 if that is its colour or 0 if it shades the object's. */
  readonly tints: Float32Array;
  /** Its outermost points, which are what it collides by. */
  readonly hull: readonly Vec3[];
  readonly centre: Vec3;
}

const STEPS = [-1, 0, 1];
export const HULL_DIRECTIONS = STEPS.flatMap((x) =>
  STEPS.flatMap((y) => STEPS.map((z): Vec3 => [x, y, z])),
).filter((direction) => dot(direction, direction) > 0);

export function pieceOf(positions: Float32Array, tints: Float32Array): Piece {
  const corners = Array.from({ length: positions.length / 3 }, (_, corner) => pointAt(positions, corner));
  const hull = HULL_DIRECTIONS.map((direction) =>
    corners.reduce((best, corner) => (dot(corner, direction) > dot(best, direction) ? corner : best)),
  );
  return { positions, tints, hull, centre: meanOf(hull) };
}

/** A point of the unit body in metres, for an object of that size. */
export function stretched(point: Vec3, size: Vec3): Vec3 {
  return [point[0] * size[0], point[1] * size[1], point[2] * size[2]];
}
