import { memoize } from '../base/memoize.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';

/** 1 for each vertex that ends an edge with no portal. No path can be moved across one, whatever is open. */
export const walledVertices = memoize((mesh: NavMesh): Uint8Array => {
  const { polygonCount, cornerStarts, corners, portalStarts, portalEdges } = mesh;
  const walled = new Uint8Array(mesh.vertices.length / 3);
  /** By the corner at which each edge starts. */
  const hasPortal = new Uint8Array(corners.length);
  for (let polygon = 0; polygon < polygonCount; polygon++) {
    const first = cornerStarts[polygon];
    const end = cornerStarts[polygon + 1];
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++)
      hasPortal[first + portalEdges[portal]] = 1;
    for (let before = end - 1, corner = first; corner < end; before = corner++) {
      if (hasPortal[before] === 0) walled[corners[before]] = walled[corners[corner]] = 1;
    }
  }
  return walled;
});
