// These fail when a declaration has changed. `npm run generate` renews the files.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { EXPORT_JSON_SCHEMA } from '../exports/export-schema.ts';
import { LEVEL_JSON_SCHEMA, PREFAB_JSON_SCHEMA } from './json-schemas.ts';
import { referenceTables } from './reference-tables.ts';

const MANUAL = 'docs/level-format.md';
const MARKER = '<!-- The rest of this page is written by `npm run generate`. -->';

function manual(): string {
  const [handWritten] = readFileSync(MANUAL, 'utf8').split(MARKER);
  return `${handWritten}${MARKER}\n\n${referenceTables()}`;
}

test.each([
  ['resources/schemas/navlevel.schema.json', JSON.stringify(LEVEL_JSON_SCHEMA)],
  ['resources/schemas/prefab.schema.json', JSON.stringify(PREFAB_JSON_SCHEMA)],
  ['resources/schemas/export.schema.json', JSON.stringify(EXPORT_JSON_SCHEMA)],
  [MANUAL, manual()],
])('%s is as `npm run generate` writes it', async (file, text) => {
  const formatted = await format(text, { ...(await resolveConfig(file)), filepath: file });
  await expect(formatted).toMatchFileSnapshot(resolve(file));
});
