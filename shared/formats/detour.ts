// The set file that RecastDemo saves: a header, then each tile as Detour holds it in memory.
import { ByteWriter } from '../base/byte-writer.ts';
import { formatCount } from '../base/text.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { meshOfAgent } from '../pack/pack-data.ts';
import { writeDetourTile } from './detour-tile.ts';
import { ExportError, type Exporter } from './exporter.ts';

const SET_MAGIC = 0x4d534554;
const SET_VERSION = 1;
/** What a 32-bit reference leaves for the tile and the polygon, after ten bits of salt. */
const INDEX_BITS = 22;
const FIRST_SALT = 1;

export const detourExporter: Exporter = {
  id: 'detour',
  label: 'Detour set file',
  extension: '.bin',
  help: 'The mesh of one agent, for C++ Detour, recast-navigation-js and DotRecast. It holds no markup.',
  write: (pack, { agent }) => writeDetourSet(meshOfAgent(pack, agent)),
};

export function writeDetourSet(mesh: NavMesh): Uint8Array<ArrayBuffer> {
  const tileCount = mesh.tileStarts.length - 1;
  const tileBits = bitsFor(tileCount);
  const polygonBits = INDEX_BITS - tileBits;
  checkReferencesFit(mesh, polygonBits);

  const file = new ByteWriter();
  for (const value of [SET_MAGIC, SET_VERSION, tileCount]) file.u32(value);
  const tileWidth = mesh.grid.cellSize * mesh.grid.tileSize;
  for (const value of [0, 0, 0, tileWidth, tileWidth]) file.f32(value);
  file.u32(2 ** tileBits);
  file.u32(2 ** polygonBits);

  for (let tile = 0; tile < tileCount; tile++) {
    const data = writeDetourTile(mesh, tile);
    file.u32((FIRST_SALT << INDEX_BITS) | (tile << polygonBits));
    file.u32(data.length);
    file.bytes(data);
  }
  return file.finish();
}

function bitsFor(count: number): number {
  return count <= 1 ? 0 : 32 - Math.clz32(count - 1);
}

function checkReferencesFit({ tileStarts }: NavMesh, polygonBits: number): void {
  const tileCount = tileStarts.length - 1;
  let mostPolygons = 0;
  for (let tile = 0; tile < tileCount; tile++)
    mostPolygons = Math.max(mostPolygons, tileStarts[tile + 1] - tileStarts[tile]);
  if (bitsFor(mostPolygons) <= polygonBits) return;
  throw new ExportError(
    `Detour has ${INDEX_BITS} bits for a tile and a polygon in it, and ${formatCount(tileCount)} tiles of up to ` +
      `${formatCount(mostPolygons)} polygons need ${bitsFor(tileCount) + bitsFor(mostPolygons)}. ` +
      'Raise the tile size or the cell size, or export a Navwright pack, which has no such limit.',
  );
}
