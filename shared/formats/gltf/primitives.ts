import { counted, formatCount } from '../../base/text.ts';
import { gather } from '../../geometry/soup-edits.ts';
import { NumberList } from '../reading/number-list.ts';
import { remembered } from '../reading/remembered.ts';
import type { AccessorType, Accessors } from './accessors.ts';
import type { BufferViews } from './buffer-views.ts';
import type { GltfFile } from './gltf-file.ts';
import type { GltfPrimitive } from './schema.ts';

const TRIANGLES = 4;
const STRIP = 5;
const FAN = 6;

const ATTRIBUTE_TYPES: Readonly<Record<string, { type: AccessorType; width: number }>> = {
  POSITION: { type: 'VEC3', width: 3 },
  NORMAL: { type: 'VEC3', width: 3 },
  TEXCOORD: { type: 'VEC2', width: 2 },
  JOINTS: { type: 'VEC4', width: 4 },
  WEIGHTS: { type: 'VEC4', width: 4 },
};

/** A primitive's triangles in its mesh's space, with only the vertices that they use. */
export interface DecodedPrimitive {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
  /** Those of the attributes asked for that the primitive has, by semantic. */
  readonly attributes: ReadonlyMap<string, Float32Array>;
}

export class Primitives {
  private readonly gltf: GltfFile;
  private readonly views: BufferViews;
  private readonly accessors: Accessors;
  private readonly decoded = new Map<string, Promise<DecodedPrimitive>>();
  /** Each vertex's number in the primitive being compacted, plus one. All zero in between. */
  private numbering = new Uint32Array(0);

  constructor(gltf: GltfFile, views: BufferViews, accessors: Accessors) {
    this.gltf = gltf;
    this.views = views;
    this.accessors = accessors;
  }

  /** As the file declares it, without decoding anything. Zero for points and lines. */
  triangleCount({ attributes, indices, mode }: GltfPrimitive, place: string): number {
    if (!('POSITION' in attributes) || mode < TRIANGLES || mode > FAN) return 0;
    const { count } = this.gltf.item('accessors', indices ?? attributes.POSITION, place);
    return triangleCountOf(count, mode);
  }

  read(primitive: GltfPrimitive, extras: readonly string[], place: string): Promise<DecodedPrimitive> {
    const semantics = ['POSITION', ...extras.filter((semantic) => semantic in primitive.attributes)];
    return remembered(this.decoded, `${place} ${semantics.join()}`, async () => {
      const packed = await this.unpackDraco(primitive, semantics, place);
      const arrays = new Map<string, ArrayLike<number>>();
      for (const semantic of semantics) {
        const index = primitive.attributes[semantic];
        const values =
          packed?.get(semantic) ?? (await this.accessors.read(index, typeOf(semantic).type, place));
        arrays.set(semantic, values);
      }
      const vertexCount = Math.floor((arrays.get('POSITION')?.length ?? 0) / 3);
      const indices = packed?.get('indices');
      const triangles = indices
        ? Uint32Array.from(indices)
        : await this.triangles(primitive, vertexCount, place);
      return this.compact(triangles, vertexCount, arrays, place);
    });
  }

  private async triangles(
    primitive: GltfPrimitive,
    vertexCount: number,
    place: string,
  ): Promise<Uint32Array> {
    const { indices, mode } = primitive;
    const order = indices === undefined ? undefined : await this.accessors.read(indices, 'SCALAR', place);
    const triangles = new Uint32Array(3 * triangleCountOf(order?.length ?? vertexCount, mode));
    for (let index = 0; index < triangles.length; index++) {
      const step = mode === TRIANGLES ? index : stepOfCorner(mode, Math.floor(index / 3), index % 3);
      triangles[index] = order ? order[step] : step;
    }
    return triangles;
  }

  private async unpackDraco(
    primitive: GltfPrimitive,
    semantics: readonly string[],
    place: string,
  ): Promise<Map<string, ArrayLike<number>> | undefined> {
    const draco = primitive.extensions?.KHR_draco_mesh_compression;
    if (!draco) return undefined;
    const attributes = semantics
      .filter((semantic) => semantic in draco.attributes)
      .map((semantic) => ({
        semantic,
        id: draco.attributes[semantic],
        accessor: this.accessors.definition(primitive.attributes[semantic], typeOf(semantic).type, place),
      }));
    const bytes = await this.views.read(draco.bufferView, place);
    const { decodeDraco } = await import('./draco.ts');
    const arrays = await decodeDraco(bytes, attributes);
    if (!arrays) this.gltf.refuse(place, 'its Draco-compressed data is damaged');
    for (const values of arrays.values()) this.views.reserve(4 * values.length, place);
    return arrays;
  }

  /** Primitives often share one large vertex buffer, of which each uses a little. */
  private compact(
    indices: Uint32Array,
    vertexCount: number,
    arrays: ReadonlyMap<string, ArrayLike<number>>,
    place: string,
  ): DecodedPrimitive {
    if (this.numbering.length < vertexCount) this.numbering = new Uint32Array(vertexCount);
    const { numbering } = this;
    const used = new NumberList(Uint32Array);
    for (let index = 0; index < indices.length; index++) {
      const vertex = indices[index];
      if (vertex >= vertexCount) {
        const available = counted(vertexCount, 'vertex', 'vertices');
        this.gltf.refuse(place, `a triangle uses vertex ${formatCount(vertex)}, but there are ${available}`);
      }
      if (numbering[vertex] === 0) {
        used.push(vertex);
        numbering[vertex] = used.length;
      }
      indices[index] = numbering[vertex] - 1;
    }
    for (const vertex of used.view()) numbering[vertex] = 0;

    const attributes = new Map<string, Float32Array>();
    for (const [semantic, values] of arrays) {
      attributes.set(semantic, gather(values, typeOf(semantic).width, used.view()));
    }
    return { positions: attributes.get('POSITION') ?? new Float32Array(0), indices, attributes };
  }
}

function typeOf(semantic: string): { type: AccessorType; width: number } {
  return ATTRIBUTE_TYPES[semantic.split('_')[0]];
}

function triangleCountOf(stepCount: number, mode: number): number {
  return mode === TRIANGLES ? Math.floor(stepCount / 3) : Math.max(0, stepCount - 2);
}

/** Where along a strip or fan a triangle's corner is. Every other triangle of a strip runs backward. */
function stepOfCorner(mode: number, triangle: number, corner: number): number {
  if (mode !== STRIP) return corner === 0 ? 0 : triangle + corner;
  return triangle + (triangle % 2 === 1 && corner > 0 ? 3 - corner : corner);
}
