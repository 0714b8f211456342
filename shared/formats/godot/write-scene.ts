import { appendTo } from '../../base/append-to.ts';
import type { Markup } from '../../nav/markup.ts';
import { blockersOver, closedPolygons, NO_AREA, type NavLink, type NavMesh } from '../../nav/nav-mesh.ts';
import { markupFolders, type MarkupNode } from '../writing/markup-nodes.ts';
import { type Face, soupOfFaces, type WeldedSurface } from '../writing/welded-surface.ts';
import { navigationMeshLines, quoted, transformOf, variant, vector3 } from './resource-text.ts';

interface SceneNode {
  readonly label: string;
  readonly type: string;
  readonly groups?: readonly string[];
  readonly properties: readonly string[];
}

/** A region for each area and set of blockers, a node for each link, and a marker for each thing placed. */
export function writeScene(mesh: NavMesh, surface: WeldedSurface, markup: Markup): string {
  const regions = regionsOf(mesh, surface.faces);
  const closed = closedPolygons(mesh);
  const patrols = patrolsByWaypoint(markup);
  const blocks = [
    [`[gd_scene load_steps=${regions.length + 1} format=3]`],
    ...regions.map((faces, index) => [
      `[sub_resource type="NavigationMesh" id="${resourceId(index)}"]`,
      ...navigationMeshLines(soupOfFaces(surface.vertices, faces), mesh.agent),
    ]),
    ['[node name="Navigation" type="Node3D"]'],
    ...folderBlocks(
      'Regions',
      regions.map(([{ polygon }], index) => regionNode(mesh, polygon, index, closed[polygon] === 1)),
    ),
    ...folderBlocks('Links', mesh.links.map(linkNode)),
    ...markupFolders(markup).flatMap(({ key, label, nodes }) =>
      folderBlocks(
        label,
        nodes.map((node) => markupNode(node, [key, ...(patrols.get(node.id) ?? [])])),
      ),
    ),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function regionsOf(mesh: NavMesh, faces: readonly Face[]): Face[][] {
  const regions = new Map<string, Face[]>();
  for (const face of faces) {
    const key = JSON.stringify([mesh.polygonAreas[face.polygon], blockersOver(mesh, face.polygon)]);
    appendTo(regions, key, face);
  }
  return [...regions.values()];
}

function resourceId(region: number): string {
  return `NavigationMesh_${region + 1}`;
}

function regionNode(mesh: NavMesh, polygon: number, region: number, isClosed: boolean): SceneNode {
  const areaIndex = mesh.polygonAreas[polygon];
  const area = areaIndex === NO_AREA ? undefined : mesh.areas[areaIndex];
  const blockers = blockersOver(mesh, polygon);
  const ground = area ? area.name || area.id : 'Ground';
  return {
    label: blockers.length > 0 ? `Under ${blockers[0]}` : ground,
    type: 'NavigationRegion3D',
    groups: blockers.map((id) => `blocker:${id}`),
    properties: [
      `navigation_mesh = SubResource("${resourceId(region)}")`,
      ...(isClosed ? ['enabled = false'] : []),
      `travel_cost = ${area?.cost ?? 1}`,
      ...metadataLines({ area: area?.id, blockers }),
    ],
  };
}

function linkNode({ id, from, to, twoWay, cost, traversal, animation }: NavLink): SceneNode {
  return {
    label: id,
    type: 'NavigationLink3D',
    groups: ['links'],
    properties: [
      `bidirectional = ${twoWay}`,
      `start_position = ${vector3(from)}`,
      `end_position = ${vector3(to)}`,
      `travel_cost = ${cost}`,
      ...metadataLines({ id, traversal, animation }),
    ],
  };
}

function markupNode({ label, position, rotation, data }: MarkupNode, groups: readonly string[]): SceneNode {
  const placing = position ? [`transform = ${transformOf(position, rotation)}`] : [];
  return {
    label,
    type: position ? 'Marker3D' : 'Node',
    groups,
    properties: [...placing, ...metadataLines(data)],
  };
}

/** The Godot groups that each waypoint is in for its patrols. */
function patrolsByWaypoint({ groups }: Markup): Map<string, Set<string>> {
  const patrols = new Map<string, Set<string>>();
  for (const group of groups) {
    for (const id of group.waypoints)
      patrols.set(id, (patrols.get(id) ?? new Set<string>()).add(`patrol:${group.id}`));
  }
  return patrols;
}

function metadataLines(data: Readonly<Record<string, unknown>>): string[] {
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  return entries.map(([key, value]) => `metadata/${key} = ${variant(value)}`);
}

function folderBlocks(folder: string, nodes: readonly SceneNode[]): string[][] {
  if (nodes.length === 0) return [];
  const nameOf = nodeNamer();
  const children = nodes.map(({ label, type, groups = [], properties }) => {
    const membership = groups.length > 0 ? ` groups=${variant(groups)}` : '';
    return [
      `[node name=${quoted(nameOf(label))} type="${type}" parent="${folder}"${membership}]`,
      ...properties,
    ];
  });
  return [[`[node name="${folder}" type="Node3D" parent="."]`], ...children];
}

/** Siblings' names must differ, and may not hold what a node path gives a meaning to. The metadata has the real one. */
function nodeNamer(): (label: string) => string {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (label) => {
    const stem = label.replace(/[.:@/"%\p{Cc}]/gu, '_').trim() || '_';
    let number = lastNumbers.get(stem) ?? 1;
    let name = stem;
    while (taken.has(name)) name = `${stem} ${++number}`;
    taken.add(name);
    lastNumbers.set(stem, number);
    return name;
  };
}
