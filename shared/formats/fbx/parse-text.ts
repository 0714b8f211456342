import { decodeText, formatCount } from '../../base/text.ts';
import { enforceLimit } from '../import-limits.ts';
import { NumberList } from '../reading/number-list.ts';
import { type TextScanner, codeOf } from '../reading/text-scanner.ts';
import type { FbxRecord, FbxValue } from './records.ts';

const OPEN = codeOf('{');
const CLOSE = codeOf('}');
const QUOTE = codeOf('"');
const COMMA = codeOf(',');
const COLON = codeOf(':');
const COMMENT = codeOf(';');
const ARRAY_LENGTH = codeOf('*');
const SPACE = codeOf(' ');
const DELIMITERS = new Set([OPEN, CLOSE, QUOTE, COMMA, COLON, COMMENT]);
const LONGEST_TOKEN = 256;

export function parseTextFbx(scanner: TextScanner): FbxRecord {
  const children: FbxRecord[] = [];
  while (skipComments(scanner)) children.push(readRecord(scanner, 0));
  return { name: '', values: [], children };
}

/** `Name: value, value { children }`, or `Name: *3 { a: 1,2,3 }` for an array. */
function readRecord(scanner: TextScanner, depth: number): FbxRecord {
  enforceLimit('levels of nesting', depth, scanner.file);
  const name = readName(scanner);
  if (scanner.hasMoreOnLine() && scanner.accept(ARRAY_LENGTH)) {
    const numbers = readArray(scanner);
    return { name, values: [], children: [], array: () => numbers };
  }

  const values: FbxValue[] = [];
  while (scanner.hasMoreOnLine() && ![OPEN, CLOSE, COMMENT].includes(scanner.peek())) {
    // A list goes on over the end of a line that ends in a comma.
    if (scanner.accept(COMMA)) skipComments(scanner);
    else values.push(readValue(scanner));
  }
  const children: FbxRecord[] = [];
  if (isNext(scanner, OPEN)) {
    while (!isNext(scanner, CLOSE)) children.push(readRecord(scanner, depth + 1));
  }
  return { name, values, children };
}

function readName(scanner: TextScanner): string {
  const start = scanner.offset;
  const name = readToken(scanner);
  if (!name || !scanner.accept(COLON)) scanner.refuseWord('a record such as "Objects:"', start);
  return name;
}

/** Numbers stay as they are written, which keeps long ids exact. */
function readValue(scanner: TextScanner): FbxValue {
  if (!scanner.accept(QUOTE)) return readToken(scanner) || scanner.refuseWord('a value');
  const start = scanner.offset;
  const end = scanner.bytes.indexOf(QUOTE, start);
  if (end < 0) scanner.refuse('the file is cut short, or a quotation mark is not closed');
  scanner.offset = end + 1;
  return decodeText(scanner.bytes.subarray(start, end)).replaceAll('&quot;', '"');
}

function readArray(scanner: TextScanner): Float64Array {
  const start = scanner.offset;
  const declared = scanner.integer();
  if (!isNext(scanner, OPEN)) scanner.refuseWord('the "{" of an array');
  const numbers = new NumberList(Float64Array);
  if (skipComments(scanner) && scanner.peek() !== CLOSE) readName(scanner);
  while (!isNext(scanner, CLOSE)) {
    if (scanner.accept(COMMA)) continue;
    // What is not a number becomes NaN, and is refused only if it turns out to matter.
    numbers.push(Number(readToken(scanner) || scanner.refuseWord('a number')));
  }
  if (numbers.length !== declared) {
    scanner.refuse(
      `an array of ${formatCount(declared)} numbers holds ${formatCount(numbers.length)}`,
      start,
    );
  }
  return numbers.view();
}

function readToken(scanner: TextScanner): string {
  let token = '';
  for (let byte = scanner.peek(); byte > SPACE && !DELIMITERS.has(byte); byte = scanner.peek()) {
    if (token.length < LONGEST_TOKEN) token += String.fromCharCode(byte);
    scanner.offset++;
  }
  return token;
}

function isNext(scanner: TextScanner, byte: number): boolean {
  return skipComments(scanner) && scanner.accept(byte);
}

function skipComments(scanner: TextScanner): boolean {
  while (scanner.hasMore() && scanner.peek() === COMMENT) scanner.skipRestOfLine();
  return !scanner.atEnd;
}
