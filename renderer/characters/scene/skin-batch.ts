import { BoxGeometry, BufferAttribute, type BufferGeometry, Group, Matrix4, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { memoize } from '#shared/base/memoize.ts';
import type { RigPart } from '#shared/formats/gltf/rig.ts';
import type { Appearance } from '#shared/formats/imported-geometry.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { WeaponLook } from '../../mannequin/weapon.ts';
import type { TexturedRig } from '../../models/model.worker.ts';
import type { ViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { textureOf } from '../../viewport/scene/LevelGeometry.tsx';
import { bufferGeometryOf } from '../../workers/display-geometry.ts';
import { gripOf } from '../motion/grip.ts';
import { skinMatrix } from '../rig/body.ts';
import type { Character } from '../rig/character.ts';
import type { Pose } from '../rig/pose.ts';
import { skinMaterials } from './material.ts';
import { SkinDraw } from './skin-draw.ts';
import { type RowHead, SkinRows } from './skin-rows.ts';

/** One character to draw. */
export interface Posed extends RowHead {
  readonly pose: Pose;
  readonly weapon?: WeaponLook;
}

const STEEL: Appearance = { color: [0.03, 0.03, 0.035] };
const matrix = new Matrix4();

const piecesOf = memoize(({ pieces }: WeaponLook) =>
  pieces.map(({ x, y, z, origin }) => new Matrix4().makeScale(x[0], y[1], z[2]).setPosition(...origin)),
);

/** Where it is drawn. Undefined unless the character holds its weapon. */
export function muzzleOfPosed(character: Character, { pose, weapon, feet, growth }: Posed): Vec3 | undefined {
  const grip = weapon && gripOf(character);
  if (!grip) return undefined;
  const muzzle = new Vector3(...weapon.muzzle)
    .applyMatrix4(grip.offset)
    .applyMatrix4(pose.matrices[grip.hand]);
  return feet.clone().lerp(muzzle, growth).toArray();
}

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

/** A piece of a weapon is a skin with one joint. */
function pieceShape(): BufferGeometry {
  const box = new BoxGeometry();
  const slots = 4 * box.getAttribute('position').count;
  return box
    .setAttribute('aJoints', new BufferAttribute(new Float32Array(slots), 4))
    .setAttribute('aWeights', new BufferAttribute(new Float32Array(slots).fill(1 / 4), 4));
}

/** Any number of one character, skinned on the GPU in a draw call for each of its materials and one for weapons. */
export class SkinBatch {
  readonly group = new Group();
  private readonly character: Character;
  private readonly rows: SkinRows;
  private readonly draws: readonly SkinDraw[];
  private readonly weaponRows = new SkinRows(1);
  private readonly weapons: SkinDraw;
  private readonly textures: readonly ({ dispose(): void } | undefined)[];

  constructor(character: Character, view: ViewUniforms) {
    const rig = character.body.rig as TexturedRig;
    const textures = rig.bitmaps.map((bitmap) => bitmap && textureOf(bitmap));
    const hidden = new Set(character.hiddenMeshes());
    const shown = rig.parts.filter(({ node }) => !hidden.has(rig.nodes[node].name));
    const lookOf = ({ appearance }: RigPart): string => JSON.stringify(appearance ?? null);
    this.character = character;
    this.rows = new SkinRows(rig.joints.length);
    this.textures = textures;
    this.draws = [...new Set(shown.map(lookOf))].map((look) => {
      const parts = shown.filter((part) => lookOf(part) === look);
      const { appearance } = parts[0];
      const materials = skinMaterials(view, this.rows.uniform, appearance, textures[appearance?.image ?? -1]);
      return new SkinDraw(mergeGeometries(parts.map(shapeOf)), materials);
    });
    this.weapons = new SkinDraw(pieceShape(), skinMaterials(view, this.weaponRows.uniform, STEEL));
    this.group.add(...[...this.draws, this.weapons].flatMap(({ meshes }) => meshes));
    this.group.visible = false;
  }

  fill(all: readonly Posed[], seesThroughWalls = false): void {
    this.group.visible = all.length > 0;
    if (all.length === 0) return;
    const { joints } = this.character.body.rig;
    this.rows.fill(all, ({ pose }, joint) => skinMatrix(matrix, pose, joints[joint]));
    for (const draw of this.draws) draw.show(all.length, seesThroughWalls);
    this.weapons.show(this.fillWeapons(all), seesThroughWalls);
  }

  dispose(): void {
    const resources = [this.rows, this.weaponRows, this.weapons, ...this.textures, ...this.draws];
    for (const resource of resources) resource?.dispose();
  }

  /** Gives the number of their pieces. */
  private fillWeapons(all: readonly Posed[]): number {
    const grip = all.some(({ weapon }) => weapon) && gripOf(this.character);
    if (!grip) return 0;
    const rows = all.flatMap((posed) =>
      posed.weapon ? piecesOf(posed.weapon).map((piece) => ({ ...posed, piece })) : [],
    );
    this.weaponRows.fill(rows, ({ pose, piece }) =>
      matrix.multiplyMatrices(pose.matrices[grip.hand], grip.offset).multiply(piece),
    );
    return rows.length;
  }
}
