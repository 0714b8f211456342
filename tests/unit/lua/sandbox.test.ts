import { beforeAll, describe, expect, test } from 'vitest';
import { checkScript } from '#shared/lua/host.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { run } from '../sim/stages.ts';
import { errorsIn, printedIn, simulationOf, yard } from './scripted.ts';

let stage: Stage;
beforeAll(async () => {
  stage = await yard();
});

/** Runs `body` as line 3 of a script, beside one that must go on whatever happens. */
function outcomeOf(body: string, top = '', seconds = 0.1) {
  const main = `${top}\nfunction on_tick()\n${body}\nend`;
  const events = run(simulationOf(stage, { main, other: 'function on_tick() print("alive") end' }), seconds);
  expect(events.filter(({ object }) => object === 'other').map(({ reason }) => reason)).toEqual(
    Array(Math.round(seconds * 20)).fill('alive'),
  );
  return { errors: errorsIn(events), printed: printedIn(events.filter(({ object }) => object === 'main')) };
}

function expectStopped(body: string, reason: RegExp, top = '', seconds = 0.1) {
  expect(outcomeOf(body, top, seconds).errors).toEqual([
    { object: 'main', line: 3, reason: expect.stringMatching(reason) },
  ]);
}

describe('endless work stops the script on its line', () => {
  test.each([
    'while true do end',
    '::again:: goto again',
    'while true do pcall(function() while true do end end) end',
    'while true do pcall(error) end',
    'xpcall(error, function() while true do end end)',
    'xpcall(function() while true do end end, function() while true do end end)',
    'local x <close> = setmetatable({}, { __close = function() while true do end end })',
    'print(setmetatable({}, { __tostring = function() while true do end end }))',
    'error(setmetatable({}, { __tostring = function() while true do end end }))',
    'setmetatable({}, { __gc = function() while true do end end }) for i = 1, 1e5 do local t = {} end',
    'world.distance(setmetatable({}, { __index = function() while true do end end }), "guard")',
    'table.sort({ 3, 2, 1 }, function() while true do end end)',
    'local function again() return again() end again()',
    'string.find(("a"):rep(40), ("a*"):rep(40) .. "b")',
    'string.find(("a"):rep(40), ("a?"):rep(40) .. ("a"):rep(40))',
    'string.gsub(("("):rep(50000), "%b()", "")',
    'string.find(("a"):rep(40000), ("a"):rep(20000) .. "b", 1, true)',
    'string.rep("", 1e15)',
    'table.move({}, 1, 1e15, 2)',
    'table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)',
    'local a, b = ("x"):rep(1e5), ("x"):rep(1e5) while a == b do end',
    'while true do path.find("guard", "west") end',
    'while true do pcall(npc.health, "nobody") end',
    'while true do print("more") end',
  ])('%s', (body) => expectStopped(body, /ran for too long/));

  test('outside any function', () => {
    expect(checkScript('local a = 1\nwhile true do end')).toEqual({
      line: 2,
      message: expect.stringMatching(/too long/),
    });
  });

  test('many calls that are each within the limit', () => {
    const main =
      'function on_start() for i = 1, 50 do level.after(0, "work") end end\nfunction work() for i = 1, 1e6 do end end';
    expect(errorsIn(run(simulationOf(stage, { main }), 0.2))).toEqual([
      { object: 'main', line: 2, reason: 'its calls took too long in one tick' },
    ]);
  });
});

describe('hogs are stopped', () => {
  test.each([
    ['local s = "x" while true do s = s .. s end', /memory/],
    ['string.rep("x", 1e9)', /memory/],
    ['while true do pcall(string.rep, "x", 1e9) end', /memory/],
    ['local t, s = {}, ("x"):rep(1e5) for i = 1, 1e9 do t[i] = s .. i end', /memory/],
    ['local t = {} for i = 1, 1e9 do t[i] = {} end', /memory/],
    ['local t = {} while true do t[#t + 1] = ("x"):rep(1e6) end', /memory/],
    ['table.concat(setmetatable({}, { __index = type }), "", 1, 1e15)', /memory/],
    ['local function down() return 1 + down() end down()', /too deeply/],
    ['local t = setmetatable({}, { __index = function(t, k) return t[k] end }) print(t.x)', /stack overflow/],
    ['local function down() string.gsub("a", "a", down) end down()', /stack overflow/],
    ['for i = 1, 1e9 do world.noise("guard", 0) end', /too long/],
    ['for i = 1, 1e9 do pcall(level.after, 99, "on_tick") end', /1000 timers/],
    ['level.set("key", ("x"):rep(5000))', /longer than 2000/],
  ])('%s', (body, reason) => expectStopped(body, reason));

  test('over many ticks', () => {
    const many = 'for i = 1, 100 do pcall(level.set, level.time() .. ":" .. i, VALUE) end';
    expectStopped(many.replace('VALUE', 'true'), /at most 4096 keys/, '', 3);
    expectStopped(many.replace('VALUE', '("x"):rep(2000)'), /blackboards are full/, '', 1);
    expectStopped('for i = 1, 500 do world.spawn("barracks") end', /at most 10000 NPCs/, '', 1);
  });

  test('outside any function', () => {
    expect(checkScript('big = ("x"):rep(3e6)')?.message).toMatch(/too much memory/);
    expect(checkScript(`x = ${'('.repeat(5000)}1${')'.repeat(5000)}`)?.message).toMatch(/overflow/);
  });

  test('printing is cut short, and the script goes on', () => {
    const { errors, printed } = outcomeOf('for i = 1, 120 do print(("x"):rep(2100)) end', '', 0.05);
    expect(errors).toEqual([]);
    expect(printed.map((line) => line?.length)).toEqual([...Array(100).fill(2001), 23]);
  });
});

