// A 32-bit reference names a tile and a polygon in it. This says whether a mesh fits one, and what would if not.
import { formatCount } from '../../base/text.ts';
import { BAKE_FIELDS } from '../../level/setting-fields.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { ExportError } from '../exporter.ts';
import type { Connection } from './connections.ts';
import { MOST_POLYGONS } from './describe-tile.ts';

/** What is left for the tile and the polygon, after ten bits of salt. */
export const INDEX_BITS = 22;
/** Larger tiles have fewer seams and so as a rule fewer polygons, but their ground is divided anew. */
const HEADROOM = 1.1;

export function bitsFor(count: number): number {
  return count <= 1 ? 0 : 32 - Math.clz32(count - 1);
}

export function checkReferencesFit(mesh: NavMesh, connections: readonly Connection[]): void {
  const { tileStarts } = mesh;
  const polygonCounts = tileStarts.subarray(1).map((end, tile) => end - tileStarts[tile]);
  for (const { fromTile } of connections) polygonCounts[fromTile]++;
  const mostPolygons = largestOf(polygonCounts);
  const bits = bitsFor(polygonCounts.length) + bitsFor(mostPolygons);
  if (bits <= INDEX_BITS) return;

  const tileSize = fittingTileSize(mesh, polygonCounts);
  const advice = tileSize
    ? `Set the tile size to ${formatCount(tileSize)} cells`
    : 'No larger tile size would hold it: raise the cell size, split the level';
  throw new ExportError(
    `Detour has ${INDEX_BITS} bits for a tile and a polygon in it, and ${formatCount(polygonCounts.length)} tiles ` +
      `of up to ${formatCount(mostPolygons)} polygons need ${bits}. ` +
      `${advice}, or export a Navwright pack, which has no such limit.`,
  );
}

function largestOf(counts: Uint32Array | readonly number[]): number {
  let largest = 0;
  for (const count of counts) largest = Math.max(largest, count);
  return largest;
}

/** Of whole multiples only: each such tile is a square of today's, whose polygons can be added up. */
function fittingTileSize({ grid, tileCoordinates }: NavMesh, polygonCounts: Uint32Array): number | undefined {
  for (let factor = 2; factor * grid.tileSize <= BAKE_FIELDS.tileSize.max; factor++) {
    const merged = new Map<string, number>();
    polygonCounts.forEach((count, tile) => {
      const column = Math.floor(tileCoordinates[2 * tile] / factor);
      const row = Math.floor(tileCoordinates[2 * tile + 1] / factor);
      const place = `${column} ${row}`;
      merged.set(place, (merged.get(place) ?? 0) + count);
    });
    const mostPolygons = Math.ceil(HEADROOM * largestOf([...merged.values()]));
    const fits = bitsFor(merged.size) + bitsFor(mostPolygons) <= INDEX_BITS;
    if (fits && mostPolygons <= MOST_POLYGONS) return factor * grid.tileSize;
  }
  return undefined;
}
