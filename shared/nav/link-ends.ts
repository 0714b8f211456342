import type { NavLink } from './nav-mesh.ts';
import type { MeshPoint } from './polygon-locator.ts';

/** The positions are copies, so a path may hand them out. */
export function endsOf({ from, to, fromPolygon, toPolygon }: NavLink): [from: MeshPoint, to: MeshPoint] {
  return [
    { position: [...from], polygon: fromPolygon },
    { position: [...to], polygon: toPolygon },
  ];
}
