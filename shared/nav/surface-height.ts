import { leftOf, nearestAlong } from '../geometry/plan.ts';
import type { PolygonSurface } from './nav-mesh.ts';

/** The ground's height in a polygon. A point just outside takes the height of the nearest edge. */
export function surfaceHeight(surface: PolygonSurface, polygon: number, x: number, z: number): number {
  const { vertices, detailStarts, detailTriangles } = surface;
  for (let triangle = detailStarts[polygon]; triangle < detailStarts[polygon + 1]; triangle++) {
    const a = 3 * detailTriangles[3 * triangle];
    const b = 3 * detailTriangles[3 * triangle + 1];
    const c = 3 * detailTriangles[3 * triangle + 2];
    const weightA = leftOf(vertices[b], vertices[b + 2], vertices[c], vertices[c + 2], x, z);
    const weightB = leftOf(vertices[c], vertices[c + 2], vertices[a], vertices[a + 2], x, z);
    const weightC = leftOf(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], x, z);
    const total = weightA + weightB + weightC;
    // One branch, which is seldom taken, costs less than three that the processor cannot guess.
    const isOutside = Number(weightA < 0) | Number(weightB < 0) | Number(weightC < 0);
    if (isOutside || total === 0) continue;
    return (weightA * vertices[a + 1] + weightB * vertices[b + 1] + weightC * vertices[c + 1]) / total;
  }
  return nearestEdgeHeight(surface, polygon, x, z);
}

function nearestEdgeHeight(surface: PolygonSurface, polygon: number, x: number, z: number): number {
  const { vertices, detailStarts, detailTriangles } = surface;
  let nearest = Infinity;
  let height = vertices[3 * surface.corners[surface.cornerStarts[polygon]] + 1];
  for (let triangle = detailStarts[polygon]; triangle < detailStarts[polygon + 1]; triangle++) {
    for (let side = 0; side < 3; side++) {
      const a = 3 * detailTriangles[3 * triangle + side];
      const b = 3 * detailTriangles[3 * triangle + ((side + 1) % 3)];
      const along = nearestAlong(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], x, z);
      const dx = vertices[a] + (vertices[b] - vertices[a]) * along - x;
      const dz = vertices[a + 2] + (vertices[b + 2] - vertices[a + 2]) * along - z;
      const distanceSquared = dx * dx + dz * dz;
      if (distanceSquared >= nearest) continue;
      nearest = distanceSquared;
      height = vertices[a + 1] + (vertices[b + 1] - vertices[a + 1]) * along;
    }
  }
  return height;
}
