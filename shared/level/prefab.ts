import { z } from 'zod';
import { fileNameOf, folderOf, resolvePath } from '../base/paths.ts';
import { recordSchema, shapeOfFields, textSchema } from './field-schema.ts';
import { canBeInPrefab, type Fields } from './fields.ts';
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

export function prefabSchema(kinds: Kinds): z.ZodType {
  const [first, ...others] = [...kinds.values()].map((kind) =>
    recordSchema({
      format: z.literal(PREFAB_FORMAT),
      version: z.literal(PREFAB_VERSION),
      kind: z.literal(kind.name),
      name: textSchema.optional(),
      ...shapeOfFields(prefabFieldsOf(kind), { ranges: true }),
    }),
  );
  const error = `must be one of ${[...kinds.keys()].join(', ')}`;
  return z.discriminatedUnion('kind', [first, ...others], { error });
}

export function prefabOf(id: string, stored: StoredPrefab, kinds: Kinds): Prefab {
  const fields = prefabFieldsOf(kindOf(kinds, stored));
  const values = Object.fromEntries(Object.entries(stored).filter(([key]) => Object.hasOwn(fields, key)));
  return { id, kind: stored.kind, name: stored.name || id, values };
}

export function prefabIdOfFile(file: string): string {
  return fileNameOf(file).slice(0, -PREFAB_SUFFIX.length);
}

export function parsePrefab(bytes: Uint8Array, file: string, kinds: Kinds): Prefab {
  const json = new JsonFile(bytes, file);
  json.expectFormat(PREFAB_FORMAT, PREFAB_VERSION);
  json.expectSchema(prefabSchema(kinds));
  return prefabOf(prefabIdOfFile(file), json.value as StoredPrefab, kinds);
}

export function serializePrefab({ kind, name, values }: Prefab): string {
  return layOutJson({ format: PREFAB_FORMAT, version: PREFAB_VERSION, kind, name, ...values });
}
