import { leftOf } from '../geometry/plan.ts';
import { NO_ZONE, type NavMesh, type PolygonSurface } from './nav-mesh.ts';

/** Square metres seen from above, without the ground under blockers. */
export function walkableArea(mesh: NavMesh): number {
  let area = 0;
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    if (mesh.zones[polygon] !== NO_ZONE) area += polygonArea(mesh, polygon);
  }
  return area;
}

/** Square metres seen from above. */
export function polygonArea({ vertices, cornerStarts, corners }: PolygonSurface, polygon: number): number {
  const a = 3 * corners[cornerStarts[polygon]];
  let doubled = 0;
  for (let corner = cornerStarts[polygon] + 2; corner < cornerStarts[polygon + 1]; corner++) {
    const b = 3 * corners[corner - 1];
    const c = 3 * corners[corner];
    doubled += leftOf(
      vertices[a],
      vertices[a + 2],
      vertices[b],
      vertices[b + 2],
      vertices[c],
      vertices[c + 2],
    );
  }
  return doubled / 2;
}
