import type { Vec3 } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';

/** The mesh with x negated, for a left-handed engine. Polygons keep their numbers, and still face up. */
export function mirrorMesh(mesh: NavMesh): NavMesh {
  const mirrored = ([x, y, z]: Vec3): Vec3 => [0 - x, y, z];
  const { cornerStarts, portalStarts } = mesh;
  const corners = mesh.corners.slice();
  const portalEdges = mesh.portalEdges.slice();
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    // The first corner stays first, so edge `i` becomes edge `count − 1 − i`.
    corners.subarray(cornerStarts[polygon] + 1, cornerStarts[polygon + 1]).reverse();
    const lastEdge = cornerStarts[polygon + 1] - cornerStarts[polygon] - 1;
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
      portalEdges[portal] = lastEdge - portalEdges[portal];
    }
  }
  return {
    ...mesh,
    corners,
    portalEdges,
    vertices: mesh.vertices.map((value, index) => (index % 3 === 0 ? 0 - value : value)),
    detailTriangles: reversedInGroups(mesh.detailTriangles, 3),
    portalEnds: reversedInGroups(mesh.portalEnds, 2),
    tileCoordinates: mesh.tileCoordinates.map((value, index) => (index % 2 === 0 ? -1 - value : value)),
    links: mesh.links.map((link) => ({ ...link, from: mirrored(link.from), to: mirrored(link.to) })),
  };
}

export function reversedInGroups(indices: Uint32Array, groupSize: number): Uint32Array {
  const reversed = indices.slice();
  for (let first = 0; first < reversed.length; first += groupSize) {
    reversed.subarray(first, first + groupSize).reverse();
  }
  return reversed;
}
