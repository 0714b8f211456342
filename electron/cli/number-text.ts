// Numbers as people type them and as spreadsheets save them.

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_DECIMAL_COMMA = /^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i;
const WITH_GROUPED_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

export function parseNumber(text: string): number | undefined {
  const value = DECIMAL.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** "1,250" may be a little over one, or over a thousand. */
export function isAmbiguousNumber(field: string): boolean {
  return WITH_GROUPED_THOUSANDS.test(field);
}

/**
 * The fields of a line that should hold `expected` numbers. Any of semicolons, tabs, bars, commas and spaces
 * may separate them. Where commas are not needed for that they are decimal marks, and become points.
 */
export function splitFields(line: string, expected: number): string[] {
  const plain = line
    .normalize('NFKC')
    .replaceAll(/[−–]/g, '-')
    .replaceAll(/[()[\]]/g, ' ')
    .trim();
  const quoted = Array.from(plain.matchAll(/"([^"]*)"|[^",]+/g), (match) => match[1] ?? match[0]);
  const candidates = [plain.split(/[;\t|]/), quoted, plain.split(' '), plain.split(/[;|,\s]+/)].map(
    tidyFields,
  );
  const isWhole = (fields: string[]): boolean =>
    fields.length >= expected && !fields.some((field) => /\d\s+[+-]?\d|\d,$|^,/.test(field));
  const fields = candidates.find(isWhole) ?? candidates[candidates.length - 1];
  return fields.map((field) =>
    WITH_DECIMAL_COMMA.test(field) && !isAmbiguousNumber(field) ? field.replace(',', '.') : field,
  );
}

/** Without quotes and padding, and without the empty cells that a spreadsheet adds round a table. */
function tidyFields(fields: readonly string[]): string[] {
  return fields.map((field) => field.replaceAll(/["']/g, '').trim()).filter((field) => field !== '');
}
