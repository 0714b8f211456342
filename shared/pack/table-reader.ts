import type { Vec3 } from '../geometry/vec3.ts';
import { NONE } from './layout.ts';
import type { PackError } from './pack-error.ts';

export interface Section {
  /** Where its first record is in the file. */
  readonly start: number;
  readonly recordSize: number;
  readonly count: number;
}

export interface TableContext {
  /** Undefined where no string starts. */
  stringAt(offset: number): string | undefined;
  damaged(record: number, reason: string): PackError;
}

/** Reads one table, field by field or column by column, and checks each value as it goes. */
export class TableReader {
  readonly count: number;
  private readonly view: DataView;
  private readonly section: Section;
  private readonly context: TableContext;
  private record = 0;
  private offset = 0;
  private recordsListed = 0;

  constructor(view: DataView, section: Section, context: TableContext) {
    this.count = section.count;
    this.view = view;
    this.section = section;
    this.context = context;
  }

  damaged(reason: string, record = this.record): PackError {
    return this.context.damaged(record, reason);
  }

  /** Calls `read` at the start of each record. */
  map<Item>(read: (record: number) => Item, first = 0, count = this.count): Item[] {
    return Array.from({ length: count }, (_, index) => {
      this.record = first + index;
      this.offset = this.section.start + this.record * this.section.recordSize;
      return read(this.record);
    });
  }

  u32(): number {
    this.offset += 4;
    return this.view.getUint32(this.offset - 4, true);
  }

  f64(): number {
    const value = this.view.getFloat64(this.offset, true);
    this.offset += 8;
    if (!Number.isFinite(value)) throw this.damaged('a number is not finite');
    return value;
  }

  point(): Vec3 {
    return [this.f64(), this.f64(), this.f64()];
  }

  string(): string {
    const text = this.context.stringAt(this.u32());
    if (text === undefined) throw this.damaged('a string lies outside the string table');
    return text;
  }

  /** The whole table, as UTF-8. */
  text(): string {
    const { view, section } = this;
    return new TextDecoder().decode(new Uint8Array(view.buffer, view.byteOffset + section.start, this.count));
  }

  /** Reads an index into a list of `count` items. */
  index(count: number): number {
    const index = this.u32();
    if (index >= count) throw this.damaged(`index ${index} is out of range`);
    return index;
  }

  /** Reads an index into `items`. */
  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.index(items.length)];
  }

  /** Reads a 32-bit field with `read`, unless it holds `NONE`. */
  optional<Item>(read: () => Item): Item | undefined {
    if (this.view.getUint32(this.offset, true) !== NONE) return read();
    this.offset += 4;
    return undefined;
  }

  /** Reads a first record and a count, and then those records of `table`. */
  list<Item>(table: TableReader, read: () => Item): Item[] {
    const first = this.u32();
    const count = this.u32();
    // Lists that overlap could make a small file take a great deal of memory.
    table.recordsListed += count;
    if (first + count > table.count || table.recordsListed > table.count)
      throw this.damaged('a list is out of range');
    return table.map(read, first, count);
  }

  /** `width` 32-bit words of every record, from its `firstWord` on. Each must be below `limit`. */
  words(firstWord: number, width: number, limit = Infinity): Uint32Array<ArrayBuffer> {
    const { view, count } = this;
    const { start, recordSize } = this.section;
    const words = new Uint32Array(width * count);
    for (let record = 0; record < count; record++) {
      for (let word = 0; word < width; word++) {
        const value = view.getUint32(start + record * recordSize + 4 * (firstWord + word), true);
        if (value >= limit) throw this.damaged(`index ${value} is out of range`, record);
        words[width * record + word] = value;
      }
    }
    return words;
  }

  /** A column that shares out `total` items in order, at least `fewest` to a record; `total` closes it. */
  starts(word: number, total: number, fewest: number): Uint32Array {
    const starts = new Uint32Array(this.count + 1);
    starts.set(this.words(word, 1));
    starts[this.count] = total;
    if (starts[0] !== 0) throw this.damaged('some items belong to no record', 0);
    for (let record = 0; record < this.count; record++) {
      if (starts[record + 1] - starts[record] < fewest)
        throw this.damaged('its items are too few or out of order', record);
    }
    return starts;
  }
}
