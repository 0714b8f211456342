// Levels and prefabs to and from text, for tests.
import { InputError, type InputFault } from '#shared/base/input-error.ts';
import { encodeText } from '#shared/base/text.ts';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { KINDS } from '#shared/kinds/index.ts';
import type { Level } from '#shared/level/level.ts';
import { parsePrefab, type Prefab } from '#shared/level/prefab.ts';

export const LEVEL_FILE = '/game/levels/test.navlevel';
export const HEADER = '"format": "navwright-level", "version": 1';

export function load(text: string, file = LEVEL_FILE): Level {
  return readLevel(encodeText(text), file);
}

export function save(level: Level): string {
  return writeLevel(level, LEVEL_FILE);
}

export function levelOf(objects: readonly object[], settings: object = {}): Level {
  return load(JSON.stringify({ format: 'navwright-level', version: 1, ...settings, objects }));
}

export function prefabNamed(id: string, fields: object): Prefab {
  const text = JSON.stringify({ format: 'navwright-prefab', version: 1, ...fields }, null, 2);
  return parsePrefab(encodeText(text), `/game/levels/prefabs/${id}.prefab.json`, KINDS);
}

/** Undefined if `read` succeeds. Anything but an InputError is a crash, and is thrown on. */
export function faultOf(read: () => unknown): InputFault | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.fault;
    throw error;
  }
}
