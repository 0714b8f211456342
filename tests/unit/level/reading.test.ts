import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLevel } from '#shared/compile/read-level.ts';
import { EMPTY_LEVEL } from '#shared/level/level.ts';
import { faultOf, HEADER, LEVEL_FILE, load } from './files.ts';

const CLEAN = readFileSync('tests/fixtures/version-1.navlevel', 'utf8');

describe('a level loads as a clean file does with', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  test.each([
    ['a BOM', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
    ['UTF-16 and no BOM', utf16(CLEAN)],
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['CRLF', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(CLEAN.replaceAll('\n', '\r'))],
    ['comments', Buffer.from(`/* "file": "a\\ */${CLEAN.replaceAll('\n', ' // it\'s "a note\n')}`)],
    ['trailing commas', Buffer.from(CLEAN.replaceAll(/(?<=[\d"\]}])(\s*[\]}])/g, ',$1'))],
  ])('%s', (_, bytes) => {
    expect(bytes.equals(Buffer.from(CLEAN))).toBe(false);
    expect(readLevel(bytes, LEVEL_FILE)).toEqual(load(CLEAN));
  });
});

test('a header alone is an empty level, and so is one with no agents', () => {
  expect(load(`{ ${HEADER} }`)).toEqual(EMPTY_LEVEL);
  expect(load(`{ ${HEADER}, "agents": [] }`)).toEqual(EMPTY_LEVEL);
});

test.each([
  [String.raw`maps\new\u1.obj`, 'C:/game/maps/new/u1.obj'],
  [String.raw`maps\\new\\u1.obj`, 'C:/game/maps/new/u1.obj'],
  [String.raw`maps\\new\u1.obj`, 'C:/game/maps/new/u1.obj'],
  [String.raw`maps\tower\roof\b\f.obj`, 'C:/game/maps/tower/roof/b/f.obj'],
  [String.raw`maps\old\u2024.obj`, 'C:/game/maps/old/u2024.obj'],
  [String.raw`..\art\a.obj`, 'C:/art/a.obj'],
  [String.raw`D:\users\a.obj`, 'D:/users/a.obj'],
  [String.raw`\\nas\art\new.obj`, '//nas/art/new.obj'],
  [String.raw`\\\\nas\\art\\new.obj`, '//nas/art/new.obj'],
  [String.raw`\\\\nas\\art\new.obj`, '//nas/art/new.obj'],
  [String.raw`maps\\caf\u00e9.obj`, 'C:/game/maps/café.obj'],
  [String.raw`maps\/a \"b\", c.obj`, 'C:/game/maps/a "b", c.obj'],
])('the geometry path %s is %s', (written, meant) => {
  const level = load(`{ ${HEADER}, "geometry": [{ "file": "${written}" }] }`, String.raw`C:\game\a.navlevel`);
  expect(level.settings.geometry[0].file).toBe(meant);
});

describe('a fault is named with its file, line and cause', () => {
  const npc = (fields: string): string => `{ "id": "bob", "kind": "npc", "position": [0, 0, 0], ${fields} }`;

  test.each([
    ['<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> theirs', 'a merge conflict marker is still in the file'],
    ['{ "id": "first", "kind": "group" }', 'duplicate id "first": line 3 has it too'],
    ['{ "id": "a", "kind": "waypiont" }', /^kind of "a" must be one of .*Did you mean "waypoint"\?$/],
    ['{ "id": "a" }', 'kind of "a" is missing'],
    ['{ "kind": "group" }', 'objects[1].id is missing'],
    ['"a"', 'objects[1] must be an object in { }, not "a".'],
    [
      '{ "id": "a", "kind": "npc", "postion": [0, 0, 0] }',
      /^position of "a" is missing.*Is "postion" a misspelling/,
    ],
    ['{ "id": "a", "kind": "npc", "position": [0, 0] }', 'position of "a" must be three numbers'],
    ['{ "id": "a", "kind": "npc", "position": [0, "1", 0] }', 'position[1] of "a" must be a number'],
    ['{ "id": "a", "kind": "group", "mode": "pingpong" }', 'Did you mean "ping-pong"?'],
    [npc('"speed": -1'), 'speed of "bob" must be a number from 0 to 1,000 m/s, not -1.'],
    [npc('"speed": { "min": 2, "max": 1 }'), 'must have a min that is no greater than its max'],
    [npc('"speed": { "min": 2 }'), 'speed of "bob" must have a min and a max'],
    [npc('"speed": 1, "speed": 2'), '"speed" is given twice'],
    [npc('"speed": 1e999'), '1e999 is too large a number'],
    [npc('"guid": 12345678901234567891'), 'put it in quotes'],
    [npc('"speed": NaN'), 'NaN is not JSON'],
    [npc('"speed": 1 "name": "Bob"'), 'a comma is missing'],
    [npc('"name": “Bob”'), 'straight double quotes'],
    [npc('"name":\u00a0"Bob"'), 'an invisible character (U+00A0)'],
    [npc(String.raw`"file": "a\ur"`), 'a backslash in text must be doubled'],
    [npc(`"deep": ${'['.repeat(100)}${']'.repeat(100)}`), 'nested more than 64 deep'],
  ])('%s', (second, reason) => {
    const text = `{ ${HEADER},\n"objects": [\n{ "id": "first", "kind": "group" },\n${second}\n] }`;
    const fault = faultOf(() => load(text.replaceAll('\n', '\r\n')));
    expect(fault).toMatchObject({ file: LEVEL_FILE, place: 'line 4' });
    expect(fault?.reason).toMatch(reason);
  });

  test.each([
    [
      '{ "format": "navwright-level",\n"version": 2, "objects": 5 }',
      'line 2',
      'version 2, from a newer Navwright',
    ],
    ['{ "format": "navwright-level",\n"version": "1" }', 'line 2', '"version" must be the number 1'],
    ['{\n"format": "navwright-prefab" }', 'line 2', 'must have "format": "navwright-level"'],
    ['null', 'line 1', 'must have "format"'],
    [`{ ${HEADER}, "agents": [{ "id": "a" },\n{ "id": "a" }] }`, 'line 2', 'duplicate id "a"'],
    [`{ ${HEADER}, "layers": [{ "id": "a" },\n{ "id": "a" }] }`, 'line 2', 'duplicate id "a"'],
    [`{ ${HEADER},\n"geometry": [{ "file": "a\\q\tb" }] }`, 'line 2', 'a tab or a control character'],
    [`{ ${HEADER},\n"geometry": [{ "file": "art\\q.obj }]\n}`, 'line 2', 'a closing quote is missing'],
    [`{ ${HEADER},\n"objects": [`, 'line 2', 'cut short'],
    [' \n', undefined, 'the file is empty'],
    ['version https://git-lfs.github.com/spec/v1\n', undefined, 'Git LFS pointer'],
  ])('%j', (text, place, reason) => {
    const fault = faultOf(() => load(text));
    expect(fault?.reason).toContain(reason);
    expect(fault?.place).toBe(place);
  });

  test('brackets too deep for the parser itself', () => {
    expect(faultOf(() => load('['.repeat(100_000)))?.reason).toContain('nested more than 64 deep');
  });
});
