// What the navmesh's shaders are told of each polygon.
import { memoize } from '#shared/base/memoize.ts';
import { blockersOver, type NavMesh, NO_AREA, NO_ZONE } from '#shared/nav/nav-mesh.ts';
import type { Presence } from '../../state/markers.ts';
import { CLOSED_GROUND, OPENED_GROUND } from '../materials/navmesh.ts';

/** The colour of each polygon that is in an area, as one 24-bit number. */
export function areaColors(mesh: NavMesh): Map<number, number> {
  const colors = new Map<number, number>();
  mesh.polygonAreas.forEach((area, polygon) => {
    if (area !== NO_AREA) colors.set(polygon, Number.parseInt(mesh.areas[area].color.slice(1), 16));
  });
  return colors;
}

/** For each polygon, its zone's place by size. A zone's number changes with every edit, but a main floor stays the largest. */
export function zoneRanks({ zones, zoneCount }: NavMesh): Int32Array {
  const sizes = new Int32Array(zoneCount);
  for (const zone of zones) {
    if (zone !== NO_ZONE) sizes[zone]++;
  }
  const ranks = new Int32Array(zoneCount);
  [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]).forEach((zone, rank) => (ranks[zone] = rank));
  return zones.map((zone) => (zone === NO_ZONE ? 0 : ranks[zone]));
}

/** A blocker whose marker is only replaced, as by a model, still stands. */
export function openInRun(mesh: NavMesh, presence: ReadonlyMap<string, Presence>): Set<string> {
  return new Set(mesh.blockerIds.filter((id) => presence.has(id) && presence.get(id) !== 'replaced'));
}

const blockersByPolygon = memoize((mesh: NavMesh) => {
  const blockers = new Map<number, readonly string[]>();
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    if (mesh.blockerStarts[polygon] < mesh.blockerStarts[polygon + 1])
      blockers.set(polygon, blockersOver(mesh, polygon));
  }
  return blockers;
});

/** For each polygon under a blocker, whether it is closed. This takes the place of its zone. */
export function blockedGround(mesh: NavMesh, open: ReadonlySet<string>): Map<number, number> {
  const values = new Map<number, number>();
  for (const [polygon, blockers] of blockersByPolygon(mesh))
    values.set(polygon, blockers.every((id) => open.has(id)) ? OPENED_GROUND : CLOSED_GROUND);
  return values;
}
