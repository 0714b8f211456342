// The published JSON Schemas, made from the validation that the readers themselves use.
import { z } from 'zod';
import { KINDS } from '#shared/kinds/index.ts';
import { levelSchema } from '#shared/level/level-schema.ts';
import { prefabSchema } from '#shared/level/prefab.ts';

export function published(title: string, schema: z.ZodType): object {
  // Draft 7 is the newest that every text editor reads in full.
  return { title, ...z.toJSONSchema(schema, { target: 'draft-7', io: 'input', override: pinTupleLength }) };
}

function pinTupleLength({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (!Array.isArray(jsonSchema.items)) return;
  jsonSchema.minItems = jsonSchema.items.length;
  jsonSchema.maxItems = jsonSchema.items.length;
}

export const LEVEL_JSON_SCHEMA = published('Navwright level', levelSchema(KINDS));
export const PREFAB_JSON_SCHEMA = published('Navwright prefab', prefabSchema(KINDS));
