import { edgeEnd, edgeStart, type PolygonSurface, type Portals } from '../nav/nav-mesh.ts';
import { PortalList } from '../nav/portal-list.ts';
import { surfaceHeight } from '../nav/surface-height.ts';
import type { VoxelSettings } from './settings.ts';
import { SIDE, tileKey, type BakedTile } from './tile.ts';

/** An edge on a tile's outline, with its end vertices. */
interface SeamEdge {
  readonly polygon: number;
  readonly edge: number;
  readonly start: number;
  readonly end: number;
  readonly isAuthored: boolean;
}

/** Each seam is joined once, from the tile on its low side. There its edges run in `direction` along `axis`. */
const SEAMS = [
  { near: SIDE.highX, far: SIDE.lowX, columnStep: 1, rowStep: 0, axis: 2, direction: -1 },
  { near: SIDE.highZ, far: SIDE.lowZ, columnStep: 0, rowStep: 1, axis: 0, direction: 1 },
] as const;

type Seam = (typeof SEAMS)[number];

/** The portals inside each tile and across the seams between them. Authored ground joins within `step`. */
export function joinTiles(
  surface: PolygonSurface,
  tiles: readonly BakedTile[],
  tileStarts: Uint32Array,
  settings: VoxelSettings,
  step: number,
): Portals {
  const portals = new PortalList();
  const indexOfKey = new Map(tiles.map((tile, index) => [tileKey(tile.column, tile.row), index]));
  const bakedTolerance = heightTolerance(settings);

  for (const [index, tile] of tiles.entries()) {
    joinInside(portals, surface, tile, tileStarts[index]);
    for (const seam of SEAMS) {
      const other = indexOfKey.get(tileKey(tile.column + seam.columnStep, tile.row + seam.rowStep));
      if (other === undefined) continue;
      const farEdges = seamEdges(surface, tiles[other], tileStarts[other], seam.far);
      for (const near of seamEdges(surface, tile, tileStarts[index], seam.near)) {
        for (const far of farEdges) {
          const tolerance = near.isAuthored || far.isAuthored ? step : bakedTolerance;
          joinAcross(portals, surface, seam, near, far, tolerance);
        }
      }
    }
  }
  return portals.toPortals(surface.polygonCount);
}

/**
 * Erosion keeps the mesh away from any step too high to climb, so edges that meet at a seam are either
 * the same ground, simplified in two ways, or storeys apart.
 */
function heightTolerance({ radiusCells, climbCells, heightCells, cellHeight }: VoxelSettings): number {
  const cells = radiusCells > 0 ? Math.max(climbCells, heightCells / 2) : climbCells;
  return (cells + 0.5) * cellHeight;
}

function joinInside(portals: PortalList, surface: PolygonSurface, { joins }: BakedTile, first: number): void {
  for (let index = 0; index < joins.length; index += 4) {
    const polygon = first + joins[index];
    const edge = joins[index + 1];
    const right = edgeStart(surface, polygon, edge);
    const left = edgeEnd(surface, polygon, edge);
    portals.join(polygon, edge, first + joins[index + 2], joins[index + 3], right, left);
  }
}

function seamEdges(
  surface: PolygonSurface,
  { seams, isAuthored }: BakedTile,
  first: number,
  side: number,
): SeamEdge[] {
  const edges: SeamEdge[] = [];
  for (let index = 0; index < seams.length; index += 3) {
    if (seams[index] !== side) continue;
    const polygon = first + seams[index + 1];
    const edge = seams[index + 2];
    edges.push({
      polygon,
      edge,
      start: edgeStart(surface, polygon, edge),
      end: edgeEnd(surface, polygon, edge),
      isAuthored: isAuthored?.[polygon - first] ?? false,
    });
  }
  return edges;
}

function joinAcross(
  portals: PortalList,
  surface: PolygonSurface,
  { axis, direction }: Seam,
  near: SeamEdge,
  far: SeamEdge,
  tolerance: number,
): void {
  const { vertices } = surface;
  // The far edge runs the other way, so its end is on the side of the near edge's start.
  const farStartsLater = direction * (vertices[3 * far.end + axis] - vertices[3 * near.start + axis]) > 0;
  const farEndsSooner = direction * (vertices[3 * far.start + axis] - vertices[3 * near.end + axis]) < 0;
  const right = farStartsLater ? far.end : near.start;
  const left = farEndsSooner ? far.start : near.end;
  if (direction * (vertices[3 * left + axis] - vertices[3 * right + axis]) <= 0) return;

  const x = (vertices[3 * right] + vertices[3 * left]) / 2;
  const z = (vertices[3 * right + 2] + vertices[3 * left + 2]) / 2;
  const rise = surfaceHeight(surface, far.polygon, x, z) - surfaceHeight(surface, near.polygon, x, z);
  if (Math.abs(rise) <= tolerance) portals.join(near.polygon, near.edge, far.polygon, far.edge, right, left);
}
