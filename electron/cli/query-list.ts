import { InputError } from '#shared/base/input-error.ts';
import { counted, decodeText } from '#shared/base/text.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { isAmbiguousNumber, parseNumber, SEPARATORS, splitCells, splitNumbers } from './number-text.ts';

export interface Query {
  readonly from: Vec3;
  readonly to: Vec3;
}

/** A header that names all six coordinates, as in "from_x" or "Goal Z". */
interface NamedColumns {
  readonly separator: RegExp;
  /** The cell that holds each coordinate. */
  readonly order: readonly number[];
  readonly cellCount: number;
}

type Fault = (reason: string) => InputError;

const COORDINATES = 6;
const LAYOUT = 'x y z of the start, then of the goal';
const END_NAMES = ['from|start|source|src|s|1', 'to|goal|end|target|dest|g|e|2'];
const COLUMN_NAMES = END_NAMES.flatMap((end) =>
  ['x', 'y', 'z'].map((axis) => new RegExp(`^(?:(?:${end})${axis}|${axis}(?:${end}))m?$`)),
);
/** Starts a word or follows a number. A spreadsheet's "#N/A" or "#REF!" is a bad value, not a comment. */
const COMMENT = /(?<=^|[\s\d])(?:#(?!N\/A|[A-Z/0]+[!?])|\/\/).*/;
const LONGEST_LINE = 2000;
const LONGEST_QUOTE = 24;

/** Reads six numbers a line, or a table whose header says which columns hold them. */
export function readQueryList(bytes: Uint8Array, file: string): Query[] {
  const queries: Query[] = [];
  let columns: NamedColumns | undefined;
  // DOS tools end a file with Ctrl+Z.
  const lines = decodeText(bytes)
    .replace('\x1a', '')
    .split(/\r\n|\r|\n/);
  for (const [index, whole] of lines.entries()) {
    const fault: Fault = (reason) => new InputError({ file, place: `line ${index + 1}`, reason });
    const line = whole.replace(COMMENT, '');
    if (line.length > LONGEST_LINE)
      throw fault(`it is too long to be a query. Write six numbers a line: ${LAYOUT}.`);
    if (/^[\s,;|"-]*$/.test(line)) continue;

    const header = /x/i.test(line) ? readHeader(line) : undefined;
    if (header) columns = header;
    else if (columns) queries.push(toQuery(namedCells(line, columns, fault), fault));
    else if (queries.length > 0 || !isHeading(line))
      queries.push(toQuery(splitNumbers(line, COORDINATES), fault));
  }
  if (queries.length > 0) return queries;
  throw new InputError({ file, reason: `it has no queries. Write six numbers a line: ${LAYOUT}.` });
}

/** A row with a slip in it is still mostly numbers, and must not be skipped as a title or a header. */
function isHeading(line: string): boolean {
  const cells = splitNumbers(line, COORDINATES).filter(Boolean);
  const numbers = cells.filter((cell) => /^[+-]?\.?\d/.test(cell));
  return numbers.length < Math.min(COORDINATES - 2, cells.length) && numbers.length <= cells.length / 2;
}

function readHeader(line: string): NamedColumns | undefined {
  for (const separator of SEPARATORS) {
    const names = splitCells(line, separator).map((cell) => cell.toLowerCase().replaceAll(/[^a-z\d]/g, ''));
    const order = COLUMN_NAMES.map((pattern) => names.findIndex((name) => pattern.test(name)));
    if (!order.includes(-1)) return { separator, order, cellCount: names.length };
  }
  return undefined;
}

function namedCells(line: string, { separator, order, cellCount }: NamedColumns, fault: Fault): string[] {
  // With no other columns, a row need not be spaced as its header is.
  const cells = cellCount === COORDINATES ? splitNumbers(line, COORDINATES) : splitCells(line, separator);
  const fits = cells.length > Math.max(...order) && !cells.slice(cellCount).some(Boolean);
  if (!fits) throw fault(`it has ${counted(cells.length, 'value')}, and the header has ${cellCount}.`);
  return order.map((column) => cells[column]);
}

function toQuery(cells: readonly string[], fault: Fault): Query {
  if (cells.length !== COORDINATES)
    throw fault(`it has ${counted(cells.length, 'value')}, and should have six: ${LAYOUT}.`);
  const [fromX, fromY, fromZ, toX, toY, toZ] = cells.map((cell) => {
    const value = parseNumber(cell);
    if (value !== undefined) return value;
    if (isAmbiguousNumber(cell)) {
      throw fault(
        `"${cell}" can be read in two ways. Write ${cell.replace(',', '.')} or ${cell.replace(',', '')}.`,
      );
    }
    throw fault(
      cell ? `${JSON.stringify(cell.slice(0, LONGEST_QUOTE))} is not a number.` : 'a value is missing.',
    );
  });
  return { from: [fromX, fromY, fromZ], to: [toX, toY, toZ] };
}
