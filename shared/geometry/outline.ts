// Points, segments and outlines in space, as seen from above.
import { planDistance, turnOf } from './convex.ts';
import { nearestAlong } from './plan.ts';
import { lerp, type Vec3 } from './vec3.ts';

/** The level unit vector from one point to another. +X where one is straight above the other. */
export function headingTo(from: Vec3, to: Vec3): Vec3 {
  const run = planDistance(from, to);
  return run === 0 ? [1, 0, 0] : [(to[0] - from[0]) / run, 0, (to[2] - from[2]) / run];
}

export function movedAlong([x, y, z]: Vec3, heading: Vec3, metres: number): Vec3 {
  return [x + heading[0] * metres, y + heading[1] * metres, z + heading[2] * metres];
}

export function atHeight([x, , z]: Vec3, y: number): Vec3 {
  return [x, y, z];
}

export function nearestOnSegment(a: Vec3, b: Vec3, point: Vec3): Vec3 {
  return lerp(a, b, nearestAlong(a[0], a[2], b[0], b[2], point[0], point[2]));
}

/** The line with further points, so that none is more than `spacing` from the next. */
export function subdivided(line: readonly Vec3[], spacing: number): Vec3[] {
  const points = [line[0]];
  for (let end = 1; end < line.length; end++) {
    const pieces = Math.max(1, Math.ceil(planDistance(line[end - 1], line[end]) / spacing));
    for (let piece = 1; piece <= pieces; piece++) points.push(lerp(line[end - 1], line[end], piece / pieces));
  }
  return points;
}

/** The outline may be concave and wind either way. */
export function outlineHolds(outline: readonly (readonly [x: number, z: number])[], point: Vec3): boolean {
  const [x, , z] = point;
  let isInside = false;
  for (const [corner, [ax, az]] of outline.entries()) {
    const [bx, bz] = outline[(corner + 1) % outline.length];
    const spansPoint = az > z !== bz > z;
    if (spansPoint && x < ax + ((bx - ax) * (z - az)) / (bz - az)) isInside = !isInside;
  }
  return isInside;
}

export interface SelfCrossing {
  /** Each edge by the corner that it starts at. */
  readonly edges: readonly [number, number];
  readonly point: Vec3;
}

/** The first place where a closed outline passes through itself. Touching does not count. */
export function findSelfCrossing(corners: readonly Vec3[]): SelfCrossing | undefined {
  for (let first = 0; first < corners.length; first++) {
    for (let second = first + 2; second < corners.length; second++) {
      const [a, b] = [corners[first], corners[first + 1]];
      const [c, d] = [corners[second], corners[(second + 1) % corners.length]];
      const [sideA, sideB] = [turnOf(c, d, a), turnOf(c, d, b)];
      if (sideA * sideB >= 0 || turnOf(a, b, c) * turnOf(a, b, d) >= 0) continue;
      return { edges: [first, second], point: lerp(a, b, sideA / (sideA - sideB)) };
    }
  }
  return undefined;
}
