import { leftOf } from '../../geometry/plan.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { surfaceHeight } from '../../nav/surface-height.ts';
import type { Bodies } from './bodies.ts';

/**
 * Sets the height of the mesh under a body. On hilly ground a polygon has a hundred detail triangles,
 * so the one that it stood on last is tried first.
 */
export function findGround(
  mesh: NavMesh,
  { positions, polygons, triangles, grounds }: Bodies,
  body: number,
): void {
  const { vertices, detailStarts, detailTriangles } = mesh;
  const x = positions[3 * body];
  const z = positions[3 * body + 2];
  const polygon = polygons[body] | 0;
  const first = detailStarts[polygon];
  const end = detailStarts[polygon + 1];
  let triangle = triangles[body] | 0;
  for (let tried = first; tried < end; tried++, triangle++) {
    if (triangle < first || triangle >= end) triangle = first;
    const a = 3 * detailTriangles[3 * triangle];
    const b = 3 * detailTriangles[3 * triangle + 1];
    const c = 3 * detailTriangles[3 * triangle + 2];
    const towardB = leftOf(vertices[c], vertices[c + 2], vertices[a], vertices[a + 2], x, z);
    if (towardB < 0) continue;
    const towardC = leftOf(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], x, z);
    if (towardC < 0) continue;
    const whole = leftOf(
      vertices[a],
      vertices[a + 2],
      vertices[b],
      vertices[b + 2],
      vertices[c],
      vertices[c + 2],
    );
    if (whole <= 0 || towardB + towardC > whole * (1 + 1e-9)) continue;
    const rise =
      towardB * (vertices[b + 1] - vertices[a + 1]) + towardC * (vertices[c + 1] - vertices[a + 1]);
    grounds[body] = vertices[a + 1] + rise / whole;
    triangles[body] = triangle;
    return;
  }
  grounds[body] = surfaceHeight(mesh, polygon, x, z);
}
