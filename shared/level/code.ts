// A `code` field is saved as a list of lines, so that version control compares it line by line.
import { TextLines } from './json-layout.ts';
import { fieldsOf, type Kind } from './kind.ts';

/** As a file or the document may hold it. */
export type Code = string | readonly string[];

export function linesOfCode(code: Code): string[] {
  const text = typeof code === 'string' ? code : code.join('\n');
  return text === '' ? [] : text.split(/\r\n?|\n/);
}

/** The same text however it was held, and whatever its line ends were. */
export function textOfCode(code: Code): string {
  return linesOfCode(code).join('\n');
}

/** The object as `layOutJson` should be given it. */
export function withCodeInLines(object: Readonly<Record<string, unknown>>, kind: Kind): typeof object {
  let written = object;
  for (const [key, field] of Object.entries(fieldsOf(kind))) {
    if (field.type !== 'code' || object[key] === undefined) continue;
    written = { ...written, [key]: new TextLines(linesOfCode(object[key] as Code)) };
  }
  return written;
}
