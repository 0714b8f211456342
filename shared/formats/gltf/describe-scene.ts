import { ByteWriter } from '../../base/byte-writer.ts';
import { cosDegrees, sinDegrees } from '../../geometry/angles.ts';
import { boundsOfPoints, type TriangleSoup } from '../../geometry/soup.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Markup } from '../../nav/markup.ts';
import { NO_AREA, type NavLink, type NavMesh } from '../../nav/nav-mesh.ts';
import { ExportError } from '../exporter.ts';
import { markupFolders, type MarkupNode } from '../writing/markup-nodes.ts';
import { areaRuns, openGround } from '../writing/open-ground.ts';
import { soupOfFaces } from '../writing/welded-surface.ts';

interface GltfNode {
  readonly name: string;
  readonly mesh?: number;
  readonly children?: readonly number[];
  readonly translation?: Vec3;
  readonly rotation?: readonly number[];
  readonly extras?: object;
}

export interface GltfScene {
  /** All but its `buffers`. */
  readonly json: object;
  readonly buffer: Uint8Array;
}

const COMPONENT = { unsignedInt: 5125, float: 5126 } as const;
const TARGET = { vertices: 34962, indices: 34963 } as const;

const MATERIAL = {
  name: 'navmesh',
  alphaMode: 'BLEND',
  pbrMetallicRoughness: { baseColorFactor: [0.1, 0.6, 0.8, 0.6], metallicFactor: 0 },
};

/** The surface is one primitive, since a loader makes a mesh of each and a pathfinder takes only one. */
export function describeScene(mesh: NavMesh, markup: Markup): GltfScene {
  const { vertices, faces } = openGround(mesh);
  if (faces.length === 0) throw new ExportError(`Nothing is walkable for the agent "${mesh.agent.id}".`);
  const soup = soupOfFaces(vertices, faces);
  const areas = areaRuns(mesh, faces).flatMap(({ area, ...run }) =>
    area === NO_AREA ? [] : { ...mesh.areas[area], ...run },
  );

  const nodes: GltfNode[] = [
    { name: 'navmesh', mesh: 0, extras: { kind: 'navmesh', agent: mesh.agent, areas } },
  ];
  const roots = [0];
  const addFolder = (name: string, members: readonly GltfNode[]): void => {
    const children = members.map((member) => nodes.push(member) - 1);
    if (children.length > 0) roots.push(nodes.push({ name, children }) - 1);
  };
  addFolder('Links', mesh.links.map(linkNode));
  for (const folder of markupFolders(markup)) addFolder(folder.label, folder.nodes.map(markupNode));

  const json = {
    asset: { version: '2.0', generator: 'Navwright' },
    scene: 0,
    scenes: [{ nodes: roots }],
    nodes,
    meshes: [{ name: 'navmesh', primitives: [{ attributes: { POSITION: 0 }, indices: 1, material: 0 }] }],
    materials: [MATERIAL],
    ...describeBuffer(soup),
  };
  return { json, buffer: bufferOf(soup) };
}

function linkNode({ id, from, to, traversal, twoWay, cost, animation }: NavLink): GltfNode {
  return {
    name: id,
    translation: from,
    extras: { kind: 'link', id, from, to, traversal, twoWay, cost, animation },
  };
}

function markupNode({ label, position, rotation, data }: MarkupNode): GltfNode {
  const quaternion = rotation === 0 ? undefined : [0, sinDegrees(rotation / 2), 0, cosDegrees(rotation / 2)];
  const isAtOrigin = position?.every((coordinate) => coordinate === 0);
  return { name: label, translation: isAtOrigin ? undefined : position, rotation: quaternion, extras: data };
}

function describeBuffer({ positions, indices }: TriangleSoup): object {
  return {
    bufferViews: [
      { buffer: 0, byteLength: positions.byteLength, target: TARGET.vertices },
      { buffer: 0, byteOffset: positions.byteLength, byteLength: indices.byteLength, target: TARGET.indices },
    ],
    accessors: [
      {
        bufferView: 0,
        componentType: COMPONENT.float,
        type: 'VEC3',
        count: positions.length / 3,
        ...boundsOfPoints(positions),
      },
      { bufferView: 1, componentType: COMPONENT.unsignedInt, type: 'SCALAR', count: indices.length },
    ],
  };
}

function bufferOf({ positions, indices }: TriangleSoup): Uint8Array {
  const buffer = new ByteWriter();
  for (const coordinate of positions) buffer.f32(coordinate);
  for (const index of indices) buffer.u32(index);
  return buffer.finish();
}
