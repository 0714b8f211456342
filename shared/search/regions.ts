import { memoize } from '../base/memoize.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';

/**
 * The mesh shrunk to its regions: connected polygons with one area and the same blockers, which open and close
 * together. Zones are worked out over these few, so a blocker's change costs no pass over the mesh.
 */
export interface Regions {
  readonly count: number;
  readonly ofPolygon: Int32Array;
  /** The polygons of region `i` are those of `polygons` from `polygonStarts[i]` up to the next start. */
  readonly polygonStarts: Uint32Array;
  readonly polygons: Uint32Array;
  /** Each region's neighbours, laid out as a mesh's portals are. */
  readonly portalStarts: Uint32Array;
  readonly portalTargets: Uint32Array;
}

const UNCLAIMED = -1;

export const regionsOf = memoize(findRegions);

function findRegions(mesh: NavMesh): Regions {
  const { polygonCount, portalStarts, portalTargets } = mesh;
  const ofPolygon = new Int32Array(polygonCount).fill(UNCLAIMED);
  const polygons = new Uint32Array(polygonCount);
  const polygonStarts = [0];
  const beyondBorders: number[][] = [];
  const isUniform = mesh.areas.length === 0 && mesh.polygonBlockers.length === 0;
  let claimed = 0;
  for (let seed = 0; seed < polygonCount; seed++) {
    if (ofPolygon[seed] !== UNCLAIMED) continue;
    const region = beyondBorders.length;
    const beyond: number[] = [];
    ofPolygon[seed] = region;
    polygons[claimed++] = seed;
    for (let next = claimed - 1; next < claimed; next++) {
      const polygon = polygons[next];
      for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
        const neighbour = portalTargets[portal];
        if (ofPolygon[neighbour] === region) continue;
        if (isUniform || areAlike(mesh, seed, neighbour)) {
          ofPolygon[neighbour] = region;
          polygons[claimed++] = neighbour;
        } else {
          beyond.push(neighbour);
        }
      }
    }
    beyondBorders.push(beyond);
    polygonStarts.push(claimed);
  }

  const neighbourStarts = [0];
  const neighbours: number[] = [];
  for (const beyond of beyondBorders) {
    for (const region of new Set(beyond.map((polygon) => ofPolygon[polygon]))) neighbours.push(region);
    neighbourStarts.push(neighbours.length);
  }
  return {
    count: beyondBorders.length,
    ofPolygon,
    polygonStarts: Uint32Array.from(polygonStarts),
    polygons,
    portalStarts: Uint32Array.from(neighbourStarts),
    portalTargets: Uint32Array.from(neighbours),
  };
}

function areAlike({ polygonAreas, blockerStarts, polygonBlockers }: NavMesh, a: number, b: number): boolean {
  const count = blockerStarts[a + 1] - blockerStarts[a];
  if (polygonAreas[a] !== polygonAreas[b] || count !== blockerStarts[b + 1] - blockerStarts[b]) return false;
  for (let index = 0; index < count; index++) {
    if (polygonBlockers[blockerStarts[a] + index] !== polygonBlockers[blockerStarts[b] + index]) return false;
  }
  return true;
}
