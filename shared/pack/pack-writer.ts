import { ByteWriter } from '../base/byte-writer.ts';
import { encodeText } from '../base/text.ts';
import { crc32 } from './crc32.ts';
import { alignSection, HEADER, MAGIC, NONE, PACK_VERSION, RECORD_SIZES, type Tag } from './layout.ts';

export class TableWriter extends ByteWriter {
  readonly tag: Tag;
  readonly owner: number;

  constructor(tag: Tag, owner: number) {
    super();
    this.tag = tag;
    this.owner = owner;
  }

  get count(): number {
    return this.length / RECORD_SIZES[this.tag];
  }

  /** Adds one record an item to `table`, and writes here where they start and how many they are. */
  list<Item>(table: TableWriter, items: readonly Item[], write: (item: Item) => void): void {
    this.u32(table.count);
    this.u32(items.length);
    for (const item of items) write(item);
  }
}

/** Collects tables and strings, and wraps them in the file's header. */
export class PackWriter {
  private readonly tables: TableWriter[] = [];
  private readonly strings = this.table('STRS');
  private readonly stringOffsets = new Map<string, number>();

  /** `owner` is the index of the mesh that the table belongs to. */
  table(tag: Tag, owner = 0): TableWriter {
    const table = new TableWriter(tag, owner);
    this.tables.push(table);
    return table;
  }

  /** The reference to write for a string. Equal strings are stored once. */
  string(text: string | undefined): number {
    if (text === undefined) return NONE;
    const known = this.stringOffsets.get(text);
    if (known !== undefined) return known;

    const offset = this.strings.length;
    const bytes = encodeText(text);
    this.strings.u32(bytes.length);
    this.strings.bytes(bytes);
    // At least one zero, so that C can use the text where it lies.
    this.strings.zeros(4 - (bytes.length % 4));
    this.stringOffsets.set(text, offset);
    return offset;
  }

  finish(): Uint8Array<ArrayBuffer> {
    const tables = this.tables.filter((table) => table.length > 0);
    const file = new ByteWriter();
    file.bytes(encodeText(MAGIC));
    file.zeros(HEADER.size - MAGIC.length);
    for (const table of tables) {
      file.bytes(encodeText(table.tag));
      file.u32(table.owner);
      file.u32(RECORD_SIZES[table.tag]);
      file.u32(table.count);
      file.bytes(table.finish());
      file.zeros(alignSection(file.length) - file.length);
    }

    const bytes = file.finish();
    const header = new DataView(bytes.buffer);
    header.setUint32(HEADER.version, PACK_VERSION, true);
    header.setUint32(HEADER.length, bytes.length, true);
    header.setUint32(HEADER.sectionCount, tables.length, true);
    header.setUint32(HEADER.checksum, crc32(bytes.subarray(HEADER.length)), true);
    return bytes;
  }
}
