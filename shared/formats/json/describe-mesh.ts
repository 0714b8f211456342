import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { type Axes, pointIn, soupIn } from '../writing/axes.ts';
import { shortFloat } from '../writing/float-text.ts';
import { type Face, soupOfFaces, weldSurface } from '../writing/welded-surface.ts';

/** The whole welded surface, with the triangles that each area and each blocker covers. */
export function describeMesh(mesh: NavMesh, axes: Axes): Record<string, unknown> {
  const { vertices, faces } = weldSurface(mesh);
  const { positions, indices } = soupIn(axes, soupOfFaces(vertices, faces));
  const { agent, polygonAreas, blockerStarts, polygonBlockers } = mesh;
  const inAreas = trianglesBy(mesh.areas.length, faces, (polygon) => [polygonAreas[polygon]]);
  const underBlockers = trianglesBy(mesh.blockerIds.length, faces, (polygon) =>
    polygonBlockers.subarray(blockerStarts[polygon], blockerStarts[polygon + 1]),
  );
  const open = new Set(mesh.openBlockers);
  const [radius, height, climb] = [agent.radius, agent.height, agent.climb].map(
    (size) => size * axes.unitsPerMetre,
  );
  return {
    agent: { id: agent.id, radius, height, climb, slope: agent.slope },
    areas: mesh.areas.map((area, index) => ({ ...area, triangles: inAreas[index] })),
    blockers: mesh.blockerIds.map((id, index) => ({
      id,
      open: open.has(id),
      triangles: underBlockers[index],
    })),
    links: mesh.links.map(({ id, from, to, traversal, twoWay, cost, animation }) => {
      return { id, from: pointIn(axes, from), to: pointIn(axes, to), traversal, twoWay, cost, animation };
    }),
    vertices: triples(positions).map((point) => point.map(shortFloat)),
    triangles: triples(indices),
  };
}

/** For each of `count` owners, its triangles. An owner's index that is out of range stands for none. */
function trianglesBy(
  count: number,
  faces: readonly Face[],
  ownersOf: (polygon: number) => Iterable<number>,
): number[][] {
  const lists = Array.from({ length: count }, (): number[] => []);
  for (const [triangle, { polygon }] of faces.entries()) {
    for (const owner of ownersOf(polygon)) lists[owner]?.push(triangle);
  }
  return lists;
}

function triples(numbers: ArrayLike<number>): Vec3[] {
  return Array.from({ length: numbers.length / 3 }, (_, index) => pointAt(numbers, index));
}
