// All the mannequins in three draw calls: the jointed ones behind walls and in view, and the plain ones.
import { DataTexture, FloatType, type Mesh, RGBAFormat } from 'three';
import type { Matrix } from '#shared/geometry/matrix.ts';
import { FEET, FOOT, MOTION } from '#shared/sim/motion/layout.ts';
import { Batch } from '../play/scene/batch.ts';
import { ORDER } from '../viewport/scene/Instances.tsx';
import { FloatWriter } from '../viewport/scene/instancing.ts';
import { type Sighting, sightingsOf, type Viewpoint } from '../viewport/scene/sightings.ts';
import type { Figure } from './figure.ts';
import type { Ground } from './ground.ts';
import { jointedMaterials, plainMaterial } from './materials.ts';
import { poseOf } from './pose.ts';
import { fallOf, flinchStrength, pushOf } from './reactions.ts';
import { jointedShape, plainShape } from './shapes.ts';
import { BONE_COUNT, HIP_X, SIDES } from './skeleton.ts';

const MOST_JOINTED = 96;
/** With more than that in view, those under this many pixels are plain. */
const LEAST_JOINTED_PX = 40;
const BONE_FLOATS = 12;
/** How much a hit whitens it. */
const FLASH = 0.45;
/** Over the pins of the waypoints that they stand at. */
const DRAW_ORDER = ORDER.markers + 4;
const LAYOUT = { aPlace: 4, aAhead: 2, aColor: 4 };

export class MannequinBatch {
  readonly meshes: readonly Mesh[];
  private readonly bones = new Float32Array(MOST_JOINTED * BONE_COUNT * BONE_FLOATS);
  private readonly texture = new DataTexture(this.bones, 3 * BONE_COUNT, MOST_JOINTED, RGBAFormat, FloatType);
  private readonly materials = jointedMaterials({ value: this.texture });
  private readonly jointed = new Batch({
    shape: jointedShape(),
    layout: LAYOUT,
    material: this.materials,
    order: DRAW_ORDER,
  });
  private readonly plain = new Batch({
    shape: plainShape(),
    layout: { ...LAYOUT, aLeftFoot: 3, aRightFoot: 3, aPosture: 4 },
    material: plainMaterial,
    order: DRAW_ORDER + 2,
  });

  constructor() {
    this.meshes = [...this.jointed.meshes, ...this.plain.meshes];
  }

  fill(figures: readonly Figure[], ground: Ground, viewpoint: Viewpoint): void {
    const seen = sightingsOf(figures, ({ root, look }) => [root, look.height], viewpoint);
    const close = new Set(seen.length > MOST_JOINTED ? nearestOf(seen) : seen);
    const [jointed, plain] = [new FloatWriter(), new FloatWriter()];
    [...close].forEach((sighting, row) => {
      writePlace(jointed, sighting);
      poseOf(sighting.figure, ground).forEach((bone, index) =>
        this.writeBone(row * BONE_COUNT + index, bone),
      );
    });
    for (const sighting of seen) {
      if (close.has(sighting)) continue;
      writePlace(plain, sighting);
      writePlainPose(plain, sighting.figure);
    }
    this.texture.needsUpdate = true;
    this.materials.hidden.visible = viewpoint.seesThroughWalls;
    this.jointed.fill(jointed.finish());
    this.plain.fill(plain.finish());
  }

  dispose(): void {
    const { jointed, plain, texture, materials } = this;
    for (const held of [jointed, plain, texture, materials.hidden, materials.inView]) held.dispose();
  }

  private writeBone(slot: number, { x, y, z, origin }: Matrix): void {
    for (let axis = 0, at = slot * BONE_FLOATS; axis < 3; axis++, at += 4) {
      this.bones[at] = x[axis];
      this.bones[at + 1] = y[axis];
      this.bones[at + 2] = z[axis];
      this.bones[at + 3] = origin[axis];
    }
  }
}

function nearestOf(seen: readonly Sighting<Figure>[]): Sighting<Figure>[] {
  const large = seen.filter(({ pixels }) => pixels >= LEAST_JOINTED_PX);
  return large.sort((first, second) => second.pixels - first.pixels).slice(0, MOST_JOINTED);
}

function writePlace(writer: FloatWriter, { figure, growth }: Sighting<Figure>): void {
  const flash = FLASH * flinchStrength(figure) ** 4;
  writer.addTriple(figure.root).add(figure.scale * growth);
  writer.add(figure.aheadX).add(figure.aheadZ);
  for (const channel of figure.look.color) writer.add(channel + (1 - channel) * flash);
  writer.add(fallOf(figure));
}

function writePlainPose(writer: FloatWriter, figure: Figure): void {
  const alive = 1 - fallOf(figure);
  FEET.forEach((foot, side) => {
    const height = figure.root[1] + figure.value(foot + FOOT.lift);
    const [x, y, z] = figure.placeOf(figure.value(foot + FOOT.x), height, figure.value(foot + FOOT.z));
    writer.add((x - SIDES[side] * HIP_X) * alive);
    writer.add(y * alive).add(z * alive);
  });
  const [pushX, , pushZ] = pushOf(figure);
  writer
    .add(figure.value(MOTION.crouch))
    .add(figure.look.weapon && alive === 1 ? figure.value(MOTION.aim) : -1);
  writer.add(pushX).add(pushZ);
}
