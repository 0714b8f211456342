import { formatCount } from '../../base/text.ts';
import { boundsOfPoints, type Bounds } from '../../geometry/soup.ts';
import { pointAt } from '../../geometry/vec3.ts';
import { NO_AREA, NO_ZONE, type NavMesh } from '../../nav/nav-mesh.ts';
import { ExportError } from '../exporter.ts';
import type { AreaIds } from './area-ids.ts';
import { GROUND_AREA, MOST_CORNERS, POLYGON_FLAG, SEAM_FLAG, SEAM_SIDE } from './layout.ts';

const MOST_VERTICES = 0xfffe;
/** A neighbour's index shares its 16 bits with `SEAM_FLAG`. */
export const MOST_POLYGONS = 0x7fff;
const MOST_DETAIL_ITEMS = 0xff;

/** A polygon with its vertices still as indices into the mesh. */
export interface TilePolygon {
  readonly corners: number[];
  /** One an edge: 0 for a wall, else the neighbour's index plus one, or `SEAM_FLAG` and a side. */
  readonly neighbours: number[];
  readonly triangles: number[][];
  /** The vertices of its triangles that are not corners. */
  readonly detailVertices: number[];
  readonly flags: number;
  readonly area: number;
  readonly bounds: Bounds;
}

export function describeTile(mesh: NavMesh, tile: number, areaIds: AreaIds): TilePolygon[] {
  const first = mesh.tileStarts[tile];
  const count = mesh.tileStarts[tile + 1] - first;
  return Array.from({ length: count }, (_, index) => describePolygon(mesh, first + index, tile, areaIds));
}

function describePolygon(mesh: NavMesh, polygon: number, tile: number, areaIds: AreaIds): TilePolygon {
  const corners = [...mesh.corners.subarray(mesh.cornerStarts[polygon], mesh.cornerStarts[polygon + 1])];
  const triangles: number[][] = [];
  for (let triangle = mesh.detailStarts[polygon]; triangle < mesh.detailStarts[polygon + 1]; triangle++) {
    triangles.push([...mesh.detailTriangles.subarray(3 * triangle, 3 * triangle + 3)]);
  }
  const detailVertices = [...new Set(triangles.flat())].filter((vertex) => !corners.includes(vertex));

  const neighbours = corners.map(() => 0);
  for (let portal = mesh.portalStarts[polygon]; portal < mesh.portalStarts[polygon + 1]; portal++) {
    const target = mesh.portalTargets[portal];
    const isInTile = target >= mesh.tileStarts[tile] && target < mesh.tileStarts[tile + 1];
    neighbours[mesh.portalEdges[portal]] = isInTile
      ? target - mesh.tileStarts[tile] + 1
      : SEAM_FLAG | seamSide(mesh, portal);
  }

  const bounds = boundsOfPoints(
    [...corners, ...detailVertices].flatMap((vertex) => pointAt(mesh.vertices, vertex)),
  );
  if (!bounds) throw new Error(`Polygon ${polygon} has no corners.`);
  // Flags of 0 fail every filter, which a "disabled" flag would not.
  const flags = mesh.zones[polygon] === NO_ZONE ? 0 : POLYGON_FLAG.walk;
  const area =
    mesh.polygonAreas[polygon] === NO_AREA ? GROUND_AREA : areaIds.ofAreas[mesh.polygonAreas[polygon]];
  return { corners, neighbours, triangles, detailVertices, flags, area, bounds };
}

function seamSide({ vertices, portalEnds }: NavMesh, portal: number): number {
  const [rightX, , rightZ] = pointAt(vertices, portalEnds[2 * portal]);
  const [leftX, , leftZ] = pointAt(vertices, portalEnds[2 * portal + 1]);
  if (rightX === leftX) return leftZ < rightZ ? SEAM_SIDE.highX : SEAM_SIDE.lowX;
  return leftX > rightX ? SEAM_SIDE.highZ : SEAM_SIDE.lowZ;
}

/** The counts include those of the tile's off-mesh connections. */
export function checkFits(polygons: readonly TilePolygon[], polygonCount: number, vertexCount: number): void {
  if (polygonCount > MOST_POLYGONS || vertexCount > MOST_VERTICES) {
    throw new ExportError(
      `One tile has ${formatCount(polygonCount)} polygons and ${formatCount(vertexCount)} vertices, and Detour ` +
        `holds ${formatCount(MOST_POLYGONS)} and ${formatCount(MOST_VERTICES)}. Lower the tile size.`,
    );
  }
  for (const { corners, triangles, detailVertices } of polygons) {
    const detailItems = Math.max(triangles.length, corners.length + detailVertices.length);
    if (corners.length <= MOST_CORNERS && detailItems <= MOST_DETAIL_ITEMS) continue;
    throw new ExportError(
      `A polygon has ${corners.length} corners and ${triangles.length} detail triangles, and Detour holds ` +
        `${MOST_CORNERS} and ${MOST_DETAIL_ITEMS}. Export a Navwright pack instead.`,
    );
  }
}
