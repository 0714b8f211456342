import type { TextScanner } from '../reading/text-scanner.ts';

export interface ScalarType {
  readonly size: number;
  readonly read: (view: DataView, offset: number, isLittleEndian: boolean) => number;
}

export interface PlyProperty {
  readonly name: string;
  readonly type: ScalarType;
  /** Set for a list: the type of the count that comes before its values. */
  readonly countType?: ScalarType;
}

export interface PlyElement {
  readonly name: string;
  readonly count: number;
  readonly properties: PlyProperty[];
  /** Of its line in the header. */
  readonly offset: number;
}

const KEYWORDS = ['element', 'property', 'comment', 'obj_info', 'end_header'];
const ENCODINGS = ['ascii', 'binary_little_endian', 'binary_big_endian'] as const;

export interface PlyHeader {
  readonly encoding: (typeof ENCODINGS)[number];
  readonly elements: readonly PlyElement[];
}

const TYPES: readonly (ScalarType & { readonly names: readonly string[] })[] = [
  { names: ['char', 'int8'], size: 1, read: (view, at) => view.getInt8(at) },
  { names: ['uchar', 'uint8'], size: 1, read: (view, at) => view.getUint8(at) },
  { names: ['short', 'int16'], size: 2, read: (view, at, little) => view.getInt16(at, little) },
  { names: ['ushort', 'uint16'], size: 2, read: (view, at, little) => view.getUint16(at, little) },
  { names: ['int', 'int32'], size: 4, read: (view, at, little) => view.getInt32(at, little) },
  { names: ['uint', 'uint32'], size: 4, read: (view, at, little) => view.getUint32(at, little) },
  { names: ['float', 'float32'], size: 4, read: (view, at, little) => view.getFloat32(at, little) },
  { names: ['double', 'float64'], size: 8, read: (view, at, little) => view.getFloat64(at, little) },
];

/** Leaves the scanner at the first byte of the data. */
export function readHeader(scanner: TextScanner): PlyHeader {
  scanner.keyword(['ply']);
  let encoding: PlyHeader['encoding'] | undefined;
  const elements: PlyElement[] = [];
  for (;;) {
    // Some exporters sign the file without the word "comment". Among the properties it would be a typo.
    const isPreamble = elements.length === 0 && scanner.hasMore();
    const keyword = isPreamble ? scanner.word().toLowerCase() : scanner.keyword(KEYWORDS);
    if (keyword === 'format') encoding = scanner.keyword(ENCODINGS);
    if (keyword === 'element') elements.push(readElement(scanner));
    if (keyword === 'property') {
      const element = elements.at(-1) ?? scanner.refuse('a property comes before any element');
      element.properties.push(readProperty(scanner));
    }
    scanner.skipRestOfLine();
    if (keyword === 'end_header') break;
  }
  if (!encoding) scanner.refuse('the header has no "format" line');
  scanner.skipLineBreak();
  return { encoding, elements };
}

function readElement(scanner: TextScanner): PlyElement {
  const name = scanner.word().toLowerCase();
  const { offset } = scanner;
  const count = scanner.number('a count');
  if (!Number.isSafeInteger(count) || count < 0) scanner.refuseWord('a count', offset);
  return { name, count, properties: [], offset };
}

function readProperty(scanner: TextScanner): PlyProperty {
  const start = scanner.offset;
  const isList = scanner.word().toLowerCase() === 'list';
  if (!isList) scanner.offset = start;
  const countType = isList ? readType(scanner) : undefined;
  const type = readType(scanner);
  return { countType, type, name: scanner.word().toLowerCase() };
}

function readType(scanner: TextScanner): ScalarType {
  const start = scanner.offset;
  const name = scanner.word().toLowerCase();
  return (
    TYPES.find((type) => type.names.includes(name)) ?? scanner.refuseWord('a type such as "float"', start)
  );
}