describe('nothing but the level can be reached', () => {
  test.each([
    'io.open("level.navlevel")',
    'os.execute("true")',
    'require("io")',
    'dofile("script.lua")',
    'loadfile("script.lua")',
    'load("return 1")',
    'print(package.loaded)',
    'debug.getregistry()',
    'coroutine.wrap(print)',
    'collectgarbage("count")',
    'rawset(_G, "kept", 1)',
    '_G["i" .. "o"].write("x")',
  ])('%s', (body) => expectStopped(body, /is not available/));

  test('no bytecode comes in or goes out', () => {
    expect(checkScript('\x1bLuaT\0')?.message).toMatch(/binary chunk/);
    expect(outcomeOf('print(string.dump, ("").dump, getmetatable(""), getmetatable(npc))').printed[0]).toBe(
      'nil  nil  false  false',
    );
  });

  test('these are all the globals', () => {
    const body =
      'local all = {} for name in pairs(_G) do all[#all + 1] = name end table.sort(all) print(table.concat(all, " "))';
    expect(outcomeOf(body).printed[0]).toBe(
      '_G _VERSION assert body error getmetatable ipairs level math next npc on_tick pairs path pcall player print ' +
        'rawequal select sense setmetatable string table tonumber tostring type utf8 vec world xpcall',
    );
  });

  test("JavaScript's special names are only text", () => {
    const body = `print(level.get("constructor"), npc.info("guard").constructor, npc.all().length, npc.exists("__proto__"))
      level.set("__proto__", vec(1, 2, 3)) npc.set("guard", "__proto__", "x") print(level.blackboard(), npc.get("guard", "__proto__"))`;
    expect(outcomeOf(body, '', 0.05)).toEqual({
      errors: [],
      printed: ['nil  nil  nil  false', '{__proto__ = (1.00, 2.00, 3.00)}  x'],
    });
  });
});

describe('state can be kept only on blackboards', () => {
  test.each([
    ['count = 1', ''],
    ['count = count + 1', 'count = 0'],
    ['count = count + 1', 'local count = 0'],
    ['seen.guard = true', 'local seen = {}'],
    ['table.insert(config.list, 1)', 'config = { list = { 5 } }'],
    ['config.speed = nil', 'config = setmetatable({ speed = 1 }, {})'],
    ['home.x = 2', 'local home = vec(1, 2, 3)'],
    ['math.kept = 1', ''],
    ['string.len = print', ''],
    ['function later() end', ''],
  ])('%s after "%s"', (body, top) => expectStopped(body, /cannot be changed.*blackboard/, top));

  test('what slips past the message is forgotten all the same', () => {
    const top = 'local meta = { __count = 0 }';
    expect(outcomeOf('meta.__count = meta.__count + 1 print(meta.__count)', top).printed).toEqual(['1', '1']);
  });

  test('constants, and classes, work as they do in Lua', () => {
    const top = `local LIST = { 3, 1, 2, name = "n" } local Dog = {} Dog.__index = Dog function Dog:say() return self.word end
      local rex = setmetatable({ word = "woof" }, Dog) local HOME = vec(3, 0, 4)`;
    const body = `local keys = 0 for _ in pairs(LIST) do keys = keys + 1 end
      print(#LIST, keys, table.concat(LIST, "-"), next(LIST), LIST, rex:say(), getmetatable(rex) == Dog,
        setmetatable({ word = "yap" }, Dog):say(), #HOME, HOME * 2 - vec(1, 1, 1), world.distance(HOME, { 0, 0, 0 }))`;
    expect(outcomeOf(body, top, 0.05)).toEqual({
      errors: [],
      printed: ['3  4  3-1-2  1  {3, 1, 2, name = "n"}  woof  true  yap  5.0  (5.00, -1.00, 7.00)  5'],
    });
  });
});
