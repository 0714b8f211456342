import type { Vec3 } from '../geometry/vec3.ts';
import {
  type Blockers,
  closedPolygons,
  type NavArea,
  type NavLink,
  type NavMesh,
  NO_AREA,
  type PolygonSurface,
  type Portals,
} from '../nav/nav-mesh.ts';
import { labelZones, type Zones } from '../nav/zones.ts';
import { LINK_FLAG } from './layout.ts';
import type { PackReader } from './pack-reader.ts';
import type { TableReader } from './table-reader.ts';

/** The 32-bit words of a polygon's record, and of a portal's. */
const POLYGON = { corners: 0, triangles: 1, portals: 2, blockers: 3, zone: 4, area: 5 } as const;
const PORTAL = { target: 0, twin: 1, edge: 2, ends: 3 } as const;

/** Metres. Keeps every sum and product in a search finite. */
const LARGEST_MEASURE = 1e9;

export function readMeshes(pack: PackReader): NavMesh[] {
  const table = pack.table('MESH');
  if (table.count === 0) throw table.damaged('there is no mesh');
  return table.map((owner) => {
    const id = table.string();
    const tileSize = table.u32();
    const measures = Array.from({ length: 6 }, () => table.f64());
    const [radius, height, climb, slope, cellSize, cellHeight] = measures;
    const areInRange = measures.every((measure) => measure >= 0 && measure <= LARGEST_MEASURE);
    if (!areInRange || Math.min(height, cellSize, cellHeight, tileSize) < 1 / LARGEST_MEASURE) {
      throw table.damaged('an agent or a grid has an impossible size');
    }
    return {
      agent: { id, radius, height, climb, slope },
      grid: { cellSize, cellHeight, tileSize },
      ...readMeshTables(pack, owner),
    };
  });
}

function readMeshTables(pack: PackReader, owner: number): Omit<NavMesh, 'agent' | 'grid'> {
  const polygons = pack.table('POLY', owner);
  const surface = readSurface(pack, owner, polygons);
  const portals = readPortals(pack.table('PORT', owner), polygons, surface);
  const tiles = pack.table('TILE', owner);
  const blockers = readBlockers(pack, owner, polygons);
  const areas = readAreas(pack.table('AREA', owner));
  const links = readLinks(pack.table('LINK', owner), polygons.count);
  return {
    ...surface,
    ...portals,
    tileCoordinates: new Int32Array(tiles.words(0, 2).buffer),
    tileStarts: tiles.starts(2, polygons.count, 1),
    ...blockers,
    areas,
    polygonAreas: readPolygonAreas(polygons, areas.length),
    links,
    ...readZones(polygons, { ...portals, links }, closedPolygons(blockers)),
  };
}

function readBlockers(pack: PackReader, owner: number, polygons: TableReader): Blockers {
  const table = pack.table('BLKR', owner);
  const blockerIds = table.map(() => table.string());
  const polygonBlockers = pack.table('PBLK', owner).words(0, 1, table.count);
  const open = pack.table('OBLK', owner).words(0, 1, table.count);
  return {
    blockerIds,
    ...(open.length > 0 && { openBlockers: Array.from(open, (index) => blockerIds[index]) }),
    blockerStarts: polygons.starts(POLYGON.blockers, polygonBlockers.length, 0),
    polygonBlockers,
  };
}

export function readVertices(vertexTable: TableReader): Float32Array {
  const vertices = new Float32Array(vertexTable.words(0, 3).buffer);
  for (let index = 0; index < vertices.length; index++) {
    if (Math.abs(vertices[index]) <= LARGEST_MEASURE) continue;
    throw vertexTable.damaged('a coordinate is out of range', Math.floor(index / 3));
  }
  return vertices;
}

function readSurface(pack: PackReader, owner: number, polygons: TableReader): PolygonSurface {
  const vertexTable = pack.table('VERT', owner);
  const vertices = readVertices(vertexTable);
  const corners = pack.table('CORN', owner);
  const triangles = pack.table('DTRI', owner);
  return {
    polygonCount: polygons.count,
    vertices,
    cornerStarts: polygons.starts(POLYGON.corners, corners.count, 3),
    corners: corners.words(0, 1, vertexTable.count),
    detailStarts: polygons.starts(POLYGON.triangles, triangles.count, 1),
    detailTriangles: triangles.words(0, 3, vertexTable.count),
  };
}

function readPortals(
  table: TableReader,
  polygons: TableReader,
  { cornerStarts, vertices }: PolygonSurface,
): Portals {
  const portalStarts = polygons.starts(POLYGON.portals, table.count, 0);
  const portalTargets = table.words(PORTAL.target, 1, polygons.count);
  const portalTwins = table.words(PORTAL.twin, 1, table.count);
  const portalEdges = table.words(PORTAL.edge, 1);
  const portalEnds = table.words(PORTAL.ends, 2, vertices.length / 3);

  for (let polygon = 0; polygon < polygons.count; polygon++) {
    const edgeCount = cornerStarts[polygon + 1] - cornerStarts[polygon];
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
      const twin = portalTwins[portal];
      const leadsBack = portalTwins[twin] === portal && portalTargets[twin] === polygon;
      if (!leadsBack || portalTargets[portal] === polygon)
        throw table.damaged('its twin does not lead back', portal);
      if (portalEdges[portal] >= edgeCount) throw table.damaged('its polygon has no such edge', portal);
    }
  }
  return { portalStarts, portalTargets, portalTwins, portalEdges, portalEnds };
}

function readAreas(table: TableReader): NavArea[] {
  return table.map(() => {
    const [id, name, color] = [table.string(), table.string(), table.string()];
    // Padding, which aligns the cost.
    table.u32();
    return { id, name, color, cost: readCost(table) };
  });
}

function readPolygonAreas(polygons: TableReader, areaCount: number): Int32Array {
  const areas = new Int32Array(polygons.words(POLYGON.area, 1).buffer);
  const wrong = areas.findIndex((area) => area < NO_AREA || area >= areaCount);
  if (wrong >= 0) throw polygons.damaged('there is no such area', wrong);
  return areas;
}

function readLinks(table: TableReader, polygonCount: number): NavLink[] {
  return table.map(() => ({
    id: table.string(),
    traversal: table.string(),
    animation: table.string(),
    twoWay: (table.u32() & LINK_FLAG.twoWay) !== 0,
    fromPolygon: table.index(polygonCount),
    toPolygon: table.index(polygonCount),
    from: readLinkEnd(table),
    to: readLinkEnd(table),
    cost: readCost(table),
  }));
}

function readLinkEnd(table: TableReader): Vec3 {
  const point = table.point();
  if (point.every((coordinate) => Math.abs(coordinate) <= LARGEST_MEASURE)) return point;
  throw table.damaged('a coordinate is out of range');
}

function readCost(table: TableReader): number {
  const cost = table.f64();
  if (cost >= 0 && cost <= LARGEST_MEASURE) return cost;
  throw table.damaged('its cost is out of range');
}

/** A search answers "unreachable" from the zones alone, so they have to be the true ones. */
function readZones(polygons: TableReader, ways: Portals & Pick<NavMesh, 'links'>, closed: Uint8Array): Zones {
  const stored = new Int32Array(polygons.words(POLYGON.zone, 1).buffer);
  const labelled = labelZones(ways, closed);
  const wrong = stored.findIndex((zone, polygon) => zone !== labelled.zones[polygon]);
  if (wrong >= 0) throw polygons.damaged('its zone does not follow from the portals and links', wrong);
  return labelled;
}
