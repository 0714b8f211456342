import type { NavMesh, PolygonSurface, Portals } from '../nav/nav-mesh.ts';

export type UnzonedMesh = Omit<NavMesh, 'zones' | 'zoneCount'>;

/** Which items of a list stay, and where they then are. */
interface Selection {
  /** 1 for each item that stays. */
  readonly kept: Uint8Array;
  /** For each item, and for the list's end, how many stay before it: a kept item's new index. */
  readonly places: Uint32Array;
}

/** The mesh with only the polygons marked 1, in their order. No portal may join one of them to one that goes. */
export function keepPolygons(mesh: UnzonedMesh, kept: Uint8Array): UnzonedMesh {
  if (!kept.includes(0)) return mesh;
  const polygons = selectionOf(kept);
  const vertices = usedVertices(mesh, kept);
  const blockers = itemsOf(mesh.blockerStarts, polygons);
  const links = mesh.links.filter((link) => kept[link.fromPolygon] && kept[link.toPolygon]);
  return {
    ...mesh,
    ...keptSurface(mesh, polygons, vertices),
    ...keptPortals(mesh, polygons, vertices),
    ...keptTiles(mesh, polygons),
    blockerStarts: keptStarts(mesh.blockerStarts, polygons, blockers),
    polygonBlockers: mesh.polygonBlockers.filter((_, index) => blockers.kept[index]),
    polygonAreas: mesh.polygonAreas.filter((_, polygon) => kept[polygon]),
    links: links.map((link) => ({
      ...link,
      fromPolygon: polygons.places[link.fromPolygon],
      toPolygon: polygons.places[link.toPolygon],
    })),
  };
}

function keptSurface(surface: PolygonSurface, polygons: Selection, vertices: Selection): PolygonSurface {
  const corners = itemsOf(surface.cornerStarts, polygons);
  const triangles = itemsOf(surface.detailStarts, polygons);
  return {
    polygonCount: polygons.places[surface.polygonCount],
    vertices: surface.vertices.filter((_, index) => vertices.kept[Math.floor(index / 3)]),
    cornerStarts: keptStarts(surface.cornerStarts, polygons, corners),
    corners: keptIndices(surface.corners, 1, corners, vertices),
    detailStarts: keptStarts(surface.detailStarts, polygons, triangles),
    detailTriangles: keptIndices(surface.detailTriangles, 3, triangles, vertices),
  };
}

function keptPortals(mesh: Portals, polygons: Selection, vertices: Selection): Portals {
  const portals = itemsOf(mesh.portalStarts, polygons);
  return {
    portalStarts: keptStarts(mesh.portalStarts, polygons, portals),
    portalTargets: keptIndices(mesh.portalTargets, 1, portals, polygons),
    portalTwins: keptIndices(mesh.portalTwins, 1, portals, portals),
    portalEdges: mesh.portalEdges.filter((_, portal) => portals.kept[portal]),
    portalEnds: keptIndices(mesh.portalEnds, 2, portals, vertices),
  };
}

function keptTiles(
  { tileStarts, tileCoordinates }: UnzonedMesh,
  polygons: Selection,
): Pick<NavMesh, 'tileStarts' | 'tileCoordinates'> {
  const hasPolygons = (tile: number): boolean =>
    polygons.places[tileStarts[tile + 1]] > polygons.places[tileStarts[tile]];
  const tiles = selectionOf(
    new Uint8Array(tileStarts.length - 1).map((_, tile) => Number(hasPolygons(tile))),
  );
  return {
    tileStarts: keptStarts(tileStarts, tiles, polygons),
    tileCoordinates: tileCoordinates.filter((_, index) => tiles.kept[index >> 1]),
  };
}

function usedVertices(mesh: UnzonedMesh, keptPolygons: Uint8Array): Selection {
  const used = new Uint8Array(mesh.vertices.length / 3);
  const mark = (indices: Uint32Array, width: number, starts: Uint32Array, polygon: number): void => {
    for (let at = width * starts[polygon]; at < width * starts[polygon + 1]; at++) used[indices[at]] = 1;
  };
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    if (!keptPolygons[polygon]) continue;
    mark(mesh.corners, 1, mesh.cornerStarts, polygon);
    mark(mesh.detailTriangles, 3, mesh.detailStarts, polygon);
    mark(mesh.portalEnds, 2, mesh.portalStarts, polygon);
  }
  return selectionOf(used);
}

function selectionOf(kept: Uint8Array): Selection {
  const places = new Uint32Array(kept.length + 1);
  for (let item = 0; item < kept.length; item++) places[item + 1] = places[item] + kept[item];
  return { kept, places };
}

/** The items whose owners stay. */
function itemsOf(starts: Uint32Array, owners: Selection): Selection {
  const kept = new Uint8Array(starts[owners.kept.length]);
  for (let owner = 0; owner < owners.kept.length; owner++) {
    kept.fill(owners.kept[owner], starts[owner], starts[owner + 1]);
  }
  return selectionOf(kept);
}

function keptStarts(starts: Uint32Array, owners: Selection, items: Selection): Uint32Array {
  const remaining = starts.filter((_, owner) => owner === owners.kept.length || owners.kept[owner]);
  return remaining.map((item) => items.places[item]);
}

/** For a list with `width` indices into `targets` for each of `owners`. */
function keptIndices(
  indices: Uint32Array,
  width: number,
  owners: Selection,
  targets: Selection,
): Uint32Array {
  const remaining = indices.filter((_, at) => owners.kept[Math.floor(at / width)]);
  return remaining.map((target) => targets.places[target]);
}
