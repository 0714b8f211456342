// The user's settings.json: `{ "shortcuts": { "edit.duplicate": ["Ctrl+D"], "view.section": [] } }`.
import { suggesting } from '#shared/base/spelling.ts';
import { encodeText } from '#shared/base/text.ts';
import { isRecord } from '#shared/base/values.ts';
import { JsonFile } from '#shared/level/json-file.ts';
import { withJsonValue } from '../files/hand-written-json.ts';
import { parseChord } from './chords.ts';

const NEW_FILE = '{\n  "shortcuts": {}\n}\n';

export type Bindings = ReadonlyMap<string, readonly string[]>;

export interface ParsedSettings {
  readonly bindings: Bindings;
  /** Entries that were passed over. The rest still apply. */
  readonly faults: readonly Error[];
}

/** Throws if the text is not JSON at all. */
export function parseSettings(text: string, file: string, commandIds: readonly string[]): ParsedSettings {
  const bindings = new Map<string, string[]>();
  const faults: Error[] = [];
  if (text.trim() === '') return { bindings, faults };

  const json = new JsonFile(encodeText(text), file);
  const shortcuts = isRecord(json.value) ? (json.value.shortcuts ?? {}) : undefined;
  if (!isRecord(shortcuts))
    throw json.faultAt(['shortcuts'], 'settings must look like { "shortcuts": { "edit.undo": "Ctrl+Z" } }.');

  for (const [id, value] of Object.entries(shortcuts)) {
    const written: unknown[] = [value ?? []].flat().filter((chord) => chord !== '');
    const chords = written.map((chord) => (typeof chord === 'string' ? parseChord(chord) : undefined));
    const unknownKey = written[chords.indexOf(undefined)];
    const complain = (reason: string): void => void faults.push(json.faultAt(['shortcuts', id], reason));
    if (!commandIds.includes(id)) complain(`there is no command "${id}".${suggesting(id, commandIds)}`);
    else if (chords.includes(undefined))
      complain(`${JSON.stringify(unknownKey)} is not a shortcut such as "Ctrl+Shift+D".`);
    else bindings.set(id, chords as string[]);
  }
  return { bindings, faults };
}

/** Keeps the user's comments and layout. Undefined `chords` goes back to the default. */
export function withBinding(text: string, id: string, chords: readonly string[] | undefined): string {
  return withJsonValue(text, NEW_FILE, ['shortcuts', id], chords);
}
