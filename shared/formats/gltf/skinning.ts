import {
  IDENTITY,
  type Matrix,
  compose,
  determinant,
  matrixOfColumns,
  transformPoint,
} from '../../geometry/matrix.ts';
import { reverseWinding } from '../../geometry/soup-edits.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import { type Vec3, add, pointAt, scale } from '../../geometry/vec3.ts';
import type { Accessors } from './accessors.ts';
import type { GltfFile } from './gltf-file.ts';
import type { DecodedPrimitive } from './primitives.ts';
import type { SceneNode } from './scene.ts';

export const SKIN_ATTRIBUTES = ['JOINTS_0', 'WEIGHTS_0'];
const JOINTS_A_VERTEX = 4;

/** For each joint of a skin, the transform from the mesh to the world in the pose that the file was saved in. */
export async function jointMatrices(
  gltf: GltfFile,
  accessors: Accessors,
  nodes: readonly SceneNode[],
  skin: number,
  referrer: string,
): Promise<Matrix[]> {
  const { joints, inverseBindMatrices } = gltf.item('skins', skin, referrer);
  const place = `skins[${skin}]`;
  const inverses =
    inverseBindMatrices === undefined ? undefined : await accessors.read(inverseBindMatrices, 'MAT4', place);
  return joints.map((joint, index) => {
    gltf.item('nodes', joint, place);
    return compose(nodes[joint].world, inverses ? matrixOfColumns(inverses, 16 * index) : IDENTITY);
  });
}

/** Undefined when the primitive has no weights. A skinned mesh follows its joints, not its own node. */
export function posed(primitive: DecodedPrimitive, matrices: readonly Matrix[]): TriangleSoup | undefined {
  const [joints, weights] = SKIN_ATTRIBUTES.map((semantic) => primitive.attributes.get(semantic));
  if (!joints || !weights || matrices.length === 0) return undefined;

  const positions = new Float32Array(primitive.positions.length);
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const point = pointAt(primitive.positions, vertex);
    let sum: Vec3 = [0, 0, 0];
    let totalWeight = 0;
    for (let slot = JOINTS_A_VERTEX * vertex; slot < JOINTS_A_VERTEX * (vertex + 1); slot++) {
      const matrix: Matrix | undefined = matrices[joints[slot]];
      if (!matrix || !(weights[slot] > 0)) continue;
      sum = add(sum, scale(transformPoint(matrix, point), weights[slot]));
      totalWeight += weights[slot];
    }
    positions.set(
      totalWeight > 0 ? scale(sum, 1 / totalWeight) : transformPoint(matrices[0], point),
      3 * vertex,
    );
  }
  const indices = primitive.indices.slice();
  if (determinant(matrices[0]) < 0) reverseWinding(indices);
  return { positions, indices };
}
