/** A point or direction in metres: right-handed, Y up. */
export type Vec3 = readonly [x: number, y: number, z: number];

export function add(a: Vec3, b: Vec3): Vec3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(a: Vec3, factor: number): Vec3 {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function length(a: Vec3): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vec3, b: Vec3): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  const dz = a[2] - b[2];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** The length of the line through the points, in order. */
export function lengthAlong(points: readonly Vec3[]): number {
  let sum = 0;
  for (let index = 1; index < points.length; index++) sum += distance(points[index - 1], points[index]);
  return sum;
}

export function lerp(a: Vec3, b: Vec3, t: number): Vec3 {
  return add(a, scale(subtract(b, a), t));
}

/** The `index`th point of a flat x, y, z array. */
export function pointAt(coordinates: ArrayLike<number>, index: number): Vec3 {
  return [coordinates[3 * index], coordinates[3 * index + 1], coordinates[3 * index + 2]];
}

export function raised([x, y, z]: Vec3, by: number): Vec3 {
  return [x, y + by, z];
}

/** Of unit length. It must not be zero. */
export function normalized(a: Vec3): Vec3 {
  return scale(a, 1 / length(a));
}

/** In the same direction. Zero stays zero. */
export function withLength(a: Vec3, wanted: number): Vec3 {
  return scale(a, wanted / (length(a) || 1));
}

export function meanOf(points: readonly Vec3[]): Vec3 {
  return scale(points.reduce(add), 1 / points.length);
}
