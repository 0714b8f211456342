import type { NavMesh } from '../nav/nav-mesh.ts';
import { LINK_FLAG } from './layout.ts';
import type { PackWriter } from './pack-writer.ts';

export function writeMeshes(pack: PackWriter, meshes: readonly NavMesh[]): void {
  const table = pack.table('MESH');
  for (const [owner, mesh] of meshes.entries()) {
    const { id, radius, height, climb, slope } = mesh.agent;
    const { cellSize, cellHeight, tileSize } = mesh.grid;
    table.u32(pack.string(id));
    table.u32(tileSize);
    for (const value of [radius, height, climb, slope, cellSize, cellHeight]) table.f64(value);
    writeMesh(pack, mesh, owner);
    writeAreas(pack, mesh, owner);
    writeLinks(pack, mesh, owner);
  }
}

function writeMesh(pack: PackWriter, mesh: NavMesh, owner: number): void {
  const vertices = pack.table('VERT', owner);
  for (const coordinate of mesh.vertices) vertices.f32(coordinate);

  const polygons = pack.table('POLY', owner);
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    polygons.u32(mesh.cornerStarts[polygon]);
    polygons.u32(mesh.detailStarts[polygon]);
    polygons.u32(mesh.portalStarts[polygon]);
    polygons.u32(mesh.blockerStarts[polygon]);
    polygons.u32(mesh.zones[polygon]);
    polygons.u32(mesh.polygonAreas[polygon]);
  }

  const corners = pack.table('CORN', owner);
  for (const vertex of mesh.corners) corners.u32(vertex);
  const triangles = pack.table('DTRI', owner);
  for (const vertex of mesh.detailTriangles) triangles.u32(vertex);

  const portals = pack.table('PORT', owner);
  for (let portal = 0; portal < mesh.portalTargets.length; portal++) {
    portals.u32(mesh.portalTargets[portal]);
    portals.u32(mesh.portalTwins[portal]);
    portals.u32(mesh.portalEdges[portal]);
    portals.u32(mesh.portalEnds[2 * portal]);
    portals.u32(mesh.portalEnds[2 * portal + 1]);
  }

  const tiles = pack.table('TILE', owner);
  for (let tile = 0; tile < mesh.tileStarts.length - 1; tile++) {
    tiles.u32(mesh.tileCoordinates[2 * tile]);
    tiles.u32(mesh.tileCoordinates[2 * tile + 1]);
    tiles.u32(mesh.tileStarts[tile]);
  }

  const blockers = pack.table('BLKR', owner);
  for (const id of mesh.blockerIds) blockers.u32(pack.string(id));
  const polygonBlockers = pack.table('PBLK', owner);
  for (const blocker of mesh.polygonBlockers) polygonBlockers.u32(blocker);
  if (!mesh.openBlockers) return;
  const openBlockers = pack.table('OBLK', owner);
  for (const id of mesh.openBlockers) openBlockers.u32(mesh.blockerIds.indexOf(id));
}

function writeAreas(pack: PackWriter, { areas }: NavMesh, owner: number): void {
  const table = pack.table('AREA', owner);
  for (const { id, name, color, cost } of areas) {
    for (const text of [id, name, color]) table.u32(pack.string(text));
    table.zeros(4);
    table.f64(cost);
  }
}

function writeLinks(pack: PackWriter, { links }: NavMesh, owner: number): void {
  const table = pack.table('LINK', owner);
  for (const link of links) {
    for (const text of [link.id, link.traversal, link.animation]) table.u32(pack.string(text));
    table.u32(link.twoWay ? LINK_FLAG.twoWay : 0);
    table.u32(link.fromPolygon);
    table.u32(link.toPolygon);
    for (const value of [...link.from, ...link.to, link.cost]) table.f64(value);
  }
}
