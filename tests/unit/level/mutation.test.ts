import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeText } from '#shared/base/text.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import { type Random, seededRandom } from '#shared/geometry/random.ts';
import { KINDS } from '#shared/kinds/index.ts';
import type { Level } from '#shared/level/level.ts';
import { findMisspeltFields } from '#shared/level/misspelt-fields.ts';
import { parsePrefab, type Prefab } from '#shared/level/prefab.ts';
import { faultOf, LEVEL_FILE, load, save } from './files.ts';

const ROUNDS = 800;
const LEVEL = readFileSync('tests/fixtures/version-1.navlevel', 'utf8');
const PREFAB = readFileSync('tests/fixtures/version-1.prefab.json', 'utf8');
/** Text, a number, a flag, or a list or record with nothing nested in it. */
const VALUE = /"[^"]*"|-?[\d.]+|true|false|\[[^[\]{}]*\]|\{[^[\]{}]*\}/g;
const STRANGERS = [
  'null',
  '[]',
  '{}',
  '""',
  '"."',
  '0',
  '-1',
  '1e30',
  'true',
  '"__proto__"',
  '"constructor"',
  '"npc"',
  '{ "min": 1, "max": 2 }',
  '[[]]',
  '"\\"',
];

function mutated(text: string, random: Random): Uint8Array {
  const below = (count: number): number => Math.floor(random() * count);
  const at = below(text.length);
  switch (below(6)) {
    case 0:
      return encodeText(text.slice(0, at));
    case 1:
      return encodeText(text.slice(0, at) + text.slice(at + 1 + below(30)));
    case 2:
      return encodeText(text).with(at, below(256));
    default: {
      // Most of these are still JSON, and so reach the validation and what lies behind it.
      const values = [...text.matchAll(VALUE)];
      const { index, 0: value } = values[below(values.length)];
      return encodeText(
        text.slice(0, index) + STRANGERS[below(STRANGERS.length)] + text.slice(index + value.length),
      );
    }
  }
}

function putToUse(level: Level, prefabs: Prefab[]): void {
  const compiler = new LevelCompiler(prefabs, level.settings.seed);
  compiler.bakeInput(level, []);
  compiler.markup(level);
  findMisspeltFields(level, KINDS, prefabs);
}

/** The share of mutants that `read` accepts. What it accepts has to stand up to `check`. */
function acceptedShare<Read>(
  text: string,
  read: (bytes: Uint8Array) => Read,
  check: (read: Read) => void,
): number {
  const random = seededRandom(1);
  const accepted: Read[] = [];
  for (let round = 0; round < ROUNDS; round++) faultOf(() => accepted.push(read(mutated(text, random))));
  for (const each of accepted) check(each);
  return accepted.length / ROUNDS;
}

test('a damaged level is an InputError, or a level that compiles and saves', () => {
  const share = acceptedShare(
    LEVEL,
    (bytes) => readLevel(bytes, LEVEL_FILE),
    (level) => {
      putToUse(level, []);
      deepStrictEqual(load(save(level)), level);
    },
  );
  expect(share).toBeGreaterThan(0.05);
  expect(share).toBeLessThan(0.5);
});

test('a damaged prefab is an InputError, or a prefab that can be used', () => {
  const level = load(LEVEL);
  const share = acceptedShare(
    PREFAB,
    (bytes) => parsePrefab(bytes, 'version-1.prefab.json', KINDS),
    (prefab) => putToUse(level, [prefab]),
  );
  expect(share).toBeGreaterThan(0.05);
  expect(share).toBeLessThan(0.5);
});
