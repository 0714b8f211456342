// One tile of Detour's version 7 data, with 32-bit references.
import { ByteWriter } from '../base/byte-writer.ts';
import { formatCount } from '../base/text.ts';
import { boundsOfPoints, unionOfBounds, type Bounds } from '../geometry/soup.ts';
import { pointAt } from '../geometry/vec3.ts';
import { NO_ZONE, type NavMesh } from '../nav/nav-mesh.ts';
import { writeBoundingTree } from './detour-tree.ts';
import { ExportError } from './exporter.ts';

const TILE_MAGIC = 0x444e4156;
const TILE_VERSION = 7;
const MOST_CORNERS = 6;
const MOST_VERTICES = 0xfffe;
/** A neighbour's index shares its 16 bits with `SEAM_FLAG`. */
const MOST_POLYGONS = 0x7fff;
const MOST_DETAIL_ITEMS = 0xff;
const LINK_BYTES = 12;
/** Detour links an edge on a seam to at most this many polygons. */
const LINKS_PER_SEAM_EDGE = 4;
const SEAM_FLAG = 0x8000;
const SEAM_SIDE = { highX: 0, highZ: 2, lowX: 4, lowZ: 6 } as const;
const WALK_FLAG = 1;
const GROUND_AREA = 0;
const BOUNDARY_EDGE = 1;

/** A polygon with its vertices still as indices into the mesh. */
interface TilePolygon {
  readonly corners: number[];
  /** One an edge: 0 for a wall, else the neighbour's index plus one, or `SEAM_FLAG` and a side. */
  readonly neighbours: number[];
  readonly triangles: number[][];
  /** The vertices of its triangles that are not corners. */
  readonly detailVertices: number[];
  readonly isOpen: boolean;
  readonly bounds: Bounds;
}

export function writeDetourTile(mesh: NavMesh, tile: number): Uint8Array {
  const first = mesh.tileStarts[tile];
  const count = mesh.tileStarts[tile + 1] - first;
  const polygons = Array.from({ length: count }, (_, index) => describePolygon(mesh, first + index, tile));
  const vertices = [...new Set(polygons.flatMap((polygon) => polygon.corners))];
  checkFits(polygons, vertices.length);

  const neighbours = polygons.flatMap((polygon) => polygon.neighbours).filter((neighbour) => neighbour !== 0);
  const linkCount = neighbours.reduce(
    (sum, neighbour) => sum + (neighbour & SEAM_FLAG ? LINKS_PER_SEAM_EDGE : 1),
    1,
  );
  const detailVertices = polygons.flatMap((polygon) => polygon.detailVertices);
  const triangleCount = mesh.detailStarts[first + count] - mesh.detailStarts[first];
  const boxes = polygons.map((polygon) => polygon.bounds);
  const bounds = tileBounds(mesh, tile, boxes);
  const tree = writeBoundingTree(boxes, bounds, mesh.grid.cellSize);

  const data = new ByteWriter();
  const [layer, userId, offMeshLinkCount, firstOffMeshPolygon] = [0, 0, 0, count];
  const identity = [
    TILE_MAGIC,
    TILE_VERSION,
    mesh.tileCoordinates[2 * tile],
    mesh.tileCoordinates[2 * tile + 1],
    layer,
    userId,
  ];
  const counts = [
    count,
    vertices.length,
    linkCount,
    count,
    detailVertices.length,
    triangleCount,
    tree.nodeCount,
  ];
  for (const value of [...identity, ...counts, offMeshLinkCount, firstOffMeshPolygon]) data.u32(value);
  const { height, radius, climb } = mesh.agent;
  for (const value of [height, radius, climb, ...bounds.min, ...bounds.max, tree.stepsPerMetre])
    data.f32(value);

  writeVertices(data, mesh, vertices);
  writePolygons(data, polygons, vertices);
  // Detour makes the links itself as it loads the tile.
  data.zeros(LINK_BYTES * linkCount);
  writeDetailMeshes(data, polygons);
  writeVertices(data, mesh, detailVertices);
  for (const polygon of polygons) writeDetailTriangles(data, polygon);
  data.bytes(tree.bytes);
  return data.finish();
}

function describePolygon(mesh: NavMesh, polygon: number, tile: number): TilePolygon {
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
  return { corners, neighbours, triangles, detailVertices, isOpen: mesh.zones[polygon] !== NO_ZONE, bounds };
}

function seamSide({ vertices, portalEnds }: NavMesh, portal: number): number {
  const [rightX, , rightZ] = pointAt(vertices, portalEnds[2 * portal]);
  const [leftX, , leftZ] = pointAt(vertices, portalEnds[2 * portal + 1]);
  if (rightX === leftX) return leftZ < rightZ ? SEAM_SIDE.highX : SEAM_SIDE.lowX;
  return leftX > rightX ? SEAM_SIDE.highZ : SEAM_SIDE.lowZ;
}

function checkFits(polygons: readonly TilePolygon[], vertexCount: number): void {
  if (polygons.length > MOST_POLYGONS || vertexCount > MOST_VERTICES) {
    throw new ExportError(
      `One tile has ${formatCount(polygons.length)} polygons and ${formatCount(vertexCount)} vertices, and Detour ` +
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

function tileBounds({ grid, tileCoordinates }: NavMesh, tile: number, boxes: readonly Bounds[]): Bounds {
  const width = grid.cellSize * grid.tileSize;
  const x = width * tileCoordinates[2 * tile];
  const z = width * tileCoordinates[2 * tile + 1];
  const { min, max } = unionOfBounds(boxes) ?? boxes[0];
  return { min: [x, min[1] - grid.cellHeight, z], max: [x + width, max[1] + grid.cellHeight, z + width] };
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
): void {
  const indexInTile = new Map(vertices.map((vertex, index) => [vertex, index]));
  for (const { corners, neighbours, isOpen } of polygons) {
    const unused = 2 * (MOST_CORNERS - corners.length);
    const firstLink = 0;
    data.u32(firstLink);
    for (const corner of corners) data.u16(indexInTile.get(corner) ?? 0);
    data.zeros(unused);
    for (const neighbour of neighbours) data.u16(neighbour);
    data.zeros(unused);
    // Flags of 0 fail every filter, which a "disabled" flag would not.
    data.u16(isOpen ? WALK_FLAG : 0);
    data.u8(corners.length);
    data.u8(GROUND_AREA);
  }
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
