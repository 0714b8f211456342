import { expect, test } from 'vitest';
import { closestWord, nearMiss } from '#shared/base/spelling.ts';
import { counted, decodeText, lineAt } from '#shared/base/text.ts';

const TEXT = '{ "門 🛡️": "é" }';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 with a BOM', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(TEXT, 'utf16le').swap16()],
])('%s is decoded', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('what is not UTF-8 is Windows-1252, with its own punctuation', () => {
  expect(decodeText(Uint8Array.of(0x93, 0xe9, 0x80, 0x96, 0x9f, 0x94))).toBe('“é€–Ÿ”');
});

test('lines end in LF, CRLF or CR', () => {
  const text = 'a\nb\r\nc\rd';
  expect(['a', 'b', 'c', 'd'].map((letter) => lineAt(text, text.indexOf(letter)))).toEqual([1, 2, 3, 4]);
});

test('counts are grouped and agree with their noun', () => {
  expect([counted(1, 'zone'), counted(1204, 'zone'), counted(0, 'mesh', 'meshes')]).toEqual([
    '1 zone',
    '1,204 zones',
    '0 meshes',
  ]);
});

test('the closest word is offered only when it is close', () => {
  const closest = (word: string) => closestWord(word, ['block', 'waypoint', 'link']);
  expect(['blok', 'WayPoint', 'lnik', 'trigger', ''].map(closest)).toEqual([
    'block',
    'waypoint',
    'link',
    undefined,
    undefined,
  ]);
});

test('a near miss is one slip, or two in a long word', () => {
  const meant = (word: string) => nearMiss(word, ['name', 'rotation', 'to']);
  expect(['nmae', 'note', 'rottaoin', 'TO', 'go'].map(meant)).toEqual([
    'name',
    undefined,
    'rotation',
    'to',
    undefined,
  ]);
});
