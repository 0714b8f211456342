import { memoize } from '../base/memoize.ts';
import { edgeEnd, edgeStart, type NavMesh } from '../nav/nav-mesh.ts';

/** 1 for each vertex that ends an edge with no portal. No path can be moved across one, whatever is open. */
export const walledVertices = memoize((mesh: NavMesh): Uint8Array => {
  const { polygonCount, cornerStarts, portalStarts, portalEdges } = mesh;
  const walled = new Uint8Array(mesh.vertices.length / 3);
  for (let polygon = 0; polygon < polygonCount; polygon++) {
    const end = portalStarts[polygon + 1];
    for (let edge = 0; edge < cornerStarts[polygon + 1] - cornerStarts[polygon]; edge++) {
      let portal = portalStarts[polygon];
      while (portal < end && portalEdges[portal] !== edge) portal++;
      if (portal < end) continue;
      walled[edgeStart(mesh, polygon, edge)] = 1;
      walled[edgeEnd(mesh, polygon, edge)] = 1;
    }
  }
  return walled;
});
