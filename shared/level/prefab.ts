import { z } from 'zod';
import { memoize } from '../base/memoize.ts';
import { fileNameOf, folderOf, resolvePath } from '../base/paths.ts';
import { recordSchema, shapeOfFields, textSchema, variantSchema } from './field-schema.ts';
import { canBeInPrefab, type Fields } from './fields.ts';
import { isFileKey, withPaths } from './file-fields.ts';
import { JsonFile } from './json-file.ts';
import { layOutJson } from './json-layout.ts';
import { fieldsOf, type Kind, kindOf, type Kinds } from './kind.ts';

const PREFAB_FORMAT = 'navwright-prefab';
const PREFAB_VERSION = 1;
export const PREFAB_SUFFIX = '.prefab.json';

/** Field values that many objects share. */
export interface Prefab {
  /** The name of its file, without `.prefab.json`. */
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly values: Readonly<Record<string, unknown>>;
  /** What else its file holds, such as the user's own fields. It is only written back. */
  readonly otherFields?: Readonly<Record<string, unknown>>;
}

export interface StoredPrefab {
  readonly kind: string;
  readonly name?: string;
  readonly [field: string]: unknown;
}

export function prefabFolderOf(levelFile: string): string {
  return resolvePath(folderOf(levelFile), 'prefabs');
}

export function prefabFieldsOf(kind: Kind): Fields {
  return Object.fromEntries(Object.entries(fieldsOf(kind)).filter(([, field]) => canBeInPrefab(field)));
}

export const prefabSchema = memoize((kinds: Kinds): z.ZodType => {
  const variants = [...kinds.values()].map((kind) =>
    recordSchema({
      format: z.literal(PREFAB_FORMAT),
      version: z.literal(PREFAB_VERSION),
      kind: z.literal(kind.name),
      name: textSchema.describe('What the palette calls it. Left out, the name of its file.').optional(),
      ...shapeOfFields(prefabFieldsOf(kind), { ranges: true }),
    }),
  );
  return variantSchema('kind', variants);
});

export function prefabOf(id: string, stored: StoredPrefab, kinds: Kinds): Prefab {
  const { format: _format, version: _version, kind, name, ...rest } = stored;
  const fields = prefabFieldsOf(kindOf(kinds, stored));
  const entries = Object.entries(rest);
  return {
    id,
    kind,
    name: name || id,
    values: Object.fromEntries(entries.filter(([key]) => Object.hasOwn(fields, key))),
    otherFields: Object.fromEntries(entries.filter(([key]) => !Object.hasOwn(fields, key))),
  };
}

export function prefabIdOfFile(file: string): string {
  return fileNameOf(file).slice(0, -PREFAB_SUFFIX.length);
}

export function parsePrefab(bytes: Uint8Array, file: string, kinds: Kinds): Prefab {
  const json = new JsonFile(bytes, file, {
    isFilePath: (path) => path.length === 1 && isFileKey(path[0], kinds),
  });
  json.expectFormat(PREFAB_FORMAT, PREFAB_VERSION);
  json.expectSchema(prefabSchema(kinds));
  const stored = json.value as StoredPrefab;
  const located = withPaths(stored, kindOf(kinds, stored), (path) => resolvePath(folderOf(file), path));
  return prefabOf(prefabIdOfFile(file), located, kinds);
}

export function serializePrefab({ kind, name, values, otherFields }: Prefab): string {
  return layOutJson({
    format: PREFAB_FORMAT,
    version: PREFAB_VERSION,
    kind,
    name,
    ...values,
    ...otherFields,
  });
}
