import type { Appearance } from '../imported-geometry.ts';
import type { CompanionFiles } from '../reading/companion-files.ts';
import { remembered } from '../reading/remembered.ts';
import type { BufferViews } from './buffer-views.ts';
import type { GltfFile } from './gltf-file.ts';
import type { GltfUvTransform } from './schema.ts';

export interface MaterialLook {
  readonly appearance: Appearance;
  /** The attribute that its texture is mapped by, if it has one. */
  readonly uvSemantic?: string;
  readonly uvTransform?: GltfUvTransform;
}

/** Base colours and their textures. A texture that cannot be read is left out. */
export class Materials {
  private readonly gltf: GltfFile;
  private readonly views: BufferViews;
  private readonly files: CompanionFiles;
  private readonly images = new Map<number, Promise<number | undefined>>();

  constructor(gltf: GltfFile, views: BufferViews, files: CompanionFiles) {
    this.gltf = gltf;
    this.views = views;
    this.files = files;
  }

  async lookOf(index: number | undefined): Promise<MaterialLook | undefined> {
    const { materials, textures } = this.gltf.json;
    const material = index === undefined ? undefined : materials.at(index);
    if (!material) return undefined;
    const { baseColorFactor, baseColorTexture: use } = material.pbrMetallicRoughness ?? {};
    const [red, green, blue] = baseColorFactor ?? [1, 1, 1];
    const color = [red, green, blue] as const;

    const texture = use && textures.at(use.index);
    const modern = texture?.extensions?.EXT_texture_webp ?? texture?.extensions?.EXT_texture_avif;
    const source = texture?.source ?? modern?.source;
    if (!use || source === undefined) return { appearance: { color } };
    const image = await remembered(this.images, source, () => this.readImage(source));
    if (image === undefined) return { appearance: { color } };

    const uvTransform = use.extensions?.KHR_texture_transform;
    const uvSemantic = `TEXCOORD_${uvTransform?.texCoord ?? use.texCoord}`;
    return { appearance: { color, image }, uvSemantic, uvTransform };
  }

  private async readImage(index: number): Promise<number | undefined> {
    const { uri, bufferView } = this.gltf.json.images.at(index) ?? {};
    let reading: Promise<Uint8Array> | undefined;
    if (uri !== undefined) reading = this.views.readUri(uri);
    if (bufferView !== undefined) reading = this.views.read(bufferView, `images[${index}]`);
    const bytes = await reading?.catch(() => undefined);
    // A copy, or sending the image to another thread would send the whole file with it.
    return bytes && this.files.addImage(new Uint8Array(bytes));
  }
}

/** The texture coordinates of `copies` instances, with the material's transform applied. */
export function placeUvs(
  uvs: Float32Array,
  transform: GltfUvTransform | undefined,
  copies: number,
): Float32Array {
  const { offset = [0, 0], scale = [1, 1], rotation = 0 } = transform ?? {};
  const sin = Math.sin(rotation);
  const cos = Math.cos(rotation);
  const placed = new Float32Array(uvs.length * copies);
  for (let start = 0; start < placed.length; start += 2) {
    const u = (uvs[start % uvs.length] || 0) * scale[0];
    const v = (uvs[(start + 1) % uvs.length] || 0) * scale[1];
    placed[start] = offset[0] + cos * u + sin * v;
    placed[start + 1] = offset[1] - sin * u + cos * v;
  }
  return placed;
}
