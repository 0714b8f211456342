// Numbers as people type them and as spreadsheets save them.

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_DECIMAL_COMMA = /^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i;
const WITH_GROUPED_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** A spreadsheet can show −6.5 as (6.5). */
const ACCOUNTING_NEGATIVE = /\((\d+(?:[.,]\d+)?)\)/g;

/** Each matches what parts two cells, except inside double quotes. In the order that they are tried. */
export const SEPARATORS = ['[;\\t|]', ',', '\\s+', '\\s*[;|,]\\s*|\\s+'].map(
  (separator) => new RegExp(`(?:${separator})(?=(?:[^"]*"[^"]*")*[^"]*$)`),
);

/** Takes a comma as a decimal mark, unless it is ambiguous. */
export function parseNumber(text: string): number | undefined {
  const hasDecimalComma = WITH_DECIMAL_COMMA.test(text) && !isAmbiguousNumber(text);
  const plain = hasDecimalComma ? text.replace(',', '.') : text;
  const value = DECIMAL.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** "1,250" may be a little over one, or over a thousand. */
export function isAmbiguousNumber(text: string): boolean {
  return WITH_GROUPED_THOUSANDS.test(text);
}

/** Without brackets, quotes, padding or typographic signs. Empty cells keep their places. */
export function splitCells(line: string, separator: RegExp): string[] {
  const plain = line
    .normalize('NFKC')
    .replaceAll(/[−–]/g, '-')
    .replaceAll(ACCOUNTING_NEGATIVE, '-$1')
    .replaceAll(/[()[\]]/g, ' ');
  return plain.split(separator).map((cell) => cell.replaceAll(/["']/g, '').trim());
}

/**
 * The values of a line that should be nothing but `count` numbers. Any separator that makes it so will do;
 * failing that, the line is split in the way that comes nearest, for the caller to say what is wrong.
 */
export function splitNumbers(line: string, count: number): string[] {
  const splits = SEPARATORS.map((separator) => withoutEmptyEnds(splitCells(line, separator)));
  const ofRightLength = splits.filter((cells) => cells.length === count);
  const allNumbers = ofRightLength.find((cells) => cells.every((cell) => parseNumber(cell) !== undefined));
  return allNumbers ?? ofRightLength.at(0) ?? splits[splits.length - 1];
}

/** A spreadsheet pads a table with them. */
function withoutEmptyEnds(cells: readonly string[]): string[] {
  return cells.slice(Math.max(0, cells.findIndex(Boolean)), cells.findLastIndex(Boolean) + 1);
}
