import { expect, test } from 'vitest';
import { checkScript, lua } from '#shared/lua/host.ts';

const caller = (name: string, [first]: readonly unknown[]) => {
  if (typeof first === 'object') throw new Error(`${name}: faction must be text, not a table`);
  return undefined;
};

function messagesOf(code: string) {
  const source = `function f()\n${code}\nend`;
  const problem = checkScript(source) ?? lua.load(source).call('f', [], caller).problem;
  expect(problem?.line).toBe(2);
  return [problem?.message, lua.evaluate(code, caller).problem?.message];
}

test.each([
  ['if 1 != 2 then end', 'Lua writes != as ~='],
  ['if !done then end', 'Lua writes ! as not'],
  ['if a && b then end', 'Lua writes && as and'],
  ['if a || b then end', 'Lua writes || as or'],
  ['// later', 'A comment starts with --'],
  ['local n = 1 n += 1', 'Write x = x + 1'],
  ['if a = 1 then end', 'To compare, write =='],
  ['local function g() {', 'It ends with end'],
  ['print("a" + "b")', '"a" .. "b"'],
  ['npc.info(knight-1)', 'An id goes in quotes'],
  ['wait(1)', 'level.after(seconds, "name")'],
  ['print(player.position().x)', 'while there is no player'],
  ['print(path.find("a", "b").length)', 'where there is no way'],
  ['npc:all()', 'not a colon, before its name'],
  ['level.wn()', 'Did you mean level.win?'],
  ['body.moveTo("a")', 'Did you mean body.move_to?'],
  ['level.open("gate")', 'Did you mean world.open?'],
  ['win()', 'Did you mean level.win?'],
  ['Level.win()', 'Did you mean level?'],
  ['Print(1)', 'Did you mean print?'],
])('%s is explained, in a script and in the console', (code, hint) => {
  expect(messagesOf(code).map((message) => message?.slice(-hint.length))).toEqual([hint, hint]);
});

test.each([
  ['level.teleport()', "attempt to call a nil value (field 'teleport')"],
  ['local t = {} t.win()', "attempt to call a nil value (field 'win')"],
  ['print(ammo - 1)', "attempt to perform arithmetic on a nil value (global 'ammo')"],
])('%s gets no guess', (code, message) => expect(messagesOf(code)).toEqual([message, message]));
