import { cosDegrees, sinDegrees } from './angles.ts';
import { type Vec3, cross, dot, scale } from './vec3.ts';

/** An affine transform, as the images of the three axes and of the origin. */
export interface Matrix {
  readonly x: Vec3;
  readonly y: Vec3;
  readonly z: Vec3;
  readonly origin: Vec3;
}

export type Quaternion = readonly [x: number, y: number, z: number, w: number];

export const IDENTITY: Matrix = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1], origin: [0, 0, 0] };

export function translation(origin: Vec3): Matrix {
  return { ...IDENTITY, origin };
}

export function scaling([x, y, z]: Vec3): Matrix {
  return { ...IDENTITY, x: [x, 0, 0], y: [0, y, 0], z: [0, 0, z] };
}

/** Counter-clockwise, seen from the axis's positive end. About `y` this is a yaw. */
export function rotationAbout(axis: 'x' | 'y' | 'z', degrees: number): Matrix {
  const sin = sinDegrees(degrees);
  const cos = cosDegrees(degrees);
  if (axis === 'x') return { ...IDENTITY, y: [0, cos, sin], z: [0, -sin, cos] };
  if (axis === 'y') return { ...IDENTITY, x: [cos, 0, -sin], z: [sin, 0, cos] };
  return { ...IDENTITY, x: [cos, sin, 0], y: [-sin, cos, 0] };
}

/** The quaternion need not have unit length. */
export function rotationOfQuaternion([x, y, z, w]: Quaternion): Matrix {
  const squaredLength = x * x + y * y + z * z + w * w;
  if (squaredLength === 0) return IDENTITY;
  const twice = 2 / squaredLength;
  return {
    x: [1 - twice * (y * y + z * z), twice * (x * y + z * w), twice * (x * z - y * w)],
    y: [twice * (x * y - z * w), 1 - twice * (x * x + z * z), twice * (y * z + x * w)],
    z: [twice * (x * z + y * w), twice * (y * z - x * w), 1 - twice * (x * x + y * y)],
    origin: [0, 0, 0],
  };
}

/** From a 4 × 4 matrix stored column by column. */
export function matrixOfColumns(values: ArrayLike<number>, start = 0): Matrix {
  const column = (offset: number): Vec3 => [
    values[start + offset],
    values[start + offset + 1],
    values[start + offset + 2],
  ];
  return { x: column(0), y: column(4), z: column(8), origin: column(12) };
}

export function transformDirection({ x, y, z }: Matrix, direction: Vec3): Vec3 {
  const along = (axis: number): number =>
    x[axis] * direction[0] + y[axis] * direction[1] + z[axis] * direction[2];
  return [along(0), along(1), along(2)];
}

export function transformPoint(matrix: Matrix, point: Vec3): Vec3 {
  const [x, y, z] = transformDirection(matrix, point);
  return [x + matrix.origin[0], y + matrix.origin[1], z + matrix.origin[2]];
}

/** Transforms a flat x, y, z array into `target`, starting at its element `offset`. */
export function transformPoints(
  { x, y, z, origin }: Matrix,
  points: ArrayLike<number>,
  target: Float32Array,
  offset = 0,
): void {
  for (let axis = 0; axis < 3; axis++) {
    const [perX, perY, perZ, shift] = [x[axis], y[axis], z[axis], origin[axis]];
    for (let start = 0; start < points.length; start += 3) {
      const turned = perX * points[start] + perY * points[start + 1] + perZ * points[start + 2];
      target[offset + start + axis] = turned + shift;
    }
  }
}

/** The product of the matrices: the last one acts first. */
export function compose(...matrices: readonly Matrix[]): Matrix {
  return matrices.reduce((outer, inner) => ({
    x: transformDirection(outer, inner.x),
    y: transformDirection(outer, inner.y),
    z: transformDirection(outer, inner.z),
    origin: transformPoint(outer, inner.origin),
  }));
}

/** Negative for a transform that mirrors, and so turns faces over. */
export function determinant({ x, y, z }: Matrix): number {
  return dot(x, cross(y, z));
}

export function invert(matrix: Matrix): Matrix {
  const { x, y, z, origin } = matrix;
  const factor = 1 / determinant(matrix);
  const rows = [cross(y, z), cross(z, x), cross(x, y)].map((row) => scale(row, factor));
  const column = (axis: number): Vec3 => [rows[0][axis], rows[1][axis], rows[2][axis]];
  const linear: Matrix = { x: column(0), y: column(1), z: column(2), origin: [0, 0, 0] };
  return compose(linear, translation(scale(origin, -1)));
}
