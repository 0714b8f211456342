import { writeDetourSet } from '#shared/formats/detour.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { inProcess, type Contender } from './contender.ts';

/** With its stock limits of 2,048 nodes and 256 polygons it would stop short of many goals. */
export async function recastPeer(mesh: NavMesh): Promise<Contender> {
  const { init, importNavMesh, NavMeshQuery } = await import('recast-navigation');
  await init();
  const detour = new NavMeshQuery(importNavMesh(writeDetourSet(mesh)).navMesh, { maxNodes: 65_535 });
  const limits = { maxPathPolys: 1024, maxStraightPathPoints: 256 };
  const vector = ([x, y, z]: Vec3): { x: number; y: number; z: number } => ({ x, y, z });
  return inProcess(
    (from, to) => detour.computePath(vector(from), vector(to), limits).path,
    (path) => path.map(({ x, y, z }) => [x, y, z]),
  );
}
