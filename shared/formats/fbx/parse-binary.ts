import { unzlibSync } from 'fflate';
import { InputError } from '../../base/input-error.ts';
import { enforceLimit } from '../import-limits.ts';
import { placeOfByte, requireBytes, viewOf } from '../reading/byte-faults.ts';
import type { FbxRecord, FbxValue } from './records.ts';

const VERSION_OFFSET = 23;
const FIRST_WIDE_VERSION = 7500;
/** Deflate cannot shrink data by more than this. */
const BEST_COMPRESSION = 1032;

const ARRAY_TYPES = new Map<
  string,
  { new (buffer: ArrayBuffer): ArrayLike<number>; BYTES_PER_ELEMENT: number }
>([
  ['f', Float32Array],
  ['d', Float64Array],
  ['i', Int32Array],
]);
/** Arrays of 64-bit integers and of flags, which geometry never needs. */
const OTHER_ARRAYS = new Set(['l', 'b', 'c']);

export function parseBinaryFbx(bytes: Uint8Array, file: string): FbxRecord {
  return new BinaryParser(bytes, file).parse();
}

class BinaryParser {
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly file: string;
  private readonly decoder = new TextDecoder();
  private offset = VERSION_OFFSET;
  private isWide = false;
  private unpackedBytes = 0;

  constructor(bytes: Uint8Array, file: string) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.file = file;
  }

  parse(): FbxRecord {
    this.isWide = this.uint32() >= FIRST_WIDE_VERSION;
    if (this.bytes[VERSION_OFFSET - 1] !== 0) {
      this.refuse(VERSION_OFFSET - 1, 'the header is damaged, as when a binary file is saved as text');
    }
    return { name: '', values: [], children: this.readRecords(Infinity, 0) };
  }

  /** Up to `end`, or to the empty record that closes a list. */
  private readRecords(end: number, depth: number): FbxRecord[] {
    enforceLimit('levels of nesting', depth, this.file);
    const records: FbxRecord[] = [];
    while (this.offset < end) {
      const record = this.readRecord(depth);
      if (!record) break;
      records.push(record);
    }
    return records;
  }

  private readRecord(depth: number): FbxRecord | undefined {
    const start = this.offset;
    const end = this.size();
    const valueCount = this.size();
    this.size();
    const name = this.decoder.decode(this.slice(this.view.getUint8(this.take(1))));
    if (end === 0) return undefined;
    requireBytes(this.bytes, end, 'a record', this.file);

    const values: FbxValue[] = [];
    let array: FbxRecord['array'];
    for (let index = 0; index < valueCount; index++) {
      const type = String.fromCharCode(this.view.getUint8(this.take(1)));
      if (ARRAY_TYPES.has(type) || OTHER_ARRAYS.has(type)) array = this.readArray(type);
      else values.push(this.readValue(type));
    }
    const children = this.readRecords(end, depth + 1);
    if (this.offset > end) this.refuse(start, 'a record is damaged: it runs past its own end');
    this.offset = end;
    return { name, values, children, array };
  }

  private readValue(type: string): FbxValue {
    const { view } = this;
    switch (type) {
      case 'B':
      case 'C':
      case 'Z':
        return view.getInt8(this.take(1));
      case 'Y':
        return view.getInt16(this.take(2), true);
      case 'I':
        return view.getInt32(this.take(4), true);
      case 'L':
        return String(view.getBigInt64(this.take(8), true));
      case 'F':
        return view.getFloat32(this.take(4), true);
      case 'D':
        return view.getFloat64(this.take(8), true);
      case 'S':
        return this.decoder.decode(this.slice(this.uint32()));
      case 'R':
        return this.slice(this.uint32());
      default:
        return this.refuse(
          this.offset - 1,
          `the file is damaged: ${JSON.stringify(type)} is not a type of value`,
        );
    }
  }

  private readArray(type: string): FbxRecord['array'] {
    const start = this.offset;
    const count = this.uint32();
    const isDeflated = this.uint32() !== 0;
    const stored = this.slice(this.uint32());
    const Type = ARRAY_TYPES.get(type);
    if (!Type) return undefined;

    return () => {
      const byteCount = count * Type.BYTES_PER_ELEMENT;
      this.unpackedBytes += byteCount;
      enforceLimit('bytes', this.unpackedBytes, this.file, placeOfByte(start));
      const unpacked = isDeflated ? inflate(stored, byteCount) : stored;
      if (unpacked?.length !== byteCount) this.refuse(start, 'an array of numbers is damaged');
      // The copy is aligned, as a typed array needs.
      return new Type(new Uint8Array(unpacked).buffer);
    };
  }

  /** A count or an offset, which newer files widen to 64 bits. */
  private size(): number {
    return this.isWide ? this.uint32() + this.uint32() * 2 ** 32 : this.uint32();
  }

  private uint32(): number {
    return this.view.getUint32(this.take(4), true);
  }

  private slice(length: number): Uint8Array {
    return this.bytes.subarray(this.take(length), this.offset);
  }

  /** Steps over `length` bytes and gives the offset of the first. */
  private take(length: number): number {
    requireBytes(this.bytes, this.offset + length, 'the next value', this.file);
    this.offset += length;
    return this.offset - length;
  }

  private refuse(offset: number, reason: string): never {
    throw new InputError({ file: this.file, place: placeOfByte(offset), reason });
  }
}

function inflate(deflated: Uint8Array, byteCount: number): Uint8Array | undefined {
  if (byteCount > BEST_COMPRESSION * deflated.length) return undefined;
  try {
    // One spare byte shows up data that is longer than it claims.
    return unzlibSync(deflated, { out: new Uint8Array(byteCount + 1) });
  } catch {
    return undefined;
  }
}
