/** Twice the area of a triangle seen from above: positive if it is counter-clockwise. */
export function leftOf(vertices: ArrayLike<number>, a: number, b: number, c: number) {
  const [ax, az] = [vertices[3 * a], vertices[3 * a + 2]];
  return (
    (vertices[3 * b + 2] - az) * (vertices[3 * c] - ax) - (vertices[3 * b] - ax) * (vertices[3 * c + 2] - az)
  );
}

export function planLength(vertices: ArrayLike<number>, a: number, b: number) {
  return Math.hypot(vertices[3 * a] - vertices[3 * b], vertices[3 * a + 2] - vertices[3 * b + 2]);
}
