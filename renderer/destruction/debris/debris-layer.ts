// Draws the pieces: one instance for each break and one draw call for each set of pieces, posed by a texture.
import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DoubleSide,
  FloatType,
  Group,
  RGBAFormat,
  type ShaderMaterial,
} from 'three';
import { subtract, pointAt } from '#shared/geometry/vec3.ts';
import { Batch } from '../../play/scene/batch.ts';
import { rgbOf } from '../../viewport/colors.ts';
import { viewMaterial } from '../../viewport/materials/shader-parts.ts';
import type { ViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { FloatWriter } from '../../viewport/scene/instancing.ts';
import type { Show } from '../effects/show.ts';
import { PROP_SHADING } from '../models/material.ts';
import { POSE_FLOATS, samplePoses } from './flight.ts';
import { flightOf } from './flights.ts';
import type { Piece } from './piece.ts';

/** Past this much weight, the oldest debris is cleared away. */
const MOST_SHOWN = 2048;
const TEXTURE_SIDE = 64;
const LAYOUT = { aOrigin: 3, aSize: 3, aColor: 3, aFirstPose: 1 };

const vertexShader = /* glsl */ `
  attribute vec4 aTint;
  attribute float aPiece;
  attribute vec3 aOrigin;
  attribute vec3 aSize;
  attribute vec3 aColor;
  attribute float aFirstPose;
  uniform highp sampler2D uPoses;
  varying vec3 vWorld;
  varying vec3 vView;
  varying vec3 vColor;
  void main() {
    int texel = 2 * int(aFirstPose + aPiece + 0.5);
    ivec2 at = ivec2(texel % ${TEXTURE_SIDE}, texel / ${TEXTURE_SIDE});
    vec4 place = texelFetch(uPoses, at, 0);
    vec4 turn = normalize(texelFetch(uPoses, at + ivec2(1, 0), 0));
    vec3 point = position * aSize * place.w;
    vWorld = aOrigin + place.xyz + point + 2.0 * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point);
    vView = toView(vWorld);
    vColor = aTint.rgb * mix(aColor, vec3(1.0), aTint.a);
    gl_Position = projectionMatrix * vec4(vView, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  ${PROP_SHADING}
  void main() {
    drawProp(vColor);
  }
`;

function shapeOf(pieces: readonly Piece[]): BufferGeometry {
  const [offsets, tints, owners] = [new FloatWriter(), new FloatWriter(), new FloatWriter()];
  pieces.forEach((piece, index) => {
    for (let corner = 0; corner < piece.positions.length / 3; corner++) {
      offsets.addTriple(subtract(pointAt(piece.positions, corner), piece.centre));
      owners.add(index);
    }
    for (const part of piece.tints) tints.add(part);
  });
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(offsets.finish(), 3))
    .setAttribute('aTint', new BufferAttribute(tints.finish(), 4))
    .setAttribute('aPiece', new BufferAttribute(owners.finish(), 1));
}

export class DebrisLayer {
  readonly group = new Group();
  readonly #poses = new Float32Array(MOST_SHOWN * POSE_FLOATS);
  readonly #texture = new DataTexture(this.#poses, TEXTURE_SIDE, TEXTURE_SIDE, RGBAFormat, FloatType);
  readonly #batches = new Map<readonly Piece[], Batch>();
  readonly #material: ShaderMaterial;

  constructor(view: ViewUniforms) {
    const uniforms = { ...view, uPoses: { value: this.#texture } };
    this.#material = viewMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide });
  }

  draw(show: Show): void {
    const instances = this.#pose(show);
    for (const [pieces, batch] of this.#batches) {
      if (instances.has(pieces)) continue;
      this.group.remove(...batch.meshes);
      batch.dispose();
      this.#batches.delete(pieces);
    }
    for (const [pieces, writer] of instances) this.#batchOf(pieces).fill(writer.finish());
    if (instances.size > 0) this.#texture.needsUpdate = true;
  }

  dispose(): void {
    for (const resource of [...this.#batches.values(), this.#texture, this.#material]) resource.dispose();
  }

  /** Fills the texture, and gives the instances of each set of pieces. */
  #pose({ story, time, until }: Show): Map<readonly Piece[], FloatWriter> {
    const instances = new Map<readonly Piece[], FloatWriter>();
    let [posed, weight] = [0, 0];
    for (const broken of story.breaks.toReversed()) {
      const { pieces, values } = broken;
      if (broken.time >= until || pieces.length === 0) continue;
      weight += broken.weight;
      if (weight > MOST_SHOWN) break;
      const age = Math.max(0, time - broken.time);
      samplePoses(flightOf(broken, story.ground), pieces.length, age, this.#poses, posed * POSE_FLOATS);
      const writer = instances.get(pieces) ?? new FloatWriter();
      instances.set(pieces, writer);
      writer.addTriple(values.position).addTriple(values.size).addTriple(rgbOf(values.color)).add(posed);
      posed += pieces.length;
    }
    return instances;
  }

  #batchOf(pieces: readonly Piece[]): Batch {
    const known = this.#batches.get(pieces);
    if (known) return known;
    const batch = new Batch({
      shape: shapeOf(pieces),
      layout: LAYOUT,
      material: this.#material,
      order: ORDER.solid,
    });
    this.#batches.set(pieces, batch);
    this.group.add(...batch.meshes);
    return batch;
  }
}
