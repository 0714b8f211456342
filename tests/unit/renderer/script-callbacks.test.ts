import { expect, test } from 'vitest';
import { lua } from '#shared/lua/host.ts';
import { changesStart, misnamedCallback } from '../../../renderer/scripts/callbacks.ts';

const slipIn = (source: string) => misnamedCallback(source, lua.load(source).functions);

test.each([
  ['function onStart() end', 'Did you mean on_start?'],
  ['function On_Tick() end', 'Did you mean on_tick?'],
  ['function on_events() end', 'Did you mean on_event?'],
  ['local function on_start() end', 'a local on_start'],
])('%s is pointed out', (code, words) => {
  expect(slipIn(`\n${code}`)).toEqual({ line: 2, message: expect.stringContaining(words) });
});

test.each([
  'function on_start() end function on_starts() end',
  'function on_alarm() end function start() end',
  'local function helper() end',
])('%s is left alone', (source) => expect(slipIn(source)).toBeUndefined());

test('only a change to on_start waits for a restart', () => {
  const code = (start: string, tick: string) =>
    `function on_start()\n  if a then\n  end\n  ${start}\nend\nfunction on_tick()\n  ${tick}\nend`;
  expect(changesStart(code('a()', 'b()'), code('c()', 'b()'))).toBe(true);
  expect(changesStart(code('a()', 'b()'), code('a()', 'c()'))).toBe(false);
  expect(changesStart('function on_start() a() end', 'function on_start() b() end')).toBe(true);
});
