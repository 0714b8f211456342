import { messageOf } from '../../base/input-error.ts';
import { isLfsPointer, LFS_POINTER } from '../../base/lfs-pointer.ts';
import { counted, formatCount } from '../../base/text.ts';
import { enforceLimit } from '../import-limits.ts';
import type { CompanionFiles } from '../reading/companion-files.ts';
import { decodeDataUri, isDataUri } from '../../base/data-uri.ts';
import { remembered } from '../reading/remembered.ts';
import type { GltfFile } from './gltf-file.ts';
import type { GltfByteRange } from './schema.ts';

/** Meshopt cannot shrink data by more than this. */
const BEST_COMPRESSION = 1024;

/** The bytes behind a glTF file, fetched and unpacked when first needed. */
export class BufferViews {
  private readonly gltf: GltfFile;
  private readonly files: CompanionFiles;
  private readonly buffers = new Map<number, Promise<Uint8Array>>();
  private readonly views = new Map<number, Promise<Uint8Array>>();
  private unpackedBytes = 0;

  constructor(gltf: GltfFile, files: CompanionFiles) {
    this.gltf = gltf;
    this.files = files;
  }

  /** The content of `bufferViews[index]`, which is referred to at `place`. */
  read(index: number, place: string): Promise<Uint8Array> {
    return remembered(this.views, index, () => this.unpack(index, place));
  }

  /** Call before allocating for a size that the file merely claims. */
  reserve(byteCount: number, place: string): void {
    this.unpackedBytes += byteCount;
    enforceLimit('bytes', this.unpackedBytes, this.gltf.file, place);
  }

  async readUri(uri: string): Promise<Uint8Array> {
    if (isDataUri(uri)) return decodeDataUri(uri);
    // Not every exporter encodes its paths, so "100%25.bin" may be meant as it stands.
    return (await this.files.read([percentDecoded(uri), uri])).bytes;
  }

  private async unpack(index: number, referrer: string): Promise<Uint8Array> {
    const view = this.gltf.item('bufferViews', index, referrer);
    const place = `bufferViews[${index}]`;
    const packed = view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression;
    if (!packed) return this.slice(view, place);

    const { count, byteStride, mode, filter } = packed;
    const source = await this.slice(packed, place);
    const hasValidStride =
      mode === 'ATTRIBUTES' ? byteStride % 4 === 0 && byteStride <= 256 : byteStride <= 4;
    // The decoder trusts its arguments.
    if (byteStride === 0 || !hasValidStride || count * byteStride > BEST_COMPRESSION * source.length) {
      const claim = `${counted(count, 'element')} of ${counted(byteStride, 'byte')}`;
      this.gltf.refuse(place, `the meshopt-compressed data is damaged: it cannot hold ${claim}`);
    }
    this.reserve(count * byteStride, place);
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    const target = new Uint8Array(count * byteStride);
    try {
      MeshoptDecoder.decodeGltfBuffer(target, count, byteStride, source, mode, filter);
    } catch (error) {
      this.gltf.refuse(place, `the meshopt-compressed data is damaged (${messageOf(error)})`);
    }
    return target;
  }

  private async slice({ buffer, byteOffset, byteLength }: GltfByteRange, place: string): Promise<Uint8Array> {
    const bytes = await remembered(this.buffers, buffer, () => this.loadBuffer(buffer, place));
    const end = byteOffset + byteLength;
    if (end <= bytes.length) return bytes.subarray(byteOffset, end);
    const { uri } = this.gltf.json.buffers[buffer];
    const name = uri === undefined || isDataUri(uri) ? `buffers[${buffer}]` : `"${uri}"`;
    const sizes = `it has ${counted(bytes.length, 'byte')} where ${formatCount(end)} are needed`;
    return this.gltf.refuse(place, `${name} is cut short: ${sizes}`);
  }

  private async loadBuffer(index: number, referrer: string): Promise<Uint8Array> {
    const { uri } = this.gltf.item('buffers', index, referrer);
    const place = `buffers[${index}]`;
    if (uri === undefined) return this.gltf.binary ?? this.gltf.refuse(place, 'it has no "uri" and no data');

    const name = isDataUri(uri) ? 'its embedded data' : `"${uri}"`;
    const bytes = await this.readUri(uri).catch((error: unknown) =>
      this.gltf.refuse(place, `${name} cannot be read: ${messageOf(error)}`),
    );
    if (isLfsPointer(bytes)) this.gltf.refuse(place, `${name} ${LFS_POINTER}`);
    return bytes;
  }
}

function percentDecoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
