import {
  addTile,
  buildTile,
  createNavMesh,
  DEFAULT_QUERY_FILTER,
  findPath,
  POLY_NEIS_FLAG_EXT_LINK,
  polysToTileDetailMesh,
  type NavMeshPoly,
  type NavMeshTileParams,
} from 'navcat';
import { pointAt } from '#shared/geometry/vec3.ts';
import { edgeEnd, edgeStart, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { inProcess, type Contender } from './contender.ts';

/** navcat reads no Detour files, so it is handed the same polygons tile by tile. */
export function navcatPeer(mesh: NavMesh): Contender {
  const navMesh = createNavMesh();
  navMesh.tileWidth = navMesh.tileHeight = mesh.grid.tileSize * mesh.grid.cellSize;
  for (let tile = 0; tile < mesh.tileStarts.length - 1; tile++)
    addTile(navMesh, buildTile(tileOf(mesh, tile)));
  return inProcess(
    (from, to) => findPath(navMesh, [...from], [...to], [1, 1, 1], DEFAULT_QUERY_FILTER).path,
    (path) => path.map((point) => point.position),
  );
}

function tileOf(mesh: NavMesh, tile: number): NavMeshTileParams {
  const { agent, grid, cornerStarts, corners, tileStarts } = mesh;
  const used = [
    ...new Set(corners.subarray(cornerStarts[tileStarts[tile]], cornerStarts[tileStarts[tile + 1]])),
  ];
  const polys: NavMeshPoly[] = [];
  for (let polygon = tileStarts[tile]; polygon < tileStarts[tile + 1]; polygon++) {
    const own = corners.subarray(cornerStarts[polygon], cornerStarts[polygon + 1]);
    const vertices = Array.from(own, (vertex) => used.indexOf(vertex));
    polys.push({ vertices, neis: neighboursOf(mesh, tile, polygon), flags: 1, area: 0 });
  }

  const points = used.map((vertex) => pointAt(mesh.vertices, vertex));
  const heights = points.map((point) => point[1]);
  const side = grid.tileSize * grid.cellSize;
  const [tileX, tileY] = mesh.tileCoordinates.subarray(2 * tile);
  return {
    ...polysToTileDetailMesh(polys),
    polys,
    vertices: points.flat(),
    bounds: [
      tileX * side,
      Math.min(...heights),
      tileY * side,
      (tileX + 1) * side,
      Math.max(...heights),
      (tileY + 1) * side,
    ],
    tileX,
    tileY,
    tileLayer: 0,
    cellSize: grid.cellSize,
    cellHeight: grid.cellHeight,
    walkableHeight: agent.height,
    walkableRadius: agent.radius,
    walkableClimb: agent.climb,
  };
}

/** For each edge: 0 for a wall, one more than the neighbour's place in the tile, or the tile's side. */
function neighboursOf(mesh: NavMesh, tile: number, polygon: number): number[] {
  const { cornerStarts, portalStarts, portalEdges, portalTargets, tileStarts, vertices } = mesh;
  const neighbours = Array.from({ length: cornerStarts[polygon + 1] - cornerStarts[polygon] }, () => 0);
  for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
    const edge = portalEdges[portal];
    const target = portalTargets[portal];
    if (target >= tileStarts[tile] && target < tileStarts[tile + 1]) {
      neighbours[edge] = target - tileStarts[tile] + 1;
      continue;
    }
    const from = pointAt(vertices, edgeStart(mesh, polygon, edge));
    const to = pointAt(vertices, edgeEnd(mesh, polygon, edge));
    const [dx, dz] = [to[0] - from[0], to[2] - from[2]];
    const sideAlongZ = dz < 0 ? 0 : 4;
    const sideAlongX = dx > 0 ? 2 : 6;
    neighbours[edge] = POLY_NEIS_FLAG_EXT_LINK | (Math.abs(dz) > Math.abs(dx) ? sideAlongZ : sideAlongX);
  }
  return neighbours;
}
