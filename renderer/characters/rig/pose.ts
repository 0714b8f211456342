import { Matrix4, Quaternion, Vector3 } from 'three';
import { hangsFrom, NO_BONE, NODE_FLOATS, OFFSETS, type Skeleton } from './skeleton.ts';

const [move, turn, size] = [new Vector3(), new Quaternion(), new Vector3()];
const change = new Matrix4();

/** A skeleton in one attitude. Clips are mixed in `local`; what is done on top of them works on `matrices`. */
export class Pose {
  readonly skeleton: Skeleton;
  readonly local: Float32Array;
  /** From each node to the space that `compose` was given. */
  readonly matrices: readonly Matrix4[];

  constructor(skeleton: Skeleton) {
    this.skeleton = skeleton;
    this.local = skeleton.rest.slice();
    this.matrices = skeleton.parents.map(() => new Matrix4());
  }

  compose(root: Matrix4): this {
    const { local, matrices } = this;
    const { parents } = this.skeleton;
    for (let node = 0; node < parents.length; node++) {
      const start = node * NODE_FLOATS;
      move.fromArray(local, start);
      turn.fromArray(local, start + OFFSETS.rotation);
      size.fromArray(local, start + OFFSETS.scale);
      matrices[node]
        .compose(move, turn, size)
        .premultiply(parents[node] === NO_BONE ? root : matrices[parents[node]]);
    }
    return this;
  }

  positionOf(node: number): Vector3 {
    return new Vector3().setFromMatrixPosition(this.matrices[node]);
  }

  /** Turns a bone about a point, with all that hang from it but `spared` and its own. */
  turn(node: number, rotation: Quaternion, pivot = this.positionOf(node), spared = NO_BONE): void {
    change
      .makeRotationFromQuaternion(rotation)
      .setPosition(move.copy(pivot).applyQuaternion(rotation).negate().add(pivot));
    for (let part = node; part < this.skeleton.ends[node]; part++) {
      if (spared === NO_BONE || !hangsFrom(this.skeleton, part, spared))
        this.matrices[part].premultiply(change);
    }
  }

  /** Moves a bone with all that hang from it, or else the whole body. */
  shift(by: Vector3, node?: number): void {
    const end = node === undefined ? this.matrices.length : this.skeleton.ends[node];
    for (let part = node ?? 0; part < end; part++) {
      const { elements } = this.matrices[part];
      elements[12] += by.x;
      elements[13] += by.y;
      elements[14] += by.z;
    }
  }
}
