// Geometry as seen from above, on bare numbers so that inner loops can use it.

/** Twice the area of the triangle a, b, p: positive when p is to the left of the line from a to b. */
export function leftOf(ax: number, az: number, bx: number, bz: number, px: number, pz: number): number {
  return (bz - az) * (px - ax) - (bx - ax) * (pz - az);
}

/** How far from a (0) to b (1) the point of that segment nearest to p lies. */
export function nearestAlong(ax: number, az: number, bx: number, bz: number, px: number, pz: number): number {
  const dx = bx - ax;
  const dz = bz - az;
  const lengthSquared = dx * dx + dz * dz;
  if (lengthSquared === 0) return 0;
  return Math.min(1, Math.max(0, ((px - ax) * dx + (pz - az) * dz) / lengthSquared));
}

export function segmentDistanceSquared(
  ax: number,
  az: number,
  bx: number,
  bz: number,
  px: number,
  pz: number,
): number {
  const along = nearestAlong(ax, az, bx, bz, px, pz);
  const dx = ax + (bx - ax) * along - px;
  const dz = az + (bz - az) * along - pz;
  return dx * dx + dz * dz;
}

export function lengthOf(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}
