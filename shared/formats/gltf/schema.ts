// The part of glTF 2.0 that geometry depends on. The rest is dropped unread, so faults in it do no harm.
import { z } from 'zod';

// Otherwise zod tries `eval`, which the editor's content security policy reports.
z.config({ jitless: true });

const whole = z.int().min(0);
const name = z.string().catch('');
const vec3 = z.tuple([z.number(), z.number(), z.number()]);
const vec4 = z.tuple([z.number(), z.number(), z.number(), z.number()]);
const attributes = z.record(z.string(), whole);

function listOf<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).default(() => []);
}

const byteRange = z.object({ buffer: whole, byteOffset: whole.default(0), byteLength: whole });
const meshopt = byteRange.extend({
  byteStride: whole,
  count: whole,
  mode: z.enum(['ATTRIBUTES', 'TRIANGLES', 'INDICES']),
  filter: z.enum(['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL', 'COLOR']).optional(),
});
const bufferView = byteRange.extend({
  byteStride: whole.optional(),
  extensions: z
    .object({ EXT_meshopt_compression: meshopt.optional(), KHR_meshopt_compression: meshopt.optional() })
    .optional(),
});

const componentType = z.literal([5120, 5121, 5122, 5123, 5125, 5126]);
const viewOffset = z.object({ bufferView: whole, byteOffset: whole.default(0) });
const accessor = z.object({
  bufferView: whole.optional(),
  byteOffset: whole.default(0),
  componentType: whole,
  normalized: z.boolean().default(false),
  count: whole,
  type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  sparse: z
    .object({ count: whole, indices: viewOffset.extend({ componentType }), values: viewOffset })
    .optional(),
});

const primitive = z.object({
  attributes: attributes.default({}),
  indices: whole.optional(),
  material: whole.optional().catch(undefined),
  mode: whole.default(4),
  extensions: z
    .object({ KHR_draco_mesh_compression: z.object({ bufferView: whole, attributes }).optional() })
    .optional(),
});

const node = z.object({
  name,
  children: listOf(whole),
  mesh: whole.optional(),
  skin: whole.optional(),
  matrix: z.array(z.number()).length(16).optional(),
  translation: vec3.default([0, 0, 0]),
  rotation: vec4.default([0, 0, 0, 1]),
  scale: vec3.default([1, 1, 1]),
  extensions: z.object({ EXT_mesh_gpu_instancing: z.object({ attributes }).optional() }).optional(),
});

const uvTransform = z.object({
  offset: z.tuple([z.number(), z.number()]).default([0, 0]),
  scale: z.tuple([z.number(), z.number()]).default([1, 1]),
  rotation: z.number().default(0),
  texCoord: whole.optional(),
});
const textureUse = z.object({
  index: whole,
  texCoord: whole.default(0),
  extensions: z.object({ KHR_texture_transform: uvTransform.optional() }).optional(),
});
const material = z.object({
  name,
  doubleSided: z.boolean().catch(false),
  pbrMetallicRoughness: z
    .object({ baseColorFactor: vec4.optional(), baseColorTexture: textureUse.optional() })
    .optional()
    .catch(undefined),
});
const imageSource = z.object({ source: whole.optional() });
const texture = imageSource.extend({
  extensions: z
    .object({ EXT_texture_webp: imageSource.optional(), EXT_texture_avif: imageSource.optional() })
    .optional(),
});
const image = z.object({ uri: z.string().optional(), bufferView: whole.optional() });

export const gltfSchema = z.object({
  extensionsRequired: listOf(z.string()),
  buffers: listOf(z.object({ uri: z.string().optional() })),
  bufferViews: listOf(bufferView),
  accessors: listOf(accessor),
  meshes: listOf(z.object({ name, primitives: listOf(primitive) })),
  nodes: listOf(node),
  skins: listOf(z.object({ joints: listOf(whole), inverseBindMatrices: whole.optional() })),
  /** Checked only when a character is read. */
  animations: z.unknown().default([]),
  scenes: listOf(z.object({ nodes: listOf(whole) })),
  scene: whole.default(0),
  materials: listOf(material).catch([]),
  textures: listOf(texture.catch({})).catch([]),
  images: listOf(image.catch({})).catch([]),
});

export type Gltf = z.infer<typeof gltfSchema>;
export type GltfAccessor = z.infer<typeof accessor>;
export type GltfNode = z.infer<typeof node>;
export type GltfPrimitive = z.infer<typeof primitive>;
export type GltfUvTransform = z.infer<typeof uvTransform>;
export type GltfByteRange = z.infer<typeof byteRange>;
