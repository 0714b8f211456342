import {
  IDENTITY,
  type Matrix,
  compose,
  matrixOfColumns,
  rotationOfQuaternion,
  scaling,
  translation,
} from '../../geometry/matrix.ts';
import { pointAt } from '../../geometry/vec3.ts';
import { parentsBelow } from '../reading/parent-names.ts';
import type { AccessorType, Accessors } from './accessors.ts';
import type { GltfFile } from './gltf-file.ts';
import type { GltfNode } from './schema.ts';

export interface SceneNode {
  readonly node: GltfNode;
  /** Its JSON path. */
  readonly place: string;
  readonly world: Matrix;
  readonly parents: readonly string[];
  /** Whether the default scene holds it. */
  readonly isShown: boolean;
}

/** Every node of the file, by index, with its place in the world. */
export function resolveNodes(gltf: GltfFile): SceneNode[] {
  const { nodes, scenes, scene } = gltf.json;
  const parentOf = findParents(gltf);
  const listed = new Set(scenes.length > 0 ? gltf.item('scenes', scene, 'scene').nodes : nodes.keys());
  for (const index of listed) gltf.item('nodes', index, `scenes[${scene}]`);

  const resolved = new Map<number, SceneNode>();
  const queue = [...nodes.keys()].filter((index) => !parentOf.has(index));
  for (const index of queue) {
    const node = nodes[index];
    const parent = resolved.get(parentOf.get(index) ?? -1);
    resolved.set(index, {
      node,
      place: `nodes[${index}]`,
      world: compose(parent?.world ?? IDENTITY, localMatrix(node)),
      parents: parent ? parentsBelow(parent.parents, parent.node.name) : [],
      isShown: listed.has(index) || (parent?.isShown ?? false),
    });
    for (const child of node.children) queue.push(child);
  }
  // Each node has one parent at most, so whatever no root leads to hangs from a cycle.
  return nodes.map(
    (_, index) => resolved.get(index) ?? gltf.refuse(`nodes[${index}]`, 'its chain of parents is a cycle'),
  );
}

function findParents(gltf: GltfFile): Map<number, number> {
  const parentOf = new Map<number, number>();
  gltf.json.nodes.forEach((node, index) => {
    for (const child of node.children) {
      gltf.item('nodes', child, `nodes[${index}]`);
      if (parentOf.has(child)) {
        const parents = `nodes[${parentOf.get(child)}] and nodes[${index}]`;
        gltf.refuse(
          `nodes[${child}]`,
          `it is a child of both ${parents}, and a node can have only one parent`,
        );
      }
      parentOf.set(child, index);
    }
  });
  return parentOf;
}

function localMatrix(node: Pick<GltfNode, 'matrix' | 'translation' | 'rotation' | 'scale'>): Matrix {
  if (node.matrix) return matrixOfColumns(node.matrix);
  return compose(translation(node.translation), rotationOfQuaternion(node.rotation), scaling(node.scale));
}

/** How many times the node's mesh is drawn, without decoding anything. */
export function instanceCount(gltf: GltfFile, { node, place }: SceneNode): number {
  const accessors = Object.values(node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
  return accessors.length > 0 ? gltf.item('accessors', accessors[0], place).count : 1;
}

/** Where the node's mesh is drawn, made one at a time because there may be millions. */
export async function instanceMatrices(
  gltf: GltfFile,
  accessors: Accessors,
  sceneNode: SceneNode,
): Promise<(instance: number) => Matrix> {
  const { node, place, world } = sceneNode;
  const attributes = node.extensions?.EXT_mesh_gpu_instancing?.attributes;
  if (!attributes) return () => world;

  const read = async (name: string, type: AccessorType): Promise<ArrayLike<number> | undefined> => {
    if (!(name in attributes)) return undefined;
    if (accessors.definition(attributes[name], type, place).count !== instanceCount(gltf, sceneNode)) {
      gltf.refuse(place, 'its instance attributes differ in length');
    }
    return accessors.read(attributes[name], type, place);
  };
  const moves = await read('TRANSLATION', 'VEC3');
  const turns = await read('ROTATION', 'VEC4');
  const sizes = await read('SCALE', 'VEC3');
  return (instance) => {
    const at = 4 * instance;
    const local = localMatrix({
      translation: moves ? [...pointAt(moves, instance)] : [0, 0, 0],
      rotation: turns ? [turns[at], turns[at + 1], turns[at + 2], turns[at + 3]] : [0, 0, 0, 1],
      scale: sizes ? [...pointAt(sizes, instance)] : [1, 1, 1],
    });
    return compose(world, local);
  };
}
