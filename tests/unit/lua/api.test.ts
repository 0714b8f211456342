import { beforeAll, expect, test } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { SCRIPT_FUNCTIONS } from '#shared/sim/scripts/api/index.ts';
import { run } from '../sim/stages.ts';
import { errorsIn, printedIn, simulationOf, yard } from './scripted.ts';

let stage: Stage;
let scripted: Stage;
beforeAll(async () => {
  const more = [
    { kind: 'switch', id: 'lever', position: [-3, 0, 5] },
    { kind: 'pickup', id: 'key', item: 'key', position: [5, 0, -5] },
  ];
  [stage, scripted] = [await yard(more), await yard([], 'scripted')];
});

/** Does `deed` in one tick, and asks `question` two ticks later. */
function answerTo(question: string, deed = '') {
  const simulation = simulationOf(stage, {});
  const events = run(simulation, 0.1, [{ time: 0, do: 'evaluate', code: deed }]);
  expect(errorsIn(events)).toEqual([]);
  const { values, error, changedWorld } = simulation.scripts.evaluate(question);
  expect(changedWorld).toBe(false);
  return error ?? values.join(', ');
}

test.each([
  ['path.can_reach("guard", "east"), path.find("guard", "east")', '', 'false, nil'],
  ['path.can_reach("guard", "east"), path.find("guard", "east").length', 'world.open("gate")', 'true, 20'],
  ['#path.find("west", "east").points > 2, world.prop("gate").standing', 'world.open("gate")', 'true, false'],
  ['world.prop("gate").standing', 'world.open("gate") world.close("gate")', 'true'],
  ['path.nearest_point(vec(5, 1, 5)).y < 0.3, path.nearest_point({ 500, 0, 0 })', '', 'true, nil'],
  ['world.distance(path.random_point("west", 2), "west") <= 2.1', '', 'true'],
  ['path.raycast("guard", "east").normal.x < -0.9, path.raycast("guard", "west").hit', '', 'true, false'],
  [
    'sense.raycast({ -5, 1, 0 }, { 5, 1, 0 }).object, sense.raycast({ -5, 1, 0 }, { -4, 1, 0 })',
    '',
    '"gate", nil',
  ],
  [
    'sense.can_see("guard", "cook"), sense.can_see("cook", "guard"), sense.can_see("guard", "player")',
    '',
    'true, false, false',
  ],
  ['sense.is_enemy("guard", "cook")', '', 'false'],
  [
    'sense.near({ -4, 0, 0 }, 7), sense.near("guard", 1), sense.near("guard", 99, "nobody")',
    '',
    '{"cook", "guard"}, {"guard"}, {}',
  ],
  [
    'npc.health("cook") < 1, npc.alive("cook"), npc.health("guard")',
    'world.damage("cook", 1)',
    'true, true, 1',
  ],
  ['npc.all(), npc.alive("cook"), npc.exists("cook")', 'world.damage("cook")', '{"guard"}, false, true'],
  [
    'npc.info("guard").alert_level, npc.info("guard").last_known',
    'npc.alert("guard", "east")',
    '"alerted", (10.00, 0.00, 0.00)',
  ],
  [
    'npc.info("guard").order, npc.info("guard").heading',
    'npc.order("guard", "hold")',
    '"hold", (1.00, 0.00, 0.00)',
  ],
  ['npc.info("guard").alert > 0', 'world.noise({ -9, 0, 0 }, 5)', 'true'],
  ['world.prop("crate").fire > 0', 'world.ignite("crate")', 'true'],
  ['world.prop("crate").standing', 'world.damage("crate")', 'false'],
  ['world.prop("lever").active', 'world.use("lever")', 'true'],
  ['npc.exists("barracks#1")', 'world.spawn("barracks")', 'true'],
  [
    'world.position("crate"), level.time(), player.position(), player.health()',
    '',
    '(10.00, 0.00, 7.00), 0.1, nil, nil',
  ],
  [
    'level.get("a"), level.get("b", 7), level.get("c", true)',
    'level.set("a", 1.5) level.set("b", 1) level.set("b", nil) level.set("c", false)',
    '1.5, 7, false',
  ],
  ['level.outcome()', 'level.lose() level.win()', '"lost"'],
  ['math.random(3, 3), math.random(1), math.random() < 1, "é😀"', '', '3, 1, true, "é😀"'],
  ['"\\27[2J\\tx"', '', '"\uFFFD[2J\tx"'],
])('%s after "%s"', (question, deed, answer) => expect(answerTo(question, deed)).toBe(answer));

