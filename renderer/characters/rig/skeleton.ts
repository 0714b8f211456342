import { Matrix4, Quaternion, Vector3 } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import type { Rig, RigNode } from '#shared/formats/gltf/rig.ts';

/** A node's place in its parent is ten floats: translation, rotation and scale. */
export const NODE_FLOATS = 10;
export const OFFSETS = { translation: 0, rotation: 3, scale: 7 };
export const NO_BONE = -1;

export interface Skeleton {
  readonly names: readonly string[];
  readonly parents: readonly number[];
  /** A node and all that hang from it are those from its own number up to its end. */
  readonly ends: readonly number[];
  readonly rest: Float32Array;
  /** Whether it, or one that hangs from it, moves any vertex. An animator's handles do not. */
  readonly carries: readonly boolean[];
}

function floatsOf({ matrix, translation, rotation, scale }: RigNode): number[] {
  if (!matrix) return [...translation, ...rotation, ...scale];
  const parts = [new Vector3(), new Quaternion(), new Vector3()] as const;
  new Matrix4().fromArray(matrix).decompose(...parts);
  return parts.flatMap((part) => [...part]);
}

export const skeletonOf = memoize(({ nodes, joints, parts }: Rig): Skeleton => {
  const parents = nodes.map(({ parent }) => parent);
  const ends = nodes.map((_, node) => node + 1);
  const carries = nodes.map(() => false);
  for (const part of parts) {
    part.joints.forEach((joint, slot) => {
      if (part.weights[slot] > 0) carries[joints[joint].node] = true;
    });
  }
  for (let node = nodes.length - 1; node >= 0; node--) {
    const parent = parents[node];
    if (parent === NO_BONE) continue;
    ends[parent] = Math.max(ends[parent], ends[node]);
    carries[parent] ||= carries[node];
  }
  const rest = new Float32Array(nodes.flatMap(floatsOf));
  return { names: nodes.map(({ name }) => name), parents, ends, rest, carries };
});

/** A node counts as hanging from itself. */
export function hangsFrom({ ends }: Skeleton, node: number, ancestor: number): boolean {
  return node >= ancestor && node < ends[ancestor];
}

/** From its root down to the node itself. */
export function chainTo({ parents }: Skeleton, node: number): number[] {
  const chain: number[] = [];
  for (let link = node; link !== NO_BONE; link = parents[link]) chain.unshift(link);
  return chain;
}

/** Moves the nodes from `first` up to `end` of one set of floats a share of the way to another. */
export function mixNodes(
  into: Float32Array,
  other: Float32Array,
  share: number,
  first = 0,
  end = into.length / NODE_FLOATS,
): void {
  const kept = 1 - share;
  for (let start = first * NODE_FLOATS; start < end * NODE_FLOATS; start += NODE_FLOATS) {
    const turn = start + OFFSETS.rotation;
    const size = start + OFFSETS.scale;
    let agreement = 0;
    for (let at = turn; at < size; at++) agreement += into[at] * other[at];
    const turnShare = agreement < 0 ? -share : share;
    let squares = 0;
    for (let at = turn; at < size; at++) {
      into[at] = kept * into[at] + turnShare * other[at];
      squares += into[at] * into[at];
    }
    const length = Math.sqrt(squares) || 1;
    for (let at = turn; at < size; at++) into[at] /= length;
    for (let axis = 0; axis < 3; axis++) {
      into[start + axis] = kept * into[start + axis] + share * other[start + axis];
      into[size + axis] = kept * into[size + axis] + share * other[size + axis];
    }
  }
}
