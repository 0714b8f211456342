import { type Matrix, determinant } from '../../geometry/matrix.ts';
import { reverseWinding, transformedCopies } from '../../geometry/soup-edits.ts';
import { enforceCoordinates, enforceLimit } from '../import-limits.ts';
import type { GeometryPart, ImportContext } from '../imported-geometry.ts';
import type { ReadGeometry } from '../importer.ts';
import { CompanionFiles } from '../reading/companion-files.ts';
import { remembered } from '../reading/remembered.ts';
import { Accessors } from './accessors.ts';
import { BufferViews } from './buffer-views.ts';
import { type GltfFile, openGltf } from './gltf-file.ts';
import { isInsideOutSolid } from './inside-out.ts';
import { Materials, placeUvs } from './materials.ts';
import { Primitives } from './primitives.ts';
import { type SceneNode, instanceCount, instanceMatrices, resolveNodes } from './scene.ts';
import type { GltfPrimitive } from './schema.ts';
import { SKIN_ATTRIBUTES, jointMatrices, posed } from './skinning.ts';

/** One primitive as one node draws it. */
interface Drawing {
  readonly owner: SceneNode;
  readonly name: string;
  readonly primitive: GltfPrimitive;
  /** The primitive's JSON path. */
  readonly place: string;
  readonly copies: number;
}

export async function readGltf(bytes: Uint8Array, context: ImportContext): Promise<ReadGeometry> {
  const files = new CompanionFiles(context);
  const reader = new GltfReader(openGltf(bytes, context.file), files, context.withAppearance);
  const parts: GeometryPart[] = [];
  for (const drawing of reader.listDrawings()) parts.push(await reader.partOf(drawing));
  return { parts, images: files.images, dependencies: files.dependencies };
}

class GltfReader {
  private readonly gltf: GltfFile;
  private readonly nodes: readonly SceneNode[];
  private readonly accessors: Accessors;
  private readonly primitives: Primitives;
  private readonly materials: Materials | undefined;
  private readonly skins = new Map<number, Promise<Matrix[]>>();
  private triangleCount = 0;

  constructor(gltf: GltfFile, files: CompanionFiles, withAppearance: boolean) {
    const views = new BufferViews(gltf, files);
    this.gltf = gltf;
    this.nodes = resolveNodes(gltf);
    this.accessors = new Accessors(gltf, views);
    this.primitives = new Primitives(gltf, views, this.accessors);
    this.materials = withAppearance ? new Materials(gltf, views, files) : undefined;
  }

  /** Counts as it goes, so that a small file that instances its way past the limits costs nothing. */
  listDrawings(): Drawing[] {
    const { gltf } = this;
    const drawings: Drawing[] = [];
    let primitiveCount = 0;
    let declaredTriangles = 0;
    for (const owner of this.nodes) {
      const { node } = owner;
      if (!owner.isShown || node.mesh === undefined) continue;
      const mesh = gltf.item('meshes', node.mesh, owner.place);
      const name = node.name || mesh.name || (owner.parents.at(-1) ?? '');
      const copies = instanceCount(gltf, owner);
      for (const [index, primitive] of mesh.primitives.entries()) {
        const place = `meshes[${node.mesh}].primitives[${index}]`;
        const triangles = copies * this.primitives.triangleCount(primitive, place);
        if (triangles > 0) drawings.push({ owner, name, primitive, place, copies });
        declaredTriangles += triangles;
      }
      primitiveCount += mesh.primitives.length;
      enforceLimit('triangles', declaredTriangles, gltf.file, owner.place);
      enforceLimit('parts', primitiveCount, gltf.file, owner.place);
    }
    return drawings;
  }

  async partOf({ owner, name, primitive, place, copies }: Drawing): Promise<GeometryPart> {
    const { gltf } = this;
    const look = await this.materials?.lookOf(primitive.material);
    const joints = await this.jointsOf(owner);
    const extras = [...(joints ? SKIN_ATTRIBUTES : []), ...(look?.uvSemantic ? [look.uvSemantic] : [])];
    const decoded = await this.primitives.read(primitive, extras, place);
    // Compressed data may hold more than was declared.
    this.triangleCount += (copies * decoded.indices.length) / 3;
    enforceLimit('triangles', this.triangleCount, gltf.file, owner.place);

    const skinned = joints && posed(decoded, joints);
    const soup =
      skinned ?? transformedCopies(decoded, copies, await instanceMatrices(gltf, this.accessors, owner));
    enforceCoordinates(soup.positions, gltf.file, `${place} in ${owner.place}`);

    const material =
      primitive.material === undefined ? undefined : gltf.json.materials.at(primitive.material);
    const isMirrored = !skinned && copies === 1 && determinant(owner.world) < 0;
    if (isMirrored && material?.doubleSided && isInsideOutSolid(soup)) reverseWinding(soup.indices);

    const uvs = look?.uvSemantic === undefined ? undefined : decoded.attributes.get(look.uvSemantic);
    return {
      ...soup,
      node: name,
      parents: owner.parents,
      material: material?.name ?? '',
      role: 'walkable',
      ...(look && { appearance: uvs ? look.appearance : { color: look.appearance.color } }),
      ...(uvs && { uvs: placeUvs(uvs, look?.uvTransform, skinned ? 1 : copies) }),
    };
  }

  private async jointsOf({ node: { skin }, place }: SceneNode): Promise<Matrix[] | undefined> {
    if (skin === undefined) return undefined;
    return remembered(this.skins, skin, () =>
      jointMatrices(this.gltf, this.accessors, this.nodes, skin, place),
    );
  }
}
