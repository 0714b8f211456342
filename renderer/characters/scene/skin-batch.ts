import {
  BufferAttribute,
  type BufferGeometry,
  DataTexture,
  FloatType,
  Group,
  InstancedBufferGeometry,
  type IUniform,
  Matrix4,
  Mesh,
  RGBAFormat,
  type Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { RigPart } from '#shared/formats/gltf/rig.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { TexturedRig } from '../../models/model.worker.ts';
import type { SeeThrough } from '../../viewport/materials/shader-parts.ts';
import type { ViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { unbounded } from '../../viewport/scene/instancing.ts';
import { textureOf } from '../../viewport/scene/LevelGeometry.tsx';
import { bufferGeometryOf } from '../../workers/display-geometry.ts';
import { skinMatrix } from '../rig/body.ts';
import type { Character } from '../rig/character.ts';
import type { Pose } from '../rig/pose.ts';
import { HEAD_TEXELS, JOINT_TEXELS, skinMaterials } from './material.ts';

/** One character to draw. */
export interface Posed {
  readonly pose: Pose;
  readonly feet: Vector3;
  /** Its side's. */
  readonly color: Vec3;
  /** What it is drawn larger than life by. */
  readonly growth: number;
  /** Its object's place in the list of shown objects. */
  readonly owner?: number;
  readonly isSelected?: boolean;
}

/** As for the mannequins: over the pins of the waypoints that they stand at. */
const DRAW_ORDER = ORDER.markers + 4;
const NO_OWNER = -1;
const matrix = new Matrix4();

function shapeOf(part: RigPart): BufferGeometry {
  const { positions, normals, uvs = new Float32Array((2 * positions.length) / 3), joints, weights } = part;
  const shape = bufferGeometryOf(part);
  if (normals) shape.setAttribute('normal', new BufferAttribute(normals, 3));
  else shape.computeVertexNormals();
  return shape
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setAttribute('aJoints', new BufferAttribute(joints, 4))
    .setAttribute('aWeights', new BufferAttribute(weights, 4));
}

/** Any number of one character, skinned on the GPU in a draw call for each of its materials. */
export class SkinBatch {
  readonly group = new Group();
  private readonly rig: TexturedRig;
  private readonly rows: IUniform<DataTexture | null> = { value: null };
  private readonly draws: { geometry: InstancedBufferGeometry; materials: SeeThrough }[];
  private readonly textures: readonly ({ dispose(): void } | undefined)[];

  constructor(character: Character, view: ViewUniforms) {
    this.rig = character.body.rig as TexturedRig;
    const textures = this.rig.bitmaps.map((bitmap) => bitmap && textureOf(bitmap));
    const hidden = new Set(character.hiddenMeshes());
    const shown = this.rig.parts.filter(({ node }) => !hidden.has(this.rig.nodes[node].name));
    const lookOf = ({ appearance }: RigPart): string => JSON.stringify(appearance ?? null);
    this.textures = textures;
    this.draws = [...new Set(shown.map(lookOf))].map((look) => {
      const parts = shown.filter((part) => lookOf(part) === look);
      const { appearance } = parts[0];
      const { attributes, index } = mergeGeometries(parts.map(shapeOf));
      const geometry = unbounded(Object.assign(new InstancedBufferGeometry(), { attributes, index }));
      const materials = skinMaterials(view, this.rows, appearance, textures[appearance?.image ?? -1]);
      [materials.hidden, materials.inView].forEach((material, pass) => {
        this.group.add(
          Object.assign(new Mesh(geometry, material), {
            renderOrder: DRAW_ORDER + pass,
            frustumCulled: false,
          }),
        );
      });
      return { geometry, materials };
    });
    this.group.visible = false;
  }

  fill(all: readonly Posed[], seesThroughWalls = false): void {
    this.group.visible = all.length > 0;
    if (all.length === 0) return;
    const texture = this.withRoomFor(all.length);
    const floats = texture.image.data as Float32Array;
    all.forEach(({ pose, feet, color, growth, owner = NO_OWNER, isSelected }, row) => {
      let at = 4 * row * texture.image.width;
      floats.set([...feet, growth, ...color, owner, isSelected ? 1 : 0], at);
      at += 4 * HEAD_TEXELS;
      for (const joint of this.rig.joints) {
        const { elements } = skinMatrix(matrix, pose, joint);
        for (let axis = 0; axis < 3; axis++, at += 4) {
          floats[at] = elements[axis];
          floats[at + 1] = elements[axis + 4];
          floats[at + 2] = elements[axis + 8];
          floats[at + 3] = elements[axis + 12] - feet.getComponent(axis);
        }
      }
    });
    texture.needsUpdate = true;
    for (const { geometry, materials } of this.draws) {
      geometry.instanceCount = all.length;
      materials.hidden.visible = seesThroughWalls;
    }
  }

  dispose(): void {
    const ofDraws = this.draws.flatMap(({ geometry, materials }) => [
      geometry,
      materials.hidden,
      materials.inView,
    ]);
    for (const resource of [this.rows.value, ...this.textures, ...ofDraws]) resource?.dispose();
  }

  private withRoomFor(count: number): DataTexture {
    if (this.rows.value && this.rows.value.image.height >= count) return this.rows.value;
    this.rows.value?.dispose();
    const [width, height] = [HEAD_TEXELS + JOINT_TEXELS * this.rig.joints.length, 2 * count];
    this.rows.value = new DataTexture(
      new Float32Array(4 * width * height),
      width,
      height,
      RGBAFormat,
      FloatType,
    );
    return this.rows.value;
  }
}
