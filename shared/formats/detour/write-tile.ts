// One tile of Detour's version 7 data, with 32-bit references.
import { ByteWriter } from '../../base/byte-writer.ts';
import { unionOfBounds, type Bounds } from '../../geometry/soup.ts';
import { pointAt } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import type { AreaIds } from './area-ids.ts';
import { writeBoundingTree } from './bounding-tree.ts';
import { placeOf, tileWidthOf, type Connection, type ConnectionPlan } from './connections.ts';
import { checkFits, describeTile, type TilePolygon } from './describe-tile.ts';
import {
  CONNECTION_TYPE,
  LINKS_PER_SEAM_EDGE,
  MOST_CORNERS,
  POLYGON_FLAG,
  RECORD_BYTES,
  SEAM_FLAG,
  TILE_MAGIC,
  TILE_VERSION,
  TWO_WAY_FLAG,
} from './layout.ts';

const BOUNDARY_EDGE = 1;
/** Into a connection, out of it at its start, and out of it at its end. */
const LINKS_PER_CONNECTION = 3;

export interface SetPlan extends ConnectionPlan {
  readonly areaIds: AreaIds;
}

/** A connection that starts in the tile being written. */
interface TileConnection extends Connection {
  readonly userId: number;
  readonly area: number;
}

export function userIdOf(connectionIndex: number): number {
  return connectionIndex + 1;
}

export function writeDetourTile(mesh: NavMesh, tile: number, plan: SetPlan): Uint8Array {
  const polygons = describeTile(mesh, tile, plan.areaIds);
  const connections = connectionsFrom(tile, plan);
  const vertices = [...new Set(polygons.flatMap((polygon) => polygon.corners))];
  const polygonCount = polygons.length + connections.length;
  const vertexCount = vertices.length + 2 * connections.length;
  checkFits(polygons, polygonCount, vertexCount);

  const arrivals = plan.connections.filter(({ toTile }) => toTile === tile).length;
  const linkCount = edgeLinkCount(polygons) + LINKS_PER_CONNECTION * connections.length + arrivals;
  const detailVertices = polygons.flatMap((polygon) => polygon.detailVertices);
  const triangleCount = polygons.reduce((sum, polygon) => sum + polygon.triangles.length, 0);
  const boxes = polygons.map((polygon) => polygon.bounds);
  const bounds = tileBounds(mesh, tile, plan.span, boxes);
  const tree = writeBoundingTree(boxes, bounds, mesh.grid.cellSize);

  const data = new ByteWriter();
  const { column, row, layer } = placeOf(mesh, tile, plan.span);
  const [userId, firstConnection] = [0, polygons.length];
  for (const value of [TILE_MAGIC, TILE_VERSION, column, row, layer, userId]) data.u32(value);
  for (const value of [polygonCount, vertexCount, linkCount]) data.u32(value);
  for (const value of [polygons.length, detailVertices.length, triangleCount]) data.u32(value);
  for (const value of [tree.nodeCount, connections.length, firstConnection]) data.u32(value);
  const { height, radius, climb } = mesh.agent;
  for (const value of [height, radius, climb, ...bounds.min, ...bounds.max, tree.stepsPerMetre])
    data.f32(value);

  writeVertices(data, mesh, vertices);
  for (const coordinate of connections.flatMap(({ from, to }) => [...from, ...to])) data.f32(coordinate);
  writePolygons(data, polygons, vertices, connections);
  // Detour makes the links itself as it loads the tile.
  data.zeros(RECORD_BYTES.link * linkCount);
  writeDetailMeshes(data, polygons);
  writeVertices(data, mesh, detailVertices);
  for (const polygon of polygons) writeDetailTriangles(data, polygon);
  data.bytes(tree.bytes);
  for (const [index, connection] of connections.entries())
    writeConnection(data, connection, firstConnection + index);
  return data.finish();
}

function connectionsFrom(tile: number, { connections, areaIds }: SetPlan): TileConnection[] {
  const starting: TileConnection[] = [];
  for (let index = 0; index < connections.length; index++) {
    if (connections[index].fromTile !== tile) continue;
    starting.push({ ...connections[index], userId: userIdOf(index), area: areaIds.ofLinks[index] });
  }
  return starting;
}

