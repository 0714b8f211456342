// The set file that RecastDemo saves: a header, then each tile as Detour holds it in memory.
import { ByteWriter } from '../base/byte-writer.ts';
import { counted, encodeText } from '../base/text.ts';
import { pointAt } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { meshOfAgent } from '../nav/nav-data.ts';
import type { PackData } from '../pack/pack-data.ts';
import { assignAreaIds } from './detour/area-ids.ts';
import { listBlockers } from './detour/blocker-list.ts';
import { planConnections, tileWidthOf } from './detour/connections.ts';
import { LINKS_PER_SEAM_EDGE, SET_MAGIC, SET_VERSION } from './detour/layout.ts';
import { writeLegend, type Legend } from './detour/legend.ts';
import { bitsFor, checkReferencesFit, INDEX_BITS } from './detour/references.ts';
import { userIdOf, writeDetourTile, type SetPlan } from './detour/write-tile.ts';
import type { Exporter, ExportOptions } from './exporter.ts';
import { AXES, axesOf } from './writing/axes.ts';
import { mirrorMesh } from './writing/mirror-mesh.ts';

const FIRST_SALT = 1;

export const detourExporter: Exporter = {
  id: 'detour',
  label: 'Detour set file',
  extension: '.bin',
  isPerAgent: true,
  help: 'The mesh of one agent with its areas and links, for C++ Detour, recast-navigation-js and DotRecast. It holds no markup.',
  opening: /^TESM/,
  axes: AXES.filter(({ up }) => up === 'y'),
  write: (pack, options) => writeDetourSet(meshToWrite(pack, options)),
  companions(pack, { agent }) {
    const mesh = meshOfAgent(pack, agent);
    if (mesh.blockerIds.length === 0) return [];
    const list = listBlockers(mesh, (tile) => referenceOfTile(mesh, tile));
    return [{ suffix: '.blockers.json', bytes: encodeText(`${JSON.stringify(list)}\n`) }];
  },
  warnings(pack, options) {
    const mesh = meshToWrite(pack, options);
    const plan = planSet(mesh);
    return [...plan.warnings, ...plan.areaIds.warnings, ...crowdedSeamWarnings(mesh)];
  },
};

function meshToWrite(pack: PackData, { agent, axes }: ExportOptions): NavMesh {
  const mesh = meshOfAgent(pack, agent);
  return axesOf(axes).isLeftHanded ? mirrorMesh(mesh) : mesh;
}

export function writeDetourSet(mesh: NavMesh): Uint8Array<ArrayBuffer> {
  const plan = planSet(mesh);
  const tileCount = mesh.tileStarts.length - 1;
  const tileBits = bitsFor(tileCount);
  const polygonBits = INDEX_BITS - tileBits;
  checkReferencesFit(mesh, plan.connections);

  const file = new ByteWriter();
  for (const value of [SET_MAGIC, SET_VERSION, tileCount]) file.u32(value);
  const tileWidth = plan.span * tileWidthOf(mesh);
  for (const value of [0, 0, 0, tileWidth, tileWidth]) file.f32(value);
  file.u32(2 ** tileBits);
  file.u32(2 ** polygonBits);

  for (let tile = 0; tile < tileCount; tile++) {
    const data = writeDetourTile(mesh, tile, plan);
    file.u32(referenceOfTile(mesh, tile));
    file.u32(data.length);
    file.bytes(data);
  }
  if (plan.areaIds.entries.length > 1) writeLegend(file, legendOf(plan));
  return file.finish();
}

/** That of its first polygon. */
function referenceOfTile({ tileStarts }: NavMesh, tile: number): number {
  const polygonBits = INDEX_BITS - bitsFor(tileStarts.length - 1);
  return (FIRST_SALT << INDEX_BITS) | (tile << polygonBits);
}

function planSet(mesh: NavMesh): SetPlan {
  const plan = planConnections(mesh);
  const links = plan.connections.map(({ link }) => link);
  return { ...plan, areaIds: assignAreaIds(mesh, links) };
}

function legendOf({ areaIds, connections }: SetPlan): Legend {
  const links = connections.map(({ link: { id, traversal, animation } }, index) => ({
    userId: userIdOf(index),
    id,
    traversal,
    animation,
  }));
  return { areas: areaIds.entries, links };
}

function crowdedSeamWarnings(mesh: NavMesh): string[] {
  const { portalStarts, portalEdges, portalEnds } = mesh;
  const lostPortals: number[] = [];
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    const neighbourCounts: number[] = [];
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
      const edge = portalEdges[portal];
      neighbourCounts[edge] = (neighbourCounts[edge] ?? 0) + 1;
      if (neighbourCounts[edge] > LINKS_PER_SEAM_EDGE) lostPortals.push(portal);
    }
  }
  if (lostPortals.length === 0) return [];
  const place = pointAt(mesh.vertices, portalEnds[2 * lostPortals[0]]).map((coordinate) =>
    coordinate.toFixed(1),
  );
  return [
    `Detour joins an edge on a tile seam to ${LINKS_PER_SEAM_EDGE} polygons at most, so it will cross ` +
      `${counted(lostPortals.length, 'opening')} in one direction only, such as near ${place.join(', ')}. ` +
      'Another tile size moves the seams.',
  ];
}
