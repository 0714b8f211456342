import { isLfsPointer, LFS_POINTER } from '../base/lfs-pointer.ts';
import { formatCount } from '../base/text.ts';
import { crc32 } from './crc32.ts';
import {
  alignSection,
  hasPackMagic,
  HEADER,
  PACK_VERSION,
  RECORD_SIZES,
  SECTION,
  type Tag,
} from './layout.ts';
import { PackError, type PackErrorCode } from './pack-error.ts';
import { TableReader, type Section } from './table-reader.ts';

/** Checks a pack's frame, and hands out its tables and strings. Nothing in the bytes is trusted. */
export class PackReader {
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly file: string;
  private readonly sections = new Map<string, Section>();
  private readonly strings: Section;
  private readonly decoded = new Map<number, string>();
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private decodedBytes = 0;

  constructor(bytes: Uint8Array, file: string) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.file = file;
    this.checkHeader();
    this.findSections();
    this.strings = this.section('STRS', 0);
  }

  /** A table that the pack leaves out has no records. */
  table(tag: Tag, owner = 0): TableReader {
    const section = this.section(tag, owner);
    return new TableReader(this.view, section, {
      stringAt: (offset) => this.stringAt(offset),
      damaged: (record, reason) =>
        this.error('damaged', `${reason}.`, `${tag} record ${formatCount(record)}`),
    });
  }

  private error(code: PackErrorCode, reason: string, place?: string): PackError {
    const advice = code === 'damaged' ? ' The pack is damaged: export it again.' : '';
    return new PackError(code, { file: this.file, place, reason: reason + advice });
  }

  private section(tag: Tag, owner: number): Section {
    const section = this.sections.get(tag + owner) ?? { start: 0, recordSize: RECORD_SIZES[tag], count: 0 };
    if (section.recordSize >= RECORD_SIZES[tag]) return section;
    const reason = `its records have ${section.recordSize} bytes, and need ${RECORD_SIZES[tag]}.`;
    throw this.error('damaged', reason, `section ${tag}`);
  }

  private checkHeader(): void {
    const { bytes, view } = this;
    if (!hasPackMagic(bytes)) throw this.error('not-a-pack', this.describeImpostor());
    if (bytes.length < HEADER.size) throw this.error('damaged', 'it ends inside its header.');

    const version = view.getUint32(HEADER.version, true);
    if (version > PACK_VERSION) {
      const reason = `this is a version ${version} pack from a newer Navwright, and this one reads up to version ${PACK_VERSION}.`;
      throw this.error('newer-version', reason);
    }
    if (version === 0) throw this.error('damaged', 'its version is 0.');

    const length = view.getUint32(HEADER.length, true);
    if (length !== bytes.length) {
      throw this.error(
        'damaged',
        `it has ${formatCount(bytes.length)} bytes, and should have ${formatCount(length)}.`,
      );
    }
    if (view.getUint32(HEADER.checksum, true) !== crc32(bytes.subarray(HEADER.length))) {
      throw this.error('damaged', 'its checksum does not match.');
    }
  }

  private describeImpostor(): string {
    if (this.bytes.length === 0) return 'the file is empty.';
    return `this ${isLfsPointer(this.bytes) ? LFS_POINTER : 'is not a Navwright pack.'}`;
  }

  private findSections(): void {
    const { bytes, view } = this;
    let offset: number = HEADER.size;
    const damaged = (reason: string): PackError =>
      this.error('damaged', reason, `byte ${formatCount(offset)}`);
    for (let left = view.getUint32(HEADER.sectionCount, true); left > 0; left--) {
      const start = offset + SECTION.size;
      if (start > bytes.length) throw damaged('a section is missing.');
      const tag = String.fromCharCode(...bytes.subarray(offset, offset + SECTION.owner));
      const key = tag + view.getUint32(offset + SECTION.owner, true);
      const recordSize = view.getUint32(offset + SECTION.recordSize, true);
      const count = view.getUint32(offset + SECTION.recordCount, true);
      if (start + recordSize * count > bytes.length)
        throw damaged('a section runs past the end of the file.');
      if (this.sections.has(key)) throw damaged('a section appears twice.');
      this.sections.set(key, { start, recordSize, count });
      offset = alignSection(start + recordSize * count);
    }
    if (offset !== bytes.length) throw damaged('the sections do not end where the file does.');
  }

  private stringAt(offset: number): string | undefined {
    const known = this.decoded.get(offset);
    if (known !== undefined) return known;
    const { start, count } = this.strings;
    if (offset + 4 > count) return undefined;
    const length = this.view.getUint32(start + offset, true);
    // Strings that overlap could make a small file take a great deal of memory.
    this.decodedBytes += length;
    if (offset + 4 + length >= count || this.decodedBytes > count) return undefined;
    const text = this.decoder.decode(this.bytes.subarray(start + offset + 4, start + offset + 4 + length));
    this.decoded.set(offset, text);
    return text;
  }
}
