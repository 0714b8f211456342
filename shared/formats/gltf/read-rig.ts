import { InputError } from '../../base/input-error.ts';
import { formatCount } from '../../base/text.ts';
import { identifyFormat } from '../identify-format.ts';
import { enforceCoordinates, enforceLimit } from '../import-limits.ts';
import type { ImportContext } from '../imported-geometry.ts';
import { CompanionFiles } from '../reading/companion-files.ts';
import { remembered } from '../reading/remembered.ts';
import { Accessors } from './accessors.ts';
import { BufferViews } from './buffer-views.ts';
import { type GltfFile, openGltf } from './gltf-file.ts';
import { gltfImporter } from './importer.ts';
import { Materials, placeUvs } from './materials.ts';
import { Primitives } from './primitives.ts';
import { readClips } from './read-clips.ts';
import { distinctNames, type Rig, type RigJoint, type RigNode, type RigPart } from './rig.ts';
import { resolveNodes } from './scene.ts';
import type { GltfPrimitive } from './schema.ts';
import { SKIN_ATTRIBUTES } from './skinning.ts';

/** Each joint takes three texels in a row of a texture, and every WebGL 2 allows rows of 2,048. */
const MOST_JOINTS = 680;
const MOST_NODES = 4000;
const MOST_TRIANGLES = 1_000_000;

/** Reads a character. A file that is bad, or has nothing to animate, rejects with an `InputError`. */
export async function readRig(file: string, readFile: ImportContext['readFile']): Promise<Rig> {
  const bytes = await readFile(file);
  enforceLimit('bytes', bytes.length, file);
  const format = identifyFormat(bytes, file);
  if (format !== gltfImporter) {
    throw new InputError({ file, reason: `this is ${format.label}. Export a character as .glb or .gltf.` });
  }
  const files = new CompanionFiles({ file, readFile, withAppearance: true });
  const rig = await new RigReader(openGltf(bytes, file), files).read();
  return { ...rig, images: files.images, dependencies: files.dependencies };
}

class RigReader {
  private readonly gltf: GltfFile;
  private readonly accessors: Accessors;
  private readonly primitives: Primitives;
  private readonly materials: Materials;
  /** The rig's number for each of the file's nodes, in the rig's order. */
  private readonly nodeOf = new Map<number, number>();
  private readonly joints: RigJoint[] = [];
  private readonly skins = new Map<number, Promise<number[]>>();

  constructor(gltf: GltfFile, files: CompanionFiles) {
    const views = new BufferViews(gltf, files);
    this.gltf = gltf;
    this.accessors = new Accessors(gltf, views);
    this.primitives = new Primitives(gltf, views, this.accessors);
    this.materials = new Materials(gltf, views, files);
  }

  async read(): Promise<Omit<Rig, 'images' | 'dependencies'>> {
    const { gltf } = this;
    this.limit(gltf.json.nodes.length, MOST_NODES, 'nodes');
    const scene = resolveNodes(gltf);
    const nodes = this.orderNodes();
    const parts: RigPart[] = [];
    let triangles = 0;
    for (const [index, { node, place: owner, isShown }] of scene.entries()) {
      if (!isShown || node.mesh === undefined) continue;
      for (const [number, primitive] of gltf.item('meshes', node.mesh, owner).primitives.entries()) {
        const place = `meshes[${node.mesh}].primitives[${number}]`;
        const count = this.primitives.triangleCount(primitive, place);
        this.limit((triangles += count), MOST_TRIANGLES, 'triangles');
        if (count > 0) parts.push(await this.partOf(index, primitive, place));
      }
    }
    this.limit(this.joints.length, MOST_JOINTS, 'joints');
    if (parts.length === 0) this.refuse('it has no mesh to show.');
    const clips = await readClips(gltf, this.accessors, this.nodeOf);
    if (clips.length === 0) {
      this.refuse(
        parts.every((part) => part.isRigid)
          ? 'it is not rigged: it has no skin and no animation clips.'
          : 'it has a skin but no animation clips. Export it with its animations.',
      );
    }
    return { nodes, joints: this.joints, parts, clips };
  }

  private refuse(reason: string): never {
    throw new InputError({ file: this.gltf.file, reason });
  }

  private limit(count: number, most: number, things: string): void {
    if (count > most)
      this.refuse(`it has more than the ${formatCount(most)} ${things} that a character may have.`);
  }

