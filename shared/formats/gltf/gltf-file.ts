import { visit } from 'jsonc-parser';
import { z } from 'zod';
import { InputError } from '../../base/input-error.ts';
import { decodeText, formatCount, lineAt } from '../../base/text.ts';
import { placeOfByte, requireBytes, viewOf } from '../reading/byte-faults.ts';
import { type Gltf, gltfSchema } from './schema.ts';

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

const GEOMETRY_EXTENSIONS = new Set([
  'EXT_mesh_gpu_instancing',
  'EXT_meshopt_compression',
  'KHR_draco_mesh_compression',
  'KHR_mesh_quantization',
  'KHR_meshopt_compression',
]);
/** A viewer may be required to know these, but they leave the shape as it is. */
const LOOKS_ONLY = /_(materials?|textures?|lights|techniques?|animation|audio|xmp|visibility)(_|$)/i;

type ListName = { [Key in keyof Gltf]: Gltf[Key] extends object[] ? Key : never }[keyof Gltf];

/** A glTF file's checked JSON. Places in it are written as JSON paths, such as `meshes[3]`. */
export class GltfFile {
  readonly file: string;
  readonly json: Gltf;
  /** A GLB's own buffer. */
  readonly binary: Uint8Array | undefined;

  constructor(file: string, json: Gltf, binary: Uint8Array | undefined) {
    this.file = file;
    this.json = json;
    this.binary = binary;
  }

  /** Follows a reference made at `place`. */
  item<Name extends ListName>(list: Name, index: number, place: string): Gltf[Name][number] {
    const items: readonly Gltf[Name][number][] = this.json[list];
    const fault = `it refers to ${list}[${index}], but that list holds ${formatCount(items.length)}`;
    return items[index] ?? this.refuse(place, fault);
  }

  refuse(place: string, reason: string): never {
    throw new InputError({ file: this.file, place, reason });
  }
}

export function openGltf(bytes: Uint8Array, file: string): GltfFile {
  const isGlb = bytes.length >= 4 && viewOf(bytes).getUint32(0, true) === GLB_MAGIC;
  const { text, binary } = isGlb ? splitGlb(bytes, file) : { text: bytes, binary: undefined };
  const raw = parseJson(text, file);

  const version = (raw as { asset?: { version?: unknown } } | null)?.asset?.version;
  if (typeof version !== 'string' && typeof version !== 'number') {
    throw new InputError({ file, reason: 'this JSON is not glTF: it has no "asset" with a "version".' });
  }
  if (Number.parseInt(String(version)) !== 2) refuseVersion(version, file);

  const parsed = gltfSchema.safeParse(raw);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new InputError({ file, place: z.core.toDotPath(path), reason: message });
  }

  const unknown = parsed.data.extensionsRequired.find(
    (name) => !GEOMETRY_EXTENSIONS.has(name) && !LOOKS_ONLY.test(name),
  );
  if (unknown !== undefined) {
    const reason = `Navwright cannot read the extension ${unknown}. Export the file without it.`;
    throw new InputError({ file, place: 'extensionsRequired', reason });
  }
  return new GltfFile(file, parsed.data, binary);
}

function splitGlb(bytes: Uint8Array, file: string): { text: Uint8Array; binary: Uint8Array | undefined } {
  const view = viewOf(bytes);
  requireBytes(bytes, HEADER_BYTES, 'a GLB header', file);
  if (view.getUint32(4, true) !== 2) refuseVersion(view.getUint32(4, true), file);
  const length = view.getUint32(8, true);
  requireBytes(bytes, length, 'its header', file);

  let text: Uint8Array | undefined;
  let binary: Uint8Array | undefined;
  for (let offset = HEADER_BYTES; offset + CHUNK_HEADER_BYTES <= length;) {
    const start = offset + CHUNK_HEADER_BYTES;
    const end = start + view.getUint32(offset, true);
    const type = view.getUint32(offset + 4, true);
    requireBytes(bytes, end, 'a chunk', file);
    if (type === JSON_CHUNK) text ??= bytes.subarray(start, end);
    if (type === BINARY_CHUNK) binary ??= bytes.subarray(start, end);
    offset = end;
  }
  if (text) return { text, binary };
  throw new InputError({ file, place: placeOfByte(HEADER_BYTES), reason: 'the GLB has no JSON chunk.' });
}

function parseJson(bytes: Uint8Array, file: string): unknown {
  // Some exporters pad the chunk with zeros rather than spaces.
  const text = decodeText(bytes).replaceAll('\0', '').trimEnd();
  if (!/^\s*[{[]/.test(text)) {
    throw new InputError({ file, place: placeOfByte(0), reason: 'it starts as neither GLB nor JSON.' });
  }
  try {
    return JSON.parse(text);
  } catch {
    const offset = offsetOfSyntaxError(text);
    const isCutShort = offset >= text.length || !text.endsWith('}');
    const found = JSON.stringify(text.slice(offset, offset + 20));
    const reason = isCutShort ? 'the JSON is cut short.' : `the JSON is malformed at ${found}.`;
    throw new InputError({ file, place: `line ${formatCount(lineAt(text, offset))}`, reason });
  }
}

/** `JSON.parse` words its errors differently in every engine, and often gives no place. */
function offsetOfSyntaxError(text: string): number {
  let first: number | undefined;
  try {
    visit(text, { onError: (_code, offset) => void (first ??= offset) }, { disallowComments: true });
  } catch (error) {
    // Brackets nested past the depth of the stack.
    if (!(error instanceof RangeError)) throw error;
  }
  return first ?? text.length;
}

function refuseVersion(version: string | number, file: string): never {
  throw new InputError({ file, reason: `this is glTF ${version}. Export it as glTF 2.0.` });
}
