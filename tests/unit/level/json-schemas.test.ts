import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyLevel, SEEDED } from './arbitraries.ts';
import { faultOf, levelOf, load, prefabNamed, save } from './files.ts';
import { LEVEL_JSON_SCHEMA, PREFAB_JSON_SCHEMA } from './json-schemas.ts';

const ajv = new Ajv({ allowUnionTypes: true });
const isLevel = ajv.compile(LEVEL_JSON_SCHEMA);
const isPrefab = ajv.compile(PREFAB_JSON_SCHEMA);

const FILES = ['resources/samples', 'resources/prefabs', 'tests/fixtures']
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((file) => /\.(navlevel|prefab\.json)$/.test(file));

test.each(FILES)('%s fits its schema', (file) => {
  const validate = file.endsWith('.navlevel') ? isLevel : isPrefab;
  validate(JSON.parse(readFileSync(file, 'utf8')));
  expect(validate.errors).toBeNull();
});

test('whatever is saved fits the schema', () => {
  const property = fc.property(anyLevel, (level) => isLevel(JSON.parse(save(level))));
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test.each([
  { kind: 'blok' },
  { id: '' },
  { position: undefined },
  { position: [0, 0] },
  { position: [0, 0, 0, 0] },
  { size: [1, 0, 1] },
  { rotation: { min: 1 } },
  { color: 'red' },
  { kind: 'waypoint', commands: [{ do: 'dance' }] },
])('the schema refuses %j, as the reader does', (fields) => {
  const objects = [{ id: 'a', kind: 'block', position: [0, 0, 0], ...fields }];
  expect(faultOf(() => levelOf(objects))).toBeDefined();
  expect(isLevel({ format: 'navwright-level', version: 1, objects })).toBe(false);
});

test("the manual's examples load", () => {
  const manual = readFileSync('docs/level-format.md', 'utf8');
  const [level, prefab] = Array.from(manual.matchAll(/```json\n(.*?)```/gs), ([, text]) => text);
  expect(load(level).objects).toHaveLength(6);
  expect(prefabNamed('keg', JSON.parse(prefab)).name).toBe('Powder keg');
  expect(isPrefab({ ...JSON.parse(prefab), health: 'high' })).toBe(false);
});
