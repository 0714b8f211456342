// Stock Detour, as recast-navigation builds it, loaded with our export.
import { importNavMesh, init, NavMeshQuery } from 'recast-navigation';
import { writeDetourSet } from '#shared/formats/detour.ts';
import { planDistance } from '#shared/geometry/convex.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';

await init();

export const halfExtents = { x: 0.05, y: 0.5, z: 0.05 };
export const vector = ([x, y, z]: Vec3) => ({ x, y, z });

export function detourOf(mesh: NavMesh): NavMeshQuery {
  return new NavMeshQuery(importNavMesh(writeDetourSet(mesh)).navMesh, { maxNodes: 65_535 });
}

/** Undefined where Detour gets only part of the way. */
export function detourLength(query: NavMeshQuery, from: Vec3, to: Vec3): number | undefined {
  const { path } = query.computePath(vector(from), vector(to), { halfExtents, maxPathPolys: 4096 });
  const points = path.map(({ x, y, z }): Vec3 => [x, y, z]);
  const last = points[points.length - 1];
  // On a polygon's edge, Detour takes the height from the corners and not from the detail.
  if (planDistance(last, to) > 0.1 || Math.abs(last[1] - to[1]) > halfExtents.y) return undefined;
  return points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0);
}
