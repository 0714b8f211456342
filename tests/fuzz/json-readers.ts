// Levels and prefabs. To bake and run one costs as much as to read many, so only a share goes that far.
import { readdirSync, readFileSync } from 'node:fs';
import { encodeText } from '#shared/base/text.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import type { Random } from '#shared/geometry/random.ts';
import { KINDS } from '#shared/kinds/index.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { parsePrefab } from '#shared/level/prefab.ts';
import { pushToExtremes } from './extreme-fields.ts';
import { mutateJson, pick, repeatedly } from './mutations.ts';
import type { Case, Reader } from './reader.ts';
import { exerciseDocument, exerciseLevel, LEVEL_FILE } from './uses.ts';

const DEEP_SHARE = 0.04;
/** Of a level's objects, in a case that is not deep. */
const KEPT_SHARE = 0.15;

const textOf = (path: string): string => readFileSync(path, 'utf8');
export const EVERY_KIND = textOf('tests/fixtures/version-1-every-kind.navlevel');
const EVERY_SETTING = textOf('tests/fixtures/version-1.navlevel');
const OBJECTS: readonly LevelObject[] = JSON.parse(EVERY_KIND).objects;
const IDS = OBJECTS.map(({ id }) => id);
const PREFABS = [
  ...readdirSync('resources/prefabs').map((name) => textOf(`resources/prefabs/${name}`)),
  textOf('tests/fixtures/version-1.prefab.json'),
  textOf('tests/fixtures/version-1-character.prefab.json'),
];
const BARE_PREFABS = [...KINDS.keys()].map((kind) =>
  JSON.stringify({ format: 'navwright-prefab', version: 1, kind }),
);

/** `parts` are the objects within `json`. */
function damagedJson(json: unknown, parts: readonly unknown[], random: Random): Uint8Array {
  if (random() < 0.1) return repeatedly(encodeText(JSON.stringify(json, null, 1)), random);
  do pushToExtremes(pick(random, parts), IDS, random);
  while (random() < 0.6);
  while (random() < 0.5) mutateJson(json, random);
  return encodeText(JSON.stringify(json));
}

function damagedLevel(random: Random): Case {
  const isDeep = random() < DEEP_SHARE;
  const json = JSON.parse(isDeep || random() < 0.7 ? EVERY_KIND : EVERY_SETTING);
  if (!isDeep) json.objects = json.objects.filter(() => random() < KEPT_SHARE);
  return { file: 'a.navlevel', bytes: damagedJson(json, json.objects, random), isDeep };
}

function damagedPrefab(random: Random): Case {
  const isDeep = random() < DEEP_SHARE;
  const json = JSON.parse(pick(random, random() < 0.6 ? PREFABS : BARE_PREFABS));
  return { file: 'a.prefab.json', bytes: damagedJson(json, [json], random), isDeep };
}

/** A level with an object that is made from the prefab: alone, or among one of every kind. */
function levelUsing(kind: string, isDeep: boolean): Uint8Array {
  const like = OBJECTS.find((object) => object.kind === kind);
  const made = { ...like, id: 'made', prefab: 'a', size: undefined, position: [1.5, 0, -2] };
  const objects = isDeep ? [...OBJECTS, made] : [made];
  return encodeText(JSON.stringify({ ...JSON.parse(EVERY_KIND), objects }));
}

export const levelReader: Reader = {
  damaged: damagedLevel,
  async read({ bytes, isDeep }, random) {
    const level = readLevel(bytes, LEVEL_FILE);
    exerciseDocument(level, []);
    if (isDeep) await exerciseLevel(level, [], random);
  },
};

export const prefabReader: Reader = {
  damaged: damagedPrefab,
  async read({ file, bytes, isDeep = false }, random) {
    const prefab = parsePrefab(bytes, file, KINDS);
    const level = readLevel(levelUsing(prefab.kind, isDeep), LEVEL_FILE);
    exerciseDocument(level, [prefab]);
    if (isDeep) await exerciseLevel(level, [prefab], random);
  },
};
