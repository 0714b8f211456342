import { DataTexture, FloatType, type IUniform, type Matrix4, RGBAFormat, type Vector3 } from 'three';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { HEAD_TEXELS, JOINT_TEXELS } from './material.ts';

/** What the shader knows of an instance besides its joints. */
export interface RowHead {
  readonly feet: Vector3;
  /** Its side's. */
  readonly color: Vec3;
  /** What it is drawn larger than life by. */
  readonly growth: number;
  /** Its object's place in the list of shown objects. */
  readonly owner?: number;
  readonly isSelected?: boolean;
}

const NO_OWNER = -1;

/** The texture that skins a batch, with a row for each instance. */
export class SkinRows {
  readonly uniform: IUniform<DataTexture | null> = { value: null };
  private readonly joints: number;

  constructor(joints: number) {
    this.joints = joints;
  }

  /** `matrixOf` gives the transform from a joint's mesh to the world. */
  fill<Row extends RowHead>(rows: readonly Row[], matrixOf: (row: Row, joint: number) => Matrix4): void {
    const texture = this.withRoomFor(rows.length);
    const floats = texture.image.data as Float32Array;
    rows.forEach((row, index) => {
      const { feet, color, growth, owner = NO_OWNER, isSelected } = row;
      let at = 4 * index * texture.image.width;
      floats.set([...feet, growth, ...color, owner, isSelected ? 1 : 0], at);
      at += 4 * HEAD_TEXELS;
      for (let joint = 0; joint < this.joints; joint++) {
        const { elements } = matrixOf(row, joint);
        for (let axis = 0; axis < 3; axis++, at += 4) {
          floats[at] = elements[axis];
          floats[at + 1] = elements[axis + 4];
          floats[at + 2] = elements[axis + 8];
          floats[at + 3] = elements[axis + 12] - feet.getComponent(axis);
        }
      }
    });
    texture.needsUpdate = true;
  }

  dispose(): void {
    this.uniform.value?.dispose();
  }

  private withRoomFor(count: number): DataTexture {
    const { uniform } = this;
    if (uniform.value && uniform.value.image.height >= count) return uniform.value;
    this.dispose();
    const [width, height] = [HEAD_TEXELS + JOINT_TEXELS * this.joints, 2 * count];
    uniform.value = new DataTexture(
      new Float32Array(4 * width * height),
      width,
      height,
      RGBAFormat,
      FloatType,
    );
    return uniform.value;
  }
}
