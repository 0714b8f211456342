import {
  type BufferGeometry,
  type InstancedBufferGeometry,
  type InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';
import type { SeeThrough } from '../../viewport/materials/shader-parts.ts';
import { instancedGeometry, type InstanceLayout } from '../../viewport/scene/instancing.ts';

export interface Draw {
  readonly shape: BufferGeometry;
  readonly layout: InstanceLayout;
  readonly material: Material | SeeThrough;
  readonly order: number;
}

/** One draw call a pass, on a buffer that grows by doubling. */
export class Batch {
  readonly meshes: Mesh[];
  private readonly draw: Draw;
  private geometry: InstancedBufferGeometry | undefined;
  private room = 0;

  constructor(draw: Draw) {
    const { material, order } = draw;
    this.draw = draw;
    const passes = 'hidden' in material ? [material.hidden, material.inView] : [material];
    this.meshes = passes.map((pass, index) =>
      Object.assign(new Mesh(undefined, pass), {
        renderOrder: order + index,
        frustumCulled: false,
        visible: false,
      }),
    );
  }

  fill(data: Float32Array): void {
    if (data.length > this.room) this.grow(2 * data.length);
    for (const mesh of this.meshes) mesh.visible = data.length > 0;
    if (!this.geometry) return;
    const buffer = (Object.values(this.geometry.attributes).at(-1) as InterleavedBufferAttribute).data;
    buffer.array.set(data);
    buffer.needsUpdate = true;
    this.geometry.instanceCount = data.length / buffer.stride;
  }

  dispose(): void {
    this.geometry?.dispose();
  }

  private grow(room: number): void {
    this.dispose();
    this.room = room;
    this.geometry = instancedGeometry(this.draw.shape, this.draw.layout, room) as InstancedBufferGeometry;
    for (const mesh of this.meshes) mesh.geometry = this.geometry;
  }
}