test.each([
  ['npc.health("gaurd")', 'npc.health: id must be the id of an NPC, not "gaurd". Did you mean "guard"?'],
  ['world.open("North gate")', 'world.open: there is no gate with the id "North gate". Did you mean "gate"?'],
  ['world.open("crate")', 'world.open: there is no gate with the id "crate"'],
  ['world.open()', 'world.open: id must be text, not nil'],
  ['level.time(1)', 'level.time: it takes no arguments'],
  ['world.noise("guard", -1)', 'world.noise: radius must be a number from 0 to 1000000, not -1'],
  [
    'path.nearest_point(vec(0 / 0, 0, 0))',
    'path.nearest_point: place must be a point in the level, not (NaN, 0, 0)',
  ],
  [
    'path.nearest_point("east", "ogre")',
    expect.stringMatching(/^path.nearest_point: agent must be one of ".+", not "ogre"$/),
  ],
  ['path.nearest_point("player")', expect.stringContaining('the player, who is not in the level')],
  [
    'level.set("list", { "a" })',
    'level.set: value must be a number, text, true, false, a point or nil, not a table',
  ],
  ['level.set("far", math.huge)', 'level.set: value must be a finite number, not Infinity'],
  ['level.after(1, "nothing")', 'level.after: there is no global function "nothing" in this script'],
  ['level.cancel("nothing")', 'level.cancel: there is no global function "nothing" in this script'],
  ['body.crouch()', expect.stringContaining("only a brain's script action has a body")],
  ['vec(1, 2)', 'vec needs three numbers: x, y and z'],
  ['1 +', expect.stringContaining('near')],
])('%s is refused', (code, message) => expect(answerTo(code)).toEqual(message));

test('the player is hurt, healed and asked about', () => {
  const simulation = simulationOf(stage, {});
  const ask = (code: string) => simulation.scripts.evaluate(code).values.join();
  expect(ask('player.has("key")')).toBe('false');
  run(simulation, 0.5, [{ time: 0, do: 'enter', position: [5, 0, -5] }]);
  const { fullHealth } = simulation.body.view()!;
  expect(ask(`world.damage("player", ${fullHealth / 2}) return player.has("key"), player.health()`)).toBe(
    'true,0.5',
  );
  expect(ask('player.heal(1e6), player.health(), player.heal(1)')).toBe('true,1,false');
});

test('an action crouches, waits to the tick, and turns', () => {
  const main = `function think(me, _, seconds)
    if npc.get(me, "rested") then return body.face("west") end
    if body.wait(1.35) == "running" then return body.crouch() end
    print(seconds) npc.set(me, "rested", true)
  end`;
  const simulation = simulationOf(scripted, { main });
  run(simulation, 1);
  expect(simulation.npcs.view(0).crouching).toBe(true);
  expect(printedIn(run(simulation, 3))).toEqual(['1.35']);
  expect(simulation.npcs.detail(0)).toMatchObject({ crouching: false, blackboard: { rested: true } });
  expect(simulation.crowd.headings[1]).toBeLessThan(-0.99);
});

test.each([
  ['\nfunction think() return "runing" end', 2, /think returned "runing", and an action returns/],
  ['\nfunction think() return setmetatable({}, { __index = error }) end', 2, /think returned a table/],
  [
    'function think()\n  local none\n  return none.x\nend',
    3,
    /^attempt to index a nil value \(local 'none'\)$/,
  ],
  ['function think()\n  return npc.health(7)\nend', 2, /^npc.health: id must be/],
  ['function think()\n\n  error({})\nend', 3, /^table: /],
  ['function think()\n  if true then\nend', 3, /'end' expected/],
  ['\nlocal here = world.position("guard")', 2, /can only be called inside a function/],
])('%j stops once, on its line', (main, line, reason) => {
  const errors = errorsIn(run(simulationOf(scripted, { main }), 2));
  expect(errors).toEqual([{ object: 'main', line, reason: expect.stringMatching(reason) }]);
});

test('a function that is missing is reported once, and the script goes on', () => {
  const events = run(
    simulationOf(scripted, { main: 'function thinks() end function on_tick() print(1) end' }),
    1,
  );
  expect(errorsIn(events)).toEqual([
    { object: 'main', reason: 'the script "main" has no global function "think". Did you mean "thinks"?' },
  ]);
  expect(printedIn(events)).toHaveLength(20);
});

test('scripts past the most are reported once, and not run', () => {
  const sources = Array.from({ length: 300 }, (_, at) => [`s${at}`, 'function on_start() print(1) end']);
  const events = run(simulationOf(stage, Object.fromEntries(sources)), 0.2);
  expect(printedIn(events)).toHaveLength(256);
  expect(errorsIn(events)).toEqual([{ object: 's256', reason: expect.stringContaining('first 256') }]);
});

test('no arguments make a function fail in a way of its own, or spoil the run', () => {
  const awkward = [
    'nil',
    '"guard"',
    '"player"',
    '"gate"',
    '"crate"',
    '"__proto__"',
    '"hold"',
    '0',
    '1e6',
    '{ 1e6, -1e6, 1e6 }',
    '{ -1e6, 0, 0 }',
    'print',
  ];
  const random = seededRandom(1);
  const pick = () => awkward[Math.floor(random() * awkward.length)];
  const simulation = simulationOf(stage, {});
  for (const { name, parameters } of SCRIPT_FUNCTIONS) {
    for (let tried = 0; tried < 60; tried++) {
      const code = `${name}(${parameters.map((key) => (key.endsWith('?') && tried % 2 ? 'nil' : pick())).join()})`;
      expect(simulation.scripts.evaluate(code).error ?? 'must be', code).toMatch(
        /must be|there is no|not in the level|has a body|needs three/,
      );
    }
    simulation.step();
  }
  const copy = simulationOf(stage, {});
  copy.restore(simulation.snapshot());
  expect([run(copy, 1), copy.hash()]).toEqual([run(simulation, 1), simulation.hash()]);
});
