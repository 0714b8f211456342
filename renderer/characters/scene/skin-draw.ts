import { type BufferGeometry, InstancedBufferGeometry, Mesh } from 'three';
import type { SeeThrough } from '../../viewport/materials/shader-parts.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { unbounded } from '../../viewport/scene/instancing.ts';

/** As for the mannequins: over the pins of the waypoints that they stand at. */
const DRAW_ORDER = ORDER.markers + 4;

/** One shape in one material, drawn for each row of a skin's texture. */
export class SkinDraw {
  readonly meshes: readonly Mesh[];
  private readonly geometry: InstancedBufferGeometry;
  private readonly materials: SeeThrough;

  constructor({ attributes, index }: BufferGeometry, materials: SeeThrough) {
    this.geometry = unbounded(Object.assign(new InstancedBufferGeometry(), { attributes, index }));
    this.materials = materials;
    this.meshes = [materials.hidden, materials.inView].map((material, pass) =>
      Object.assign(new Mesh(this.geometry, material), {
        renderOrder: DRAW_ORDER + pass,
        frustumCulled: false,
      }),
    );
  }

  show(count: number, seesThroughWalls: boolean): void {
    this.geometry.instanceCount = count;
    this.materials.hidden.visible = seesThroughWalls && count > 0;
    this.materials.inView.visible = count > 0;
  }

  dispose(): void {
    for (const resource of [this.geometry, this.materials.hidden, this.materials.inView]) resource.dispose();
  }
}
