import type { Vec3 } from '../../geometry/vec3.ts';
import { IMPORT_LIMITS, enforceLimit } from '../import-limits.ts';
import { type TextScanner, codeOf } from '../reading/text-scanner.ts';

export interface MapFace {
  /** Three points of its plane, clockwise seen from outside the brush. */
  readonly points: readonly [Vec3, Vec3, Vec3];
  readonly texture: string;
}

export interface MapBrush {
  readonly faces: readonly MapFace[];
  /** Where it starts in the file. */
  readonly offset: number;
}

export interface MapEntity {
  readonly properties: ReadonlyMap<string, string>;
  readonly brushes: readonly MapBrush[];
  readonly offset: number;
}

const OPEN_BLOCK = codeOf('{');
const CLOSE_BLOCK = codeOf('}');
const OPEN_POINT = codeOf('(');
const CLOSE_POINT = codeOf(')');
const QUOTE = codeOf('"');
const BACKSLASH = codeOf('\\');
const SLASH = codeOf('/');
const SEMICOLON = codeOf(';');
const SPACE = codeOf(' ');
/** Texture axes, offsets and flags. Standard and Valve 220 differ only here. */
const ALIGNMENT_BYTES = new Set(Array.from('0123456789.,+-eE[] \t', codeOf));

export function parseMap(scanner: TextScanner): MapEntity[] {
  const entities: MapEntity[] = [];
  while (skipComments(scanner)) entities.push(readEntity(scanner));
  return entities;
}

function readEntity(scanner: TextScanner): MapEntity {
  const { offset } = scanner;
  expect(scanner, OPEN_BLOCK, 'the "{" of an entity');
  const properties = new Map<string, string>();
  const brushes: MapBrush[] = [];
  while (!isNext(scanner, CLOSE_BLOCK)) {
    if (scanner.peek() === OPEN_BLOCK) {
      brushes.push(readBrush(scanner));
    } else {
      const key = readQuoted(scanner, 'a property, a brush or "}"');
      properties.set(key, readQuoted(scanner, `the quoted value of "${key}"`));
    }
  }
  return { properties, brushes, offset };
}

function readBrush(scanner: TextScanner): MapBrush {
  const offset = scanner.offset++;
  skipComments(scanner);
  if (scanner.peek() !== OPEN_POINT && scanner.peek() !== CLOSE_BLOCK) refuseBrushKind(scanner);
  const faces: MapFace[] = [];
  while (!isNext(scanner, CLOSE_BLOCK)) {
    const points = [readPoint(scanner), readPoint(scanner), readPoint(scanner)] as const;
    faces.push({ points, texture: readTexture(scanner) });
    while (ALIGNMENT_BYTES.has(scanner.peek())) scanner.offset++;
  }
  if (faces.length > IMPORT_LIMITS['faces in one brush']) {
    enforceLimit('faces in one brush', faces.length, scanner.file, scanner.placeOf(offset));
  }
  return { faces, offset };
}

function refuseBrushKind(scanner: TextScanner): never {
  const start = scanner.offset;
  const word = scanner.word();
  if (!/^(patch|brush|terrain)Def/.test(word)) scanner.refuseWord('the "(" of a face', start);
  scanner.refuse(`${word} cannot be read, only Standard and Valve 220 brushes. Export the map as OBJ.`);
}

function readPoint(scanner: TextScanner): Vec3 {
  expect(scanner, OPEN_POINT, 'the "(" of a point');
  const point: Vec3 = [scanner.coordinate(), scanner.coordinate(), scanner.coordinate()];
  expect(scanner, CLOSE_POINT, 'the ")" of a point');
  return point;
}

function readTexture(scanner: TextScanner): string {
  if (!scanner.hasMoreOnLine()) scanner.refuseMissing('a texture name');
  if (scanner.peek() === QUOTE) return readQuoted(scanner, 'a texture name');
  const start = scanner.offset;
  scanner.skipWord();
  return scanner.textFrom(start);
}

function readQuoted(scanner: TextScanner, what: string): string {
  expect(scanner, QUOTE, what);
  const start = scanner.offset;
  while (scanner.peek() !== QUOTE) {
    if (scanner.atEnd) scanner.refuse('the file is cut short, or a quotation mark is not closed', start);
    // A path may end in a backslash, so a quotation mark that ends its line is never an escaped one.
    const isEscapedQuote =
      scanner.peek() === BACKSLASH && scanner.peek(1) === QUOTE && scanner.peek(2) >= SPACE;
    scanner.offset += isEscapedQuote ? 2 : 1;
  }
  const text = scanner.textFrom(start).replaceAll('\\"', '"');
  scanner.offset++;
  return text;
}

function expect(scanner: TextScanner, byte: number, what: string): void {
  if (!isNext(scanner, byte)) scanner.refuseWord(what);
}

/** Steps over the byte if it is the next thing in the file. */
function isNext(scanner: TextScanner, byte: number): boolean {
  return skipComments(scanner) && scanner.accept(byte);
}

/** False at the end of the file. */
function skipComments(scanner: TextScanner): boolean {
  while (scanner.hasMore()) {
    const isComment = (scanner.peek() === SLASH && scanner.peek(1) === SLASH) || scanner.peek() === SEMICOLON;
    if (!isComment) return true;
    scanner.skipRestOfLine();
  }
  return false;
}
