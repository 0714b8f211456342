import { nearestAlong } from '../geometry/plan.ts';
import { edgeEnd, edgeStart, type NavMesh } from './nav-mesh.ts';

/** In place of a polygon: there is none. */
export const NO_POLYGON = -1;

/** Metres. A shorter side has no direction to speak of. */
const SHORTEST_SIDE = 1e-5;

/** Each polygon's outline seen from above, cut so that a side is either all wall or all portal. */
export interface PolygonSides {
  readonly sideStarts: Uint32Array;
  /** x, z of each side's start and x, z of its end. The polygon lies to its left. */
  readonly sideEnds: Float64Array;
  /** The polygon beyond each side, or `NO_POLYGON`. */
  readonly sideTargets: Int32Array;
}

export function polygonSides(mesh: NavMesh): PolygonSides {
  const { polygonCount, vertices, cornerStarts } = mesh;
  const sideStarts = new Uint32Array(polygonCount + 1);
  const ends: number[] = [];
  const targets: number[] = [];
  for (let polygon = 0; polygon < polygonCount; polygon++) {
    for (let edge = 0; edge < cornerStarts[polygon + 1] - cornerStarts[polygon]; edge++) {
      const a = 3 * edgeStart(mesh, polygon, edge);
      const b = 3 * edgeEnd(mesh, polygon, edge);
      const dx = vertices[b] - vertices[a];
      const dz = vertices[b + 2] - vertices[a + 2];
      const length = Math.sqrt(dx * dx + dz * dz);
      let reached = 0;
      const addSide = (share: number, target: number): void => {
        if ((share - reached) * length < SHORTEST_SIDE) return;
        ends.push(vertices[a] + dx * reached, vertices[a + 2] + dz * reached);
        ends.push(vertices[a] + dx * share, vertices[a + 2] + dz * share);
        targets.push(target);
        reached = share;
      };
      for (const { from, to, portal } of openingsOf(mesh, polygon, edge)) {
        addSide(from, NO_POLYGON);
        addSide(to, mesh.portalTargets[portal]);
      }
      addSide(1, NO_POLYGON);
    }
    sideStarts[polygon + 1] = targets.length;
  }
  return { sideStarts, sideEnds: Float64Array.from(ends), sideTargets: Int32Array.from(targets) };
}

/** A portal, from and to a share of its edge. */
interface Opening {
  readonly from: number;
  readonly to: number;
  readonly portal: number;
}

/** The portals on one edge of a polygon, in order along it. */
export function openingsOf(mesh: NavMesh, polygon: number, edge: number): Opening[] {
  const { vertices, portalStarts, portalEdges, portalEnds } = mesh;
  const a = 3 * edgeStart(mesh, polygon, edge);
  const b = 3 * edgeEnd(mesh, polygon, edge);
  const shareOf = (end: number): number => {
    const at = 3 * portalEnds[end];
    return nearestAlong(
      vertices[a],
      vertices[a + 2],
      vertices[b],
      vertices[b + 2],
      vertices[at],
      vertices[at + 2],
    );
  };
  const openings: Opening[] = [];
  for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
    if (portalEdges[portal] !== edge) continue;
    openings.push({ from: shareOf(2 * portal), to: shareOf(2 * portal + 1), portal });
  }
  if (openings.length > 1) openings.sort((first, second) => first.from - second.from);
  return openings;
}
