// A rigged model as plain data.
import type { GeometryPart } from '../imported-geometry.ts';
import type { GltfNode } from './schema.ts';

export interface RigNode extends Pick<GltfNode, 'matrix' | 'translation' | 'rotation' | 'scale'> {
  /** No other node has it. */
  readonly name: string;
  /** −1 for a root. */
  readonly parent: number;
}

/** What a vertex can follow. */
export interface RigJoint {
  readonly node: number;
  /** From the mesh to the node, by columns. Omitted: they are the same. */
  readonly inverseBind?: readonly number[];
}

export interface RigPart extends Pick<GeometryPart, 'positions' | 'indices' | 'uvs' | 'appearance'> {
  readonly node: number;
  /** It follows its own node, as a sword in a hand does. */
  readonly isRigid: boolean;
  readonly normals?: Float32Array;
  /** Four a vertex: indices into `Rig.joints`, and how much each counts. */
  readonly joints: Float32Array;
  readonly weights: Float32Array;
}

export interface RigTrack {
  readonly node: number;
  readonly path: 'translation' | 'rotation' | 'scale';
  readonly interpolation: 'LINEAR' | 'STEP' | 'CUBICSPLINE';
  readonly times: ArrayLike<number>;
  readonly values: ArrayLike<number>;
}

export interface RigClip {
  /** No other clip has it. */
  readonly name: string;
  /** The time of its first key. */
  readonly start: number;
  readonly duration: number;
  readonly tracks: readonly RigTrack[];
}

export interface Rig {
  /** Each is followed by all that hang from it. */
  readonly nodes: readonly RigNode[];
  readonly joints: readonly RigJoint[];
  readonly parts: readonly RigPart[];
  readonly clips: readonly RigClip[];
  /** Encoded. */
  readonly images: readonly Uint8Array[];
  readonly dependencies: readonly string[];
}

/** The names, with a number after each that has come before. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (let number = 2; taken.has(distinct); number++) distinct = `${name} ${number}`;
    taken.add(distinct);
    return distinct;
  });
}
