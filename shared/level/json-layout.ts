// JSON laid out for version control: a record takes one line, or a few when it is long.
import { isRecord } from '../base/values.ts';

const LINE_WIDTH = 120;

function members(record: Record<string, unknown>): string[] {
  return Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}: ${inline(value)}`);
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const parts = members(value);
  return parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}';
}

function wrapped(record: Record<string, unknown>, indent: string): string {
  const lines: string[] = [];
  for (const member of members(record)) {
    const last = lines.at(-1);
    const fits = last !== undefined && indent.length + last.length + member.length + 7 <= LINE_WIDTH;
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
