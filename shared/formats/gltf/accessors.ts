// glTF Transform unpacks the numbers. It trusts its input and reads a whole file at once, so it is handed
// one checked accessor or primitive at a time: a fault then has a place, and unused data is never touched.
import { Accessor, type GLTF, MathUtils, WebIO } from '@gltf-transform/core';
import { counted, formatCount } from '../../base/text.ts';
import { remembered } from '../reading/remembered.ts';
import type { BufferViews } from './buffer-views.ts';
import type { GltfFile } from './gltf-file.ts';
import type { GltfAccessor } from './schema.ts';

export type AccessorType = GltfAccessor['type'];

const COMPONENT_BYTES = new Map([
  [5120, 1],
  [5121, 1],
  [5122, 2],
  [5123, 2],
  [5125, 4],
  [5126, 4],
]);

/** Bytes for glTF Transform to see as one buffer view. */
export interface ViewData {
  readonly bytes: Uint8Array;
  readonly byteStride?: number;
}

export class Accessors {
  private readonly gltf: GltfFile;
  private readonly views: BufferViews;
  private readonly io = new WebIO();
  private readonly decoded = new Map<number, Promise<ArrayLike<number>>>();

  constructor(gltf: GltfFile, views: BufferViews) {
    this.gltf = gltf;
    this.views = views;
  }

  /** The numbers of `accessors[index]`, which is referred to at `place`. */
  read(index: number, type: AccessorType, place: string): Promise<ArrayLike<number>> {
    const accessor = this.definition(index, type, place);
    return remembered(this.decoded, index, () => this.decode(accessor, `accessors[${index}]`));
  }

  definition(index: number, type: AccessorType, place: string): GltfAccessor {
    const accessor = this.gltf.item('accessors', index, place);
    if (accessor.type !== type) {
      this.gltf.refuse(place, `accessors[${index}] holds ${accessor.type} where ${type} is needed`);
    }
    if (!COMPONENT_BYTES.has(accessor.componentType)) {
      this.gltf.refuse(`accessors[${index}]`, `${accessor.componentType} is not a component type`);
    }
    return accessor;
  }

  private async decode(accessor: GltfAccessor, place: string): Promise<ArrayLike<number>> {
    const { bufferView, sparse } = accessor;
    const views: ViewData[] = [];
    const alone = { ...accessor };
    if (bufferView !== undefined) {
      alone.bufferView = views.push(await this.checkedView({ ...accessor, bufferView }, place)) - 1;
    }
    if (sparse) {
      const { count, indices, values } = sparse;
      const first = views.length;
      views.push(await this.checkedView({ ...indices, count, type: 'SCALAR' }, place));
      views.push(await this.checkedView({ ...accessor, ...values, count }, place));
      alone.sparse = {
        count,
        indices: { ...indices, bufferView: first },
        values: { ...values, bufferView: first + 1 },
      };
    }
    this.views.reserve(accessor.count * elementBytes(accessor), place);
    const document = await this.io.readJSON(documentOf(views, { accessors: [alone as GLTF.IAccessor] }));
    return numbersOf(document.getRoot().listAccessors()[0]);
  }

  private async checkedView(
    range: Pick<GltfAccessor, 'byteOffset' | 'componentType' | 'count' | 'type'> & { bufferView: number },
    place: string,
  ): Promise<ViewData> {
    const bytes = await this.views.read(range.bufferView, place);
    const size = elementBytes(range);
    const byteStride = this.gltf.json.bufferViews[range.bufferView].byteStride || size;
    const end = range.byteOffset + byteStride * (range.count - 1) + size;
    if (end > bytes.length) {
      const available = `bufferViews[${range.bufferView}] has ${formatCount(bytes.length)}`;
      this.gltf.refuse(place, `it needs ${counted(end, 'byte')}, but ${available}`);
    }
    return { bytes, byteStride };
  }
}

/** A small glTF file in memory, whose buffer views are `views`. */
export function documentOf(
  views: readonly ViewData[],
  content: Partial<GLTF.IGLTF>,
): Parameters<WebIO['readJSON']>[0] {
  const json: GLTF.IGLTF = {
    asset: { version: '2.0' },
    buffers: views.map(({ bytes }, index) => ({ uri: String(index), byteLength: bytes.length })),
    bufferViews: views.map(({ bytes, byteStride }, buffer) => ({
      buffer,
      byteLength: bytes.length,
      byteStride,
    })),
    ...content,
  };
  const resources = views.map(({ bytes }, index) => [index, bytes as Uint8Array<ArrayBuffer>] as const);
  return { json, resources: Object.fromEntries(resources) };
}

/** Quantized values come back as the fractions that they stand for. */
export function numbersOf(accessor: Accessor): ArrayLike<number> {
  const values: ArrayLike<number> = accessor.getArray() ?? [];
  const componentType = accessor.getComponentType();
  const canBeNormalized = accessor.getComponentSize() < 4;
  if (!accessor.getNormalized() || !canBeNormalized) return values;
  return Float32Array.from(values, (value) => MathUtils.decodeNormalizedInt(value, componentType));
}

function elementBytes({ type, componentType }: Pick<GltfAccessor, 'type' | 'componentType'>): number {
  return Accessor.getElementSize(type) * (COMPONENT_BYTES.get(componentType) ?? 0);
}
