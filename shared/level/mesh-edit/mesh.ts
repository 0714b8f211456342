// An editable mesh as the level holds it. Operations return a new mesh that shares what they did not touch.
import { planDistance, turnOf } from '../../geometry/convex.ts';
import { clamp, roundTo } from '../../base/values.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { MAX_COORDINATE } from '../fields.ts';

/** Three vertex indices, wound either way. */
export type Triangle = readonly [number, number, number];

export interface EditMesh {
  readonly vertices: readonly Vec3[];
  readonly triangles: readonly Triangle[];
}

/** How close counts as the same place: metres seen from above, and metres of height. */
export interface Reach {
  readonly across: number;
  readonly up: number;
}

/** A triangle narrower than this, seen from above, has nothing to stand on. */
export const THINNEST_M = 0.002;
/** Lets a gap of exactly the tolerance count, whatever floating point makes of it. */
const SLACK = 1 + 1e-6;

export function toMillimetres([x, y, z]: Vec3): Vec3 {
  const round = (metres: number): number => clamp(roundTo(metres, 3), -MAX_COORDINATE, MAX_COORDINATE);
  return [round(x), round(y), round(z)];
}

export function isWithin({ across, up }: Reach, a: Vec3, b: Vec3): boolean {
  return (planDistance(a, b) / across) ** 2 + ((a[1] - b[1]) / up) ** 2 <= SLACK;
}

export function cornersOf({ vertices }: EditMesh, [a, b, c]: Triangle): [Vec3, Vec3, Vec3] {
  return [vertices[a], vertices[b], vertices[c]];
}

export function isDegenerate(mesh: EditMesh, triangle: Triangle): boolean {
  const [a, b, c] = cornersOf(mesh, triangle);
  const longest = Math.max(planDistance(a, b), planDistance(b, c), planDistance(c, a));
  return Math.abs(turnOf(a, b, c)) <= THINNEST_M * longest;
}

/** The same triangle, counter-clockwise seen from above. */
export function facingUp(mesh: EditMesh, triangle: Triangle): Triangle {
  return turnOf(...cornersOf(mesh, triangle)) < 0 ? [triangle[0], triangle[2], triangle[1]] : triangle;
}

export function renumbered([a, b, c]: Triangle, numberOf: (vertex: number) => number): Triangle {
  return [numberOf(a), numberOf(b), numberOf(c)];
}

/** The same text for the same three vertices in any order. */
export function nameOfTriangle(triangle: Triangle): string {
  return triangle.toSorted((a, b) => a - b).join();
}

export function moveVertices(
  mesh: EditMesh,
  moving: Iterable<number>,
  move: (point: Vec3) => Vec3,
): EditMesh {
  const vertices = mesh.vertices.slice();
  for (const vertex of moving) vertices[vertex] = toMillimetres(move(mesh.vertices[vertex]));
  return { vertices, triangles: mesh.triangles };
}