/** At least one, since Detour writes to the last link of every tile. */
function edgeLinkCount(polygons: readonly TilePolygon[]): number {
  const neighbours = polygons.flatMap((polygon) => polygon.neighbours).filter((neighbour) => neighbour !== 0);
  return neighbours.reduce((sum, neighbour) => sum + (neighbour & SEAM_FLAG ? LINKS_PER_SEAM_EDGE : 1), 1);
}

/** The whole of the tile's place in the grid, since Detour clamps a query to these bounds. */
function tileBounds(mesh: NavMesh, tile: number, span: number, boxes: readonly Bounds[]): Bounds {
  const { column, row } = placeOf(mesh, tile, span);
  const { cellHeight } = mesh.grid;
  const width = span * tileWidthOf(mesh);
  const [x, z] = [width * column, width * row];
  const { min, max } = unionOfBounds(boxes) ?? boxes[0];
  return { min: [x, min[1] - cellHeight, z], max: [x + width, max[1] + cellHeight, z + width] };
}

function writeVertices(data: ByteWriter, mesh: NavMesh, vertices: readonly number[]): void {
  for (const vertex of vertices) {
    for (const coordinate of pointAt(mesh.vertices, vertex)) data.f32(coordinate);
  }
}

function writePolygons(
  data: ByteWriter,
  polygons: readonly TilePolygon[],
  vertices: readonly number[],
  connections: readonly TileConnection[],
): void {
  const indexInTile = new Map(vertices.map((vertex, index) => [vertex, index]));
  for (const polygon of polygons) {
    writePolygon(data, {
      ...polygon,
      corners: polygon.corners.map((corner) => indexInTile.get(corner) ?? 0),
    });
  }
  for (const [index, { area }] of connections.entries()) {
    const start = vertices.length + 2 * index;
    const corners = [start, start + 1];
    writePolygon(data, {
      corners,
      neighbours: [0, 0],
      flags: POLYGON_FLAG.jump,
      area: CONNECTION_TYPE | area,
    });
  }
}

function writePolygon(
  data: ByteWriter,
  { corners, neighbours, flags, area }: Pick<TilePolygon, 'corners' | 'neighbours' | 'flags' | 'area'>,
): void {
  const unused = 2 * (MOST_CORNERS - corners.length);
  const firstLink = 0;
  data.u32(firstLink);
  for (const corner of corners) data.u16(corner);
  data.zeros(unused);
  for (const neighbour of neighbours) data.u16(neighbour);
  data.zeros(unused);
  data.u16(flags);
  data.u8(corners.length);
  data.u8(area);
}

function writeConnection(data: ByteWriter, connection: TileConnection, polygon: number): void {
  for (const value of [...connection.from, ...connection.to, connection.radius]) data.f32(value);
  data.u16(polygon);
  data.u8(connection.link.twoWay ? TWO_WAY_FLAG : 0);
  data.u8(connection.side);
  data.u32(connection.userId);
}

function writeDetailMeshes(data: ByteWriter, polygons: readonly TilePolygon[]): void {
  let firstVertex = 0;
  let firstTriangle = 0;
  for (const { detailVertices, triangles } of polygons) {
    data.u32(firstVertex);
    data.u32(firstTriangle);
    data.u8(detailVertices.length);
    data.u8(triangles.length);
    data.zeros(2);
    firstVertex += detailVertices.length;
    firstTriangle += triangles.length;
  }
}

/** Three indices among the corners and then the detail vertices, and two bits for each edge. */
function writeDetailTriangles(data: ByteWriter, { corners, detailVertices, triangles }: TilePolygon): void {
  const vertices = [...corners, ...detailVertices];
  const hasEdge = (from: number, to: number): boolean =>
    triangles.some((triangle) =>
      triangle.some((vertex, side) => vertex === from && triangle[(side + 1) % 3] === to),
    );
  for (const triangle of triangles) {
    let edgeFlags = 0;
    for (const [side, vertex] of triangle.entries()) {
      data.u8(vertices.indexOf(vertex));
      if (!hasEdge(triangle[(side + 1) % 3], vertex)) edgeFlags |= BOUNDARY_EDGE << (2 * side);
    }
    data.u8(edgeFlags);
  }
}
