// What settings.json and controls.json share: the user edits them by hand, and so does the app.
import { applyEdits, modify } from 'jsonc-parser';
import type { JsonPath } from '#shared/level/json-path.ts';

/** Keeps the user's comments and layout. An undefined value removes the entry. */
export function withJsonValue(text: string, newFile: string, path: JsonPath, value: unknown): string {
  const base = text.trim() === '' ? newFile : text;
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(base, modify(base, [...path], value, { formattingOptions }));
}