  private orderNodes(): RigNode[] {
    const { nodes } = this.gltf.json;
    const names = distinctNames(nodes.map(({ name }, index) => name || `Node ${index + 1}`));
    const children = new Set(nodes.flatMap((node) => node.children));
    const due = [...nodes.keys()].filter((index) => !children.has(index)).map((index) => [index, -1]);
    const ordered: RigNode[] = [];
    for (let next = due.shift(); next; next = due.shift()) {
      const [index, parent] = next;
      const { matrix, translation, rotation, scale } = nodes[index];
      const number = ordered.push({ name: names[index], parent, matrix, translation, rotation, scale }) - 1;
      this.nodeOf.set(index, number);
      due.unshift(...nodes[index].children.map((child) => [child, number]));
    }
    return ordered;
  }

  private async jointsOfSkin(skin: number, referrer: string): Promise<number[]> {
    const { joints, inverseBindMatrices: accessor } = this.gltf.item('skins', skin, referrer);
    const place = `skins[${skin}]`;
    const inverses =
      accessor === undefined ? undefined : Array.from(await this.accessors.read(accessor, 'MAT4', place));
    if (inverses && inverses.length < 16 * joints.length) {
      this.gltf.refuse(place, 'it has fewer inverse bind matrices than joints');
    }
    if (inverses && !inverses.every(Number.isFinite)) {
      this.gltf.refuse(place, 'an inverse bind matrix holds a number that is not finite');
    }
    return joints.map((joint, index) => {
      this.gltf.item('nodes', joint, place);
      return this.jointOf(joint, inverses?.slice(16 * index, 16 * index + 16));
    });
  }

  /** Exporters often give each mesh a skin of its own, with the same joints. */
  private jointOf(fileNode: number, inverseBind?: number[]): number {
    const node = this.nodeOf.get(fileNode) ?? 0;
    const isSame = (joint: RigJoint): boolean =>
      joint.node === node && String(joint.inverseBind) === String(inverseBind);
    const known = this.joints.findIndex(isSame);
    return known >= 0 ? known : this.joints.push({ node, inverseBind }) - 1;
  }

  private async partOf(owner: number, primitive: GltfPrimitive, place: string): Promise<RigPart> {
    const { skin } = this.gltf.json.nodes[owner];
    const look = await this.materials.lookOf(primitive.material);
    const extras = ['NORMAL', ...SKIN_ATTRIBUTES, ...(look?.uvSemantic ? [look.uvSemantic] : [])];
    const { positions, indices, attributes } = await this.primitives.read(primitive, extras, place);
    enforceCoordinates(positions, this.gltf.file, place);
    const uvs = attributes.get(look?.uvSemantic ?? '');
    const part = {
      node: this.nodeOf.get(owner) ?? 0,
      positions,
      indices,
      normals: attributes.get('NORMAL'),
      uvs: uvs && placeUvs(uvs, look?.uvTransform, 1),
      appearance: look && (uvs ? look.appearance : { color: look.appearance.color }),
    };

    const [joints, weights] = SKIN_ATTRIBUTES.map((semantic) => attributes.get(semantic));
    if (skin === undefined || !joints || !weights) {
      const own = new Float32Array((4 * positions.length) / 3).fill(this.jointOf(owner));
      return { ...part, isRigid: true, joints: own, weights: own.map((_, slot) => (slot % 4 === 0 ? 1 : 0)) };
    }
    const ofSkin = await remembered(this.skins, skin, () => this.jointsOfSkin(skin, `nodes[${owner}]`));
    const renumber = (joint: number, slot: number): number =>
      ofSkin[joint] ??
      (weights[slot] > 0 ? this.gltf.refuse(place, `skins[${skin}] has no joint ${joint}`) : 0);
    return { ...part, isRigid: false, joints: joints.map(renumber), weights: normalised(weights) };
  }
}

/** A vertex with no weight at all follows its first joint. */
function normalised(stored: Float32Array): Float32Array {
  const weights = stored.map((weight) => (weight > 0 && weight < Infinity ? weight : 0));
  return weights.map((weight, slot) => {
    const first = slot - (slot % 4);
    const total = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
    return total > 0 ? weight / total : Number(slot === first);
  });
}
