import { expect, test } from 'vitest';
import { encodeText } from '#shared/base/text.ts';
import { readLuaFile } from '#shared/formats/lua-file.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { EMPTY_LEVEL } from '#shared/level/level.ts';
import { Resolver } from '#shared/level/resolver.ts';
import { serializeLevel } from '#shared/level/serialize-level.ts';
import { checkScript } from '#shared/lua/host.ts';
import { followLine, stopsAfter } from '../../../renderer/scripts/stops.ts';
import { TEMPLATES } from '../../../renderer/scripts/templates.ts';

const CODE = '-- café “x”\nprint("a")\n';

test('code is saved a line to a line, and reads the same however it is held', () => {
  for (const source of ['a = 1\r\n\r\nb = "2"', ['a = 1', '', 'b = "2"'], ['a = 1\n', 'b = "2"']]) {
    const object = { id: 's', kind: 'script', source };
    expect(new Resolver(KINDS, [], 1).resolve(object).source).toBe('a = 1\n\nb = "2"');
    expect(serializeLevel({ ...EMPTY_LEVEL, objects: [object] }, { kinds: KINDS })).toContain(
      '"source": [\n        "a = 1",\n        "",\n        "b = \\"2\\""\n      ] }',
    );
  }
});

test.each([
  ['a BOM and CRLF', encodeText(`\ufeff${CODE.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${CODE}`, 'utf16le')],
  ['Windows-1252', Buffer.from('-- caf\xe9 \x93x\x94\rprint("a")\r\x1a', 'latin1')],
])('a Lua file with %s is read', (_, bytes) => {
  expect(readLuaFile(bytes, 'a.lua')).toBe(CODE);
});

test('a shebang becomes a comment, and what is not source is refused', () => {
  expect(readLuaFile(encodeText('#!/usr/bin/lua\nx = 1'), 'a.lua')).toBe('--#!/usr/bin/lua\nx = 1');
  expect(() => readLuaFile(encodeText('\x1bLuaT\0'), 'a.lua')).toThrow(/a\.lua.*compiled Lua/);
  expect(() => readLuaFile(encodeText('PK\x03\x04\0\0'), 'a.lua')).toThrow(/a\.lua.*not text/);
});

test.each(Object.entries(TEMPLATES))('the %s template loads', (_, { source }) => {
  expect(checkScript(source)).toBeUndefined();
});

test('an error stops a script until its own code changes', () => {
  const swap = (time: number, a: string, b: string) => ({
    time,
    scripts: [
      { id: 'a', name: '', source: a },
      { id: 'b', name: '', source: b },
    ],
  });
  const error = { type: 'script-error', object: 'a', time: 2, line: 3, reason: 'no' } as const;
  const swaps = [swap(0, 'a1', 'b1'), swap(2, 'a2', 'b1'), swap(3, 'a2', 'b2')];
  expect([...stopsAfter([error], swaps)]).toEqual([['a', { time: 2, line: 3, message: 'no', source: 'a2' }]]);
  expect(stopsAfter([error], [...swaps, swap(4, 'a3', 'b2'), swap(5, 'a2', 'b2')]).size).toBe(0);
  // A call to a function that is not there has no line, and stops nothing.
  expect(stopsAfter([{ ...error, line: undefined }], swaps).size).toBe(0);
});

test('a line is followed through edits until it is changed itself', () => {
  expect(followLine(2, 'a\nb\nc', 'x\ny\na\n  b\nc')).toBe(4);
  expect(followLine(4, 'end\na\nb\nend', 'end\na\nb\nc\nend')).toBe(5);
  expect(followLine(2, 'a\nb\nc', 'a\nB\nc')).toBeUndefined();
});
