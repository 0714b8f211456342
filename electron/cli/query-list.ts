import { InputError } from '#shared/base/input-error.ts';
import { counted, decodeText } from '#shared/base/text.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { isAmbiguousNumber, parseNumber, splitFields } from './number-text.ts';

export interface Query {
  readonly from: Vec3;
  readonly to: Vec3;
}

/** Which field holds each of the six coordinates, and how many fields a line has. */
interface Columns {
  readonly order: readonly number[];
  readonly count: number;
}

const COORDINATES = 6;
const PLAIN_COLUMNS: Columns = { order: [0, 1, 2, 3, 4, 5], count: COORDINATES };
const END_NAMES = ['from|start|source|src|s|1', 'to|goal|end|target|dest|g|e|2'];
const COLUMN_NAMES = END_NAMES.flatMap((end) =>
  ['x', 'y', 'z'].map((axis) => new RegExp(`^(?:(?:${end})${axis}|${axis}(?:${end}))m?$`)),
);
const LONGEST_QUOTE = 24;

/** Reads six numbers a line: the start's x, y and z, then the goal's. */
export function readQueryList(bytes: Uint8Array, file: string): Query[] {
  const queries: Query[] = [];
  let columns = PLAIN_COLUMNS;
  // DOS tools end a file with Ctrl+Z.
  const lines = decodeText(bytes)
    .replace('\x1a', '')
    .split(/\r\n|\r|\n/);
  for (const [index, line] of lines.entries()) {
    const fields = splitFields(line.replace(/(?:#|\/\/).*/, ''), columns.count);
    if (fields.length === 0) continue;
    const named = namedColumns(fields);
    if (named) columns = named;
    else if (queries.length > 0 || !isHeading(fields))
      queries.push(readQuery(fields, columns, file, index + 1));
  }
  if (queries.length > 0) return queries;
  throw new InputError({
    file,
    reason: 'it has no queries. Write six numbers a line: x y z of the start, then of the goal.',
  });
}

/** A row with a slip in it is still mostly numbers, and must not be skipped as a heading. */
function isHeading(fields: readonly string[]): boolean {
  return fields.filter((field) => /^[+-]?\.?\d/.test(field)).length <= Math.min(2, fields.length / 2);
}

/** A header that names all six coordinates, as in "from_x" or "goal Z", decides their order. */
function namedColumns(fields: readonly string[]): Columns | undefined {
  const names = fields.map((field) => field.toLowerCase().replaceAll(/[^a-z\d]/g, ''));
  const order = COLUMN_NAMES.map((pattern) => names.findIndex((name) => pattern.test(name)));
  return order.includes(-1) ? undefined : { order, count: fields.length };
}

function readQuery(fields: readonly string[], { order, count }: Columns, file: string, line: number): Query {
  const fault = (reason: string): InputError => new InputError({ file, place: `line ${line}`, reason });
  if (fields.length !== count) {
    throw fault(
      `it has ${counted(fields.length, 'value')}, and should have ${count}: x y z of the start, then of the goal.`,
    );
  }
  const [fromX, fromY, fromZ, toX, toY, toZ] = order.map((column) => {
    const field = fields[column];
    if (isAmbiguousNumber(field)) {
      throw fault(
        `"${field}" can be read in two ways. Write ${field.replace(',', '.')} or ${field.replace(',', '')}.`,
      );
    }
    const value = parseNumber(field);
    if (value === undefined) throw fault(`${JSON.stringify(field.slice(0, LONGEST_QUOTE))} is not a number.`);
    return value;
  });
  return { from: [fromX, fromY, fromZ], to: [toX, toY, toZ] };
}
