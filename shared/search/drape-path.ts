import { planDistance } from '../geometry/convex.ts';
import { leftOf } from '../geometry/plan.ts';
import { distance, lerp, pointAt, type Vec3 } from '../geometry/vec3.ts';
import { linkArc } from '../nav/link-arc.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { Leg } from './journey.ts';
import { corridorOf, type Stretch } from './stretch.ts';

/** Metres: a point nearer than this to the line between its neighbours adds nothing. */
const FLATNESS = 0.002;

interface Crossing {
  readonly along: number;
  readonly point: Vec3;
}

/** The same line seen from above, with a point wherever the ground changes its slope, and each link's arc. */
export function drapePath(mesh: NavMesh, legs: readonly Leg[]): Vec3[] {
  const points = [legs[0].stretches[0].start.position];
  for (const { stretches, taken } of legs) {
    for (const stretch of stretches) addStretch(points, mesh, stretch);
    if (!taken) continue;
    const arc = linkArc(taken.link.from, taken.link.to, taken.link.traversal);
    points.push(...(taken.isBackward ? arc.reverse() : arc).slice(1));
  }
  return points;
}

function addStretch(points: Vec3[], mesh: NavMesh, stretch: Stretch): void {
  const { route, bends, start, goal } = stretch;
  const corridor = corridorOf(mesh, stretch);
  let from = start.position;
  let firstPolygon = 0;
  for (let line = 0; line <= bends.length; line++) {
    const bend = bends.at(line);
    const to = bend ? pointAt(mesh.vertices, bend.vertex) : goal.position;
    const lastPolygon = bend ? bend.step : route.length;
    const crossings = corridor
      .slice(firstPolygon, lastPolygon + 1)
      .flatMap((polygon) => crossingsIn(mesh, polygon, from, to))
      .sort((a, b) => a.along - b.along);
    addLine(points, [...crossings.map((crossing) => crossing.point), to]);
    from = to;
    firstPolygon = lastPolygon + 1;
  }
}

/** Where a line crosses the edges of a polygon's detail triangles. */
function crossingsIn(mesh: NavMesh, polygon: number, from: Vec3, to: Vec3): Crossing[] {
  const { vertices, detailStarts, detailTriangles } = mesh;
  const dx = to[0] - from[0];
  const dz = to[2] - from[2];
  const crossings: Crossing[] = [];
  for (let triangle = detailStarts[polygon]; triangle < detailStarts[polygon + 1]; triangle++) {
    for (let side = 0; side < 3; side++) {
      const a = pointAt(vertices, detailTriangles[3 * triangle + side]);
      const b = pointAt(vertices, detailTriangles[3 * triangle + ((side + 1) % 3)]);
      const sideOfA = leftOf(from[0], from[2], to[0], to[2], a[0], a[2]);
      const sideOfB = leftOf(from[0], from[2], to[0], to[2], b[0], b[2]);
      if (sideOfA * sideOfB > 0 || sideOfA === sideOfB) continue;
      const point = lerp(a, b, sideOfA / (sideOfA - sideOfB));
      const along = ((point[0] - from[0]) * dx + (point[2] - from[2]) * dz) / (dx * dx + dz * dz);
      if (along > 0 && along < 1) crossings.push({ along, point });
    }
  }
  return crossings;
}

/** Appends a line's points, leaving out those that repeat a neighbour or lie in line with both. */
function addLine(points: Vec3[], line: readonly Vec3[]): void {
  const end = line[line.length - 1];
  const distinct: Vec3[] = [];
  let previous = points[points.length - 1];
  for (const point of line) {
    if (planDistance(previous, point) < FLATNESS || planDistance(point, end) < FLATNESS) continue;
    distinct.push(point);
    previous = point;
  }
  for (const [index, point] of distinct.entries()) {
    const before = points[points.length - 1];
    const after = distinct.at(index + 1) ?? end;
    const inLine = lerp(before, after, planDistance(before, point) / planDistance(before, after));
    if (distance(inLine, point) >= FLATNESS) points.push(point);
  }
  points.push(end);
}
