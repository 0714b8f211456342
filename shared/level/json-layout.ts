// JSON laid out for version control: a record takes one line, or a few when it is long.
import { isRecord } from '../base/values.ts';

const LINE_WIDTH = 120;
/** A fixed count rather than as many as fit, so that a number growing longer does not reflow later lines. */
const TUPLES_A_LINE = 5;

/** A list of texts that take a line each, however short they are. */
export class TextLines {
  readonly lines: readonly string[];

  constructor(lines: readonly string[]) {
    this.lines = lines;
  }
}

function members(record: Record<string, unknown>, spell = inline): string[] {
  return Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}: ${spell(value)}`);
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const parts = members(value);
  return parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}';
}

/** A long list of points or triangles takes lines of its own. */
function inlineOrBlock(value: unknown, indent: string): string {
  if (value instanceof TextLines) {
    const lines = value.lines.map((line) => `\n${indent}  ${JSON.stringify(line)}`);
    return `[${lines.join(',')}\n${indent}]`;
  }
  const text = inline(value);
  if (text.length <= LINE_WIDTH || !Array.isArray(value) || !value.every(Array.isArray)) return text;
  const rows: string[] = [];
  // Segments come and go in the middle of their list, so each has a line to itself.
  const perLine = Array.isArray(value[0][0]) ? 1 : TUPLES_A_LINE;
  for (let start = 0; start < value.length; start += perLine) {
    const tuples = value.slice(start, start + perLine);
    rows.push(`${indent}  ${tuples.map(inline).join(', ')}`);
  }
  return `[\n${rows.join(',\n')}\n${indent}]`;
}

function wrapped(record: Record<string, unknown>, indent: string): string {
  const lines: string[] = [];
  for (const member of members(record, (value) => inlineOrBlock(value, `${indent}  `))) {
    const last = lines.at(-1);
    const isBlock = member.includes('\n');
    const fits =
      last !== undefined && !isBlock && indent.length + last.length + member.length + 7 <= LINE_WIDTH;
    if (fits) lines[lines.length - 1] = `${last}, ${member}`;
    else lines.push(member);
  }
  return lines.length > 0 ? `${indent}{ ${lines.join(`,\n${indent}  `)} }` : `${indent}{}`;
}

/** One line for each top-level key, and for each record in a top-level list. */
export function layOutJson(document: Record<string, unknown>): string {
  const entries = Object.entries(document).filter(([, value]) => value !== undefined);
  const lines = entries.map(([key, value]) => {
    const isTable = Array.isArray(value) && value.length > 0 && value.every(isRecord);
    const text = isTable ? `[\n${value.map((row) => wrapped(row, '    ')).join(',\n')}\n  ]` : inline(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}
