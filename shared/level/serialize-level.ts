import { folderOf, relativePath } from '../base/paths.ts';
import { encodeText } from '../base/text.ts';
import { sameValue } from '../base/values.ts';
import { withCodeInLines } from './code.ts';
import { withPaths } from './file-fields.ts';
import { layOutJson } from './json-layout.ts';
import { kindOf, type Kinds } from './kind.ts';
import { levelSchema } from './level-schema.ts';
import { DEFAULT_SETTINGS, LEVEL_FORMAT, LEVEL_VERSION, type Level } from './level.ts';
import { LARGEST_JSON_BYTES, LEVEL_LIMITS } from './limits.ts';
import { inDeclaredOrder } from './schema-walk.ts';

const LEFT_OUT_WHEN_DEFAULT = [
  'seed',
  'geometry',
  'bake',
  'layers',
  'bookmarks',
  'exports',
  'exportOnSave',
] as const;

export interface SerializeOptions {
  /** Where it will be saved. Without it, geometry paths stay absolute. */
  readonly file?: string;
  readonly kinds: Kinds;
}

/** The text of a `.navlevel`. Keys keep one order whatever the order of the edits, so diffs are small. */
export function serializeLevel({ settings, objects }: Level, { file, kinds }: SerializeOptions): string {
  const written = (path: string): string => (file ? relativePath(folderOf(file), path) : path);
  const asWritten = <Entry extends { readonly file: string }>(entry: Entry): Entry => ({
    ...entry,
    file: written(entry.file),
  });
  const stored: Record<string, unknown> = {
    ...settings,
    format: LEVEL_FORMAT,
    version: LEVEL_VERSION,
    geometry: settings.geometry.map(asWritten),
    exports: settings.exports.map(asWritten),
    objects: objects.map((object) => withPaths(object, kindOf(kinds, object), written)),
  };
  for (const key of LEFT_OUT_WHEN_DEFAULT) {
    if (sameValue(stored[key], DEFAULT_SETTINGS[key])) delete stored[key];
  }
  // The long list goes last, below any fields of the user's own.
  const { objects: ordered, ...header } = inDeclaredOrder(stored, levelSchema(kinds)) as typeof stored;
  const rows = (ordered as Level['objects']).map((object) => withCodeInLines(object, kindOf(kinds, object)));
  const text = layOutJson({ ...header, objects: rows });
  if (encodeText(text).length <= LARGEST_JSON_BYTES) return text;
  throw new RangeError(
    `The level was not written: its file would be larger than ${LEVEL_LIMITS.megabytes} MB, and could not be ` +
      'opened again. Remove or simplify its editable meshes, or split it.',
  );
}

/** The same content with no care for layout and with absolute paths: quick enough to write after every edit. */
export function snapshotLevel({ settings, objects }: Level): string {
  return JSON.stringify({ ...settings, format: LEVEL_FORMAT, version: LEVEL_VERSION, objects });
}
