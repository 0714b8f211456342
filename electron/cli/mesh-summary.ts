import { counted, formatCount } from '#shared/base/text.ts';
import { walkableArea } from '#shared/nav/mesh-area.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';

export interface MeshSummary {
  readonly polygons: number;
  readonly area: number;
  readonly zones: number;
}

export function summarizeMesh(mesh: NavMesh): MeshSummary {
  return { polygons: mesh.polygonCount, area: walkableArea(mesh), zones: mesh.zoneCount };
}

/** The `agents` of a command's JSON. */
export function summarizeAgents(meshes: readonly NavMesh[]): object[] {
  return meshes.map((mesh) => ({ ...mesh.agent, ...summarizeMesh(mesh) }));
}

export function describeMesh(mesh: NavMesh): [name: string, value: string] {
  const { polygons, area, zones } = summarizeMesh(mesh);
  return [
    `Agent ${mesh.agent.id}`,
    `${counted(polygons, 'polygon')}, ${formatCount(area)} m², ${counted(zones, 'zone')}`,
  ];
}
