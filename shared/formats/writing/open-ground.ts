// For the formats that hold one fixed surface, and so cannot open a route while the game runs.
import { counted } from '../../base/text.ts';
import { closedPolygons, type NavMesh } from '../../nav/nav-mesh.ts';
import { type Face, weldSurface, type WeldedSurface } from './welded-surface.ts';

/** The ground that can be walked when the level starts, ordered by area with the plain ground first. */
export function openGround(mesh: NavMesh): WeldedSurface {
  const { vertices, faces } = weldSurface(mesh);
  const closed = closedPolygons(mesh);
  const areaOf = (face: Face): number => mesh.polygonAreas[face.polygon];
  const open = faces.filter((face) => !closed[face.polygon]);
  return { vertices, faces: open.sort((a, b) => areaOf(a) - areaOf(b)) };
}

export interface AreaRun {
  /** An index into the mesh's `areas`, or `NO_AREA`. */
  readonly area: number;
  readonly firstTriangle: number;
  readonly triangleCount: number;
}

/** The stretches of faces that share an area. */
export function areaRuns({ polygonAreas }: NavMesh, faces: readonly Face[]): AreaRun[] {
  const runs: AreaRun[] = [];
  let firstTriangle = 0;
  for (const [index, { polygon }] of faces.entries()) {
    const area = polygonAreas[polygon];
    if (index + 1 < faces.length && polygonAreas[faces[index + 1].polygon] === area) continue;
    runs.push({ area, firstTriangle, triangleCount: index + 1 - firstTriangle });
    firstTriangle = index + 1;
  }
  return runs;
}

/** `instead` names the formats that keep that ground. */
export function closedGroundWarnings(mesh: NavMesh, instead: string): string[] {
  const standing = mesh.blockerIds.length - (mesh.openBlockers?.length ?? 0);
  if (!closedPolygons(mesh).includes(1)) return [];
  const blockers = counted(standing, 'destructible or closed gate', 'destructibles and closed gates');
  return [`The ground under ${blockers} is left out, so no route opens there. ${instead} keeps it.`];
}
