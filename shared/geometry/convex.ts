// Convex outlines, counter-clockwise seen from above. Their corners carry heights along.
import { leftOf } from './plan.ts';
import { triangulateFace } from './triangulate-face.ts';
import { lerp, pointAt, type Vec3 } from './vec3.ts';

export type Outline = readonly Vec3[];

/** Metres by which a point is inside, or negative outside. It must be linear. */
export type HalfSpace = (point: Vec3) => number;

/** Nearer than this is on the line: well above rounding in doubles, and far below any real distance. */
const ON_LINE_M = 1e-8;
/** A shorter edge has no direction to speak of. */
const SHORTEST_EDGE_M = 1e-6;
/** A grown corner is rounded until it turns by at most 50° at a time. */
const ROUND_ENOUGH_COSINE = 0.64;

/** Square metres seen from above; negative for a clockwise outline. */
export function planArea(outline: Outline): number {
  let doubled = 0;
  for (let corner = 2; corner < outline.length; corner++) {
    doubled += turnOf(outline[0], outline[corner - 1], outline[corner]);
  }
  return doubled / 2;
}

/** Twice the area of a triangle seen from above: positive for a left turn. */
export function turnOf(a: Vec3, b: Vec3, c: Vec3): number {
  return leftOf(a[0], a[2], b[0], b[2], c[0], c[2]);
}

export function planDistance(a: Vec3, b: Vec3): number {
  const dx = b[0] - a[0];
  const dz = b[2] - a[2];
  return Math.sqrt(dx * dx + dz * dz);
}

/** The parts inside and outside. One that does not exist is empty, and the other is then `outline` itself. */
export function split(outline: Outline, halfSpace: HalfSpace): [inside: Outline, outside: Outline] {
  const depths = outline.map(halfSpace);
  if (depths.every((depth) => depth >= -ON_LINE_M)) return [outline, []];
  if (depths.every((depth) => depth <= ON_LINE_M)) return [[], outline];

  const inside: Vec3[] = [];
  const outside: Vec3[] = [];
  for (const [corner, point] of outline.entries()) {
    const next = (corner + 1) % outline.length;
    const depth = depths[corner];
    if (depth >= -ON_LINE_M) inside.push(point);
    if (depth <= ON_LINE_M) outside.push(point);
    const crosses = Math.min(depth, depths[next]) < -ON_LINE_M && Math.max(depth, depths[next]) > ON_LINE_M;
    if (!crosses) continue;
    const crossing = lerp(point, outline[next], depth / (depth - depths[next]));
    inside.push(crossing);
    outside.push(crossing);
  }
  return [inside, outside];
}

/** The part inside all of them: `outline` itself when that is all of it, and empty when it is none. */
export function clip(outline: Outline, halfSpaces: readonly HalfSpace[]): Outline {
  let inside = outline;
  for (const halfSpace of halfSpaces) {
    if (inside.length > 0) [inside] = split(inside, halfSpace);
  }
  return inside;
}

/** The upright half-spaces that together make an outline. */
export function sidesOf(outline: Outline): HalfSpace[] {
  const sides: HalfSpace[] = [];
  for (const [corner, from] of outline.entries()) {
    const to = outline[(corner + 1) % outline.length];
    const length = planDistance(from, to);
    if (length >= SHORTEST_EDGE_M) sides.push((point) => turnOf(from, to, point) / length);
  }
  return sides;
}

/** Nine coordinates make a triangle, which keeps its winding. */
export function trianglesOf(coordinates: ArrayLike<number>): Outline[] {
  return Array.from({ length: coordinates.length / 9 }, (_, triangle) =>
    [0, 1, 2].map((corner) => pointAt(coordinates, 3 * triangle + corner)),
  );
}

/** The triangles of a simple polygon of either winding, as seen from above. None is without area. */
export function planTriangles(polygon: readonly Vec3[]): Outline[] {
  if (polygon.length < 3) return [];
  const flat = polygon.flatMap(([x, , z]) => [x, 0, z]);
  const corners = triangulateFace(flat, [...polygon.keys()]);
  const triangles: Outline[] = [];
  for (let start = 0; start < corners.length; start += 3) {
    const triangle = facingUp(corners.slice(start, start + 3).map((corner) => polygon[corner]));
    if (triangle) triangles.push(triangle);
  }
  return triangles;
}

/** A simple polygon of either winding as convex outlines. */
export function convexParts(polygon: readonly Vec3[]): Outline[] {
  const whole = facingUp(polygon);
  const isConvex = whole && clip(whole, sidesOf(whole)) === whole;
  return isConvex ? [whole] : planTriangles(polygon);
}

/** Wound counter-clockwise; undefined when it has no area seen from above. */
export function facingUp(outline: Outline): Outline | undefined {
  const area = planArea(outline);
  if (!(Math.abs(area) > SHORTEST_EDGE_M * SHORTEST_EDGE_M)) return undefined;
  return area > 0 ? outline : outline.toReversed();
}

/** The height at a point's x and z of the plane through a flat outline that has some area. */
export function planeOf(outline: Outline): (point: Vec3) => number {
  const [originX, originY, originZ] = outline[0];
  let riseX = 0;
  let riseZ = 0;
  for (let corner = 2; corner < outline.length; corner++) {
    const b = outline[corner - 1];
    const c = outline[corner];
    riseX += (b[2] - originZ) * (c[1] - originY) - (b[1] - originY) * (c[2] - originZ);
    riseZ += (b[1] - originY) * (c[0] - originX) - (b[0] - originX) * (c[1] - originY);
  }
  const doubledArea = 2 * planArea(outline);
  return ([x, , z]) => originY + (riseX * (x - originX) + riseZ * (z - originZ)) / doubledArea;
}

/** Holds every point within `radius` of the outline. Its corners stand out by less than a tenth more. */
export function grown(outline: Outline, radius: number): Outline {
  if (radius === 0) return outline;
  const corners = outline.filter(
    (point, corner) => planDistance(point, outline[(corner + 1) % outline.length]) >= SHORTEST_EDGE_M,
  );
  const normals = corners.map((from, corner) => outwardNormal(from, corners[(corner + 1) % corners.length]));
  return corners.flatMap(([x, y, z], corner) => {
    const before = normals[(corner + corners.length - 1) % corners.length];
    return mitres(before, normals[corner]).map(([dx, , dz]): Vec3 => [x + radius * dx, y, z + radius * dz]);
  });
}

/** The level unit vector to the right of an edge. */
export function outwardNormal(from: Vec3, to: Vec3): Vec3 {
  const length = planDistance(from, to);
  return [(from[2] - to[2]) / length, 0, (to[0] - from[0]) / length];
}

/** The corners of a polygon round the unit circle, from one normal to the next. */
function mitres(from: Vec3, to: Vec3): Vec3[] {
  const cosine = from[0] * to[0] + from[2] * to[2];
  if (cosine >= ROUND_ENOUGH_COSINE) {
    return [[(from[0] + to[0]) / (1 + cosine), 0, (from[2] + to[2]) / (1 + cosine)]];
  }
  const between = outwardNormal(from, to);
  return [...mitres(from, between), ...mitres(between, to)];
}
