// These fail when a declaration has changed. `npm run generate` renews the files.
import { test } from 'vitest';
import { EXPORT_JSON_SCHEMA } from '../exports/export-schema.ts';
import { LEVEL_JSON_SCHEMA, PREFAB_JSON_SCHEMA } from './json-schemas.ts';
import { referenceTables } from './reference-tables.ts';
import { expectGenerated, withReference } from '../generated.ts';

const MANUAL = 'docs/level-format.md';

test.each([
  ['resources/schemas/navlevel.schema.json', JSON.stringify(LEVEL_JSON_SCHEMA)],
  ['resources/schemas/prefab.schema.json', JSON.stringify(PREFAB_JSON_SCHEMA)],
  ['resources/schemas/export.schema.json', JSON.stringify(EXPORT_JSON_SCHEMA)],
  [MANUAL, withReference(MANUAL, referenceTables())],
])('%s is as `npm run generate` writes it', async (file, text) => {
  await expectGenerated(file, text);
});
