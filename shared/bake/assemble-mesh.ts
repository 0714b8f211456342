import type { Agent } from '../nav/agent.ts';
import { closedPolygons, type NavMesh, NO_AREA, type PolygonSurface } from '../nav/nav-mesh.ts';
import { labelZones } from '../nav/zones.ts';
import type { BakeInput } from './bake-input.ts';
import type { MeshSources } from './edits/tile-editor.ts';
import { joinTiles } from './join-tiles.ts';
import { type BakeArea, isFor } from './nav-edits.ts';
import { voxelSettings } from './settings.ts';
import type { BakedTile } from './tile.ts';

/** Makes one mesh of separate tiles, which must be in key order. */
export function assembleMesh(
  baked: readonly BakedTile[],
  input: BakeInput,
  agent: Agent,
  { grid, step }: Pick<MeshSources, 'grid' | 'step'>,
): NavMesh {
  const tiles = baked.filter((tile) => tile.polygonCount > 0);
  const tileStarts = new Uint32Array(tiles.length + 1);
  const tileCoordinates = new Int32Array(2 * tiles.length);
  for (const [index, tile] of tiles.entries()) {
    tileStarts[index + 1] = tileStarts[index] + tile.polygonCount;
    tileCoordinates[2 * index] = tile.column;
    tileCoordinates[2 * index + 1] = tile.row;
  }

  const surface = concatenateSurfaces(tiles);
  const portals = joinTiles(surface, tiles, tileStarts, voxelSettings(input.settings, agent), step);
  const openBlockers = input.blockers.filter((blocker) => blocker.open).map((blocker) => blocker.id);
  const blockers = {
    ...listBlockers(tiles, tileStarts, [...new Set(input.blockers.map((blocker) => blocker.id))]),
    ...(openBlockers.length > 0 && { openBlockers }),
  };
  const { id, radius, height, climb, slope } = agent;
  return {
    agent: { id, radius, height, climb, slope },
    grid,
    ...surface,
    ...portals,
    tileCoordinates,
    tileStarts,
    ...blockers,
    links: [],
    ...listAreas(
      tiles,
      tileStarts,
      (input.areas ?? []).filter((area) => isFor(area, agent.id)),
    ),
    ...labelZones(portals, closedPolygons(blockers)),
  };
}

function concatenateSurfaces(parts: readonly PolygonSurface[]): PolygonSurface {
  const total = (size: (part: PolygonSurface) => number): number =>
    parts.reduce((sum, part) => sum + size(part), 0);
  const polygonCount = total((part) => part.polygonCount);
  const vertices = new Float32Array(total((part) => part.vertices.length));
  const cornerStarts = new Uint32Array(polygonCount + 1);
  const corners = new Uint32Array(total((part) => part.corners.length));
  const detailStarts = new Uint32Array(polygonCount + 1);
  const detailTriangles = new Uint32Array(total((part) => part.detailTriangles.length));

  let polygon = 0;
  let vertex = 0;
  for (const part of parts) {
    const corner = cornerStarts[polygon];
    const triangle = detailStarts[polygon];
    vertices.set(part.vertices, 3 * vertex);
    copyRaised(part.cornerStarts, corner, cornerStarts, polygon);
    copyRaised(part.corners, vertex, corners, corner);
    copyRaised(part.detailStarts, triangle, detailStarts, polygon);
    copyRaised(part.detailTriangles, vertex, detailTriangles, 3 * triangle);
    polygon += part.polygonCount;
    vertex += part.vertices.length / 3;
  }
  return { polygonCount, vertices, cornerStarts, corners, detailStarts, detailTriangles };
}

function copyRaised(source: Uint32Array, raise: number, target: Uint32Array, at: number): void {
  for (let index = 0; index < source.length; index++) target[at + index] = source[index] + raise;
}

function listBlockers(
  tiles: readonly BakedTile[],
  tileStarts: Uint32Array,
  blockerIds: readonly string[],
): Pick<NavMesh, 'blockerIds' | 'blockerStarts' | 'polygonBlockers'> {
  const indexOfId = new Map(blockerIds.map((id, index) => [id, index]));
  const blockerStarts = new Uint32Array(tileStarts[tiles.length] + 1);
  const polygonBlockers: number[] = [];
  for (const [index, tile] of tiles.entries()) {
    for (const { polygon, ids } of tile.blocked) {
      blockerStarts[tileStarts[index] + polygon + 1] = ids.length;
      polygonBlockers.push(...ids.flatMap((id) => indexOfId.get(id) ?? []));
    }
  }
  for (let polygon = 1; polygon < blockerStarts.length; polygon++)
    blockerStarts[polygon] += blockerStarts[polygon - 1];
  return { blockerIds, blockerStarts, polygonBlockers: new Uint32Array(polygonBlockers) };
}

/** Tiles know an area only by its id, so a new cost, name or colour changes none of them. */
function listAreas(
  tiles: readonly BakedTile[],
  tileStarts: Uint32Array,
  areas: readonly BakeArea[],
): Pick<NavMesh, 'areas' | 'polygonAreas'> {
  const indexOfId = new Map<string | undefined, number>(areas.map(({ id }, index) => [id, index]));
  const polygonAreas = new Int32Array(tileStarts[tiles.length]).fill(NO_AREA);
  for (const [index, { areaIds }] of tiles.entries()) {
    if (areaIds)
      polygonAreas.set(
        areaIds.map((id) => indexOfId.get(id) ?? NO_AREA),
        tileStarts[index],
      );
  }
  return { areas: areas.map(({ id, name, color, cost }) => ({ id, name, color, cost })), polygonAreas };
}
