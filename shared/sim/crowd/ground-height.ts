// Most steps end in the detail triangle that they began in. Each body keeps a copy of its own, so that those
// steps need not touch the mesh, which on a large level is not in the processor's cache.
import { leftOf } from '../../geometry/plan.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { surfaceHeight } from '../../nav/surface-height.ts';
import type { Bodies } from './bodies.ts';

/** Sets the ground's height, if a point is inside the body's triangle. */
export function isInTriangle({ triangles, grounds }: Bodies, body: number, x: number, z: number): boolean {
  const a = 9 * body;
  const b = a + 3;
  const c = a + 6;
  const weightA = leftOf(triangles[b], triangles[b + 2], triangles[c], triangles[c + 2], x, z);
  const weightB = leftOf(triangles[c], triangles[c + 2], triangles[a], triangles[a + 2], x, z);
  const weightC = leftOf(triangles[a], triangles[a + 2], triangles[b], triangles[b + 2], x, z);
  if (weightA <= 0 || weightB <= 0 || weightC <= 0) return false;
  const rise =
    weightB * (triangles[b + 1] - triangles[a + 1]) + weightC * (triangles[c + 1] - triangles[a + 1]);
  grounds[body] = triangles[a + 1] + rise / (weightA + weightB + weightC);
  return true;
}

/** Sets the triangle and the ground's height at a point of the body's polygon. */
export function findGround(mesh: NavMesh, bodies: Bodies, body: number, x: number, z: number): void {
  const { vertices, detailStarts, detailTriangles } = mesh;
  const polygon = bodies.polygons[body] | 0;
  for (let first = 3 * detailStarts[polygon]; first < 3 * detailStarts[polygon + 1]; first += 3) {
    let side = 0;
    for (let a = 3 * detailTriangles[first + 2]; side < 3; side++) {
      const b = 3 * detailTriangles[first + side];
      if (leftOf(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], x, z) <= 0) break;
      a = b;
    }
    if (side < 3) continue;
    for (let corner = 0; corner < 3; corner++) {
      for (let axis = 0; axis < 3; axis++)
        bodies.triangles[9 * body + 3 * corner + axis] = vertices[3 * detailTriangles[first + corner] + axis];
    }
    if (isInTriangle(bodies, body, x, z)) return;
  }
  bodies.triangles.fill(0, 9 * body, 9 * body + 9);
  bodies.grounds[body] = surfaceHeight(mesh, polygon, x, z);
}
