import { beforeAll, describe, expect, test } from 'vitest';
import { readInputsFile, writeInputsFile } from '#shared/compile/inputs-file.ts';
import { lua } from '#shared/lua/host.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { LiveRun } from '#shared/sim/recording/live-run.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { run } from '../sim/stages.ts';
import { GREEDY, RESTLESS } from './restless.ts';
import { errorsIn, printedIn, simulationOf, specsOf, withScripts, yard } from './scripted.ts';

const SOURCES = { main: RESTLESS, greedy: GREEDY };
const swap = (time: number, sources: Record<string, string>): TimedInput => ({
  time,
  do: 'tune',
  changes: { scripts: specsOf(sources) },
});

let stage: Stage;
beforeAll(async () => {
  stage = await yard([], 'scripted');
});

describe('a run with scripts', () => {
  test('goes on the same from a snapshot at any tick, whatever Lua has done in between', () => {
    const whole = simulationOf(stage, SOURCES);
    const snapshots = [];
    const events = [];
    for (let tick = 0; tick < 80; tick++) {
      snapshots.push(structuredClone(whole.snapshot()));
      events.push(...whole.step());
    }
    expect(errorsIn(events)).toMatchObject([{ object: 'greedy', line: 2 }]);
    expect(Number(whole.scripts.evaluate('level.get("count")').values[0])).toBeGreaterThan(1000);
    for (const snapshot of snapshots.filter(({ tick }) => tick % 7 === 0)) {
      const other = simulationOf(stage, SOURCES);
      other.scripts.evaluate(
        `local t = {} for i = 1, 1e9 do t[i] = ("\\255"):rep(${snapshot.tick + 50}) .. i end`,
      );
      other.restore(snapshot);
      expect(run(other, (80 - snapshot.tick) / 20)).toEqual(
        events.filter(({ time }) => time >= snapshot.tick / 20),
      );
      expect(other.hash()).toBe(whole.hash());
    }
  });

  test('depends on its seed', () => {
    const rolls = [1, 1, 2].map(
      (seed) => simulationOf(stage, {}, seed).scripts.evaluate('math.random()').values[0],
    );
    expect(rolls[0]).toBe(rolls[1]);
    expect(rolls[0]).not.toBe(rolls[2]);
  });

  test('says so when it has no Lua', () => {
    const events = run(new Simulation(withScripts(stage, { main: RESTLESS }), 1), 1);
    expect(errorsIn(events)).toEqual([{ object: 'main', line: 1, reason: 'Lua has not been loaded' }]);
  });
});

describe('a swap', () => {
  const goingTo = (place: string) =>
    `function on_start() print("started") end function think() return body.move_to(${place}, "run") end`;

  test('changes what an NPC does, and does not start the level again', () => {
    const simulation = simulationOf(stage, { main: goingTo('"west"') });
    const before = run(simulation, 4);
    expect(simulation.crowd.positions[2]).toBeLessThan(-5);
    const after = run(simulation, 7, [swap(4, { main: goingTo('{ -10, 0, 6 }') })]);
    expect(simulation.crowd.positions[2]).toBeGreaterThan(5);
    expect(printedIn([...before, ...after])).toEqual(['started']);
  });

  test('starts a stopped script again, with its blackboard and its timers', () => {
    const source = (tick: string) => `function think() return "running" end
      function on_start() level.set("kept", 5) level.after(0.5, "ring", "late") end
      function ring(word) print(word, level.get("kept"), level.time()) end
      function on_tick() ${tick} end`;
    const events = run(simulationOf(stage, { main: source('while true do end') }), 2, [
      swap(1, { main: source('') }),
    ]);
    expect(errorsIn(events)).toMatchObject([{ line: 4 }]);
    expect(printedIn(events)).toEqual(['late  5  1']);
  });

  test('adds and removes scripts', () => {
    const main = 'function think() return "running" end';
    const extra = 'print("loaded") function on_start() level.after(0.4, "on_start") print("beat") end';
    const events = run(simulationOf(stage, { main }), 4, [swap(1, { main, extra }), swap(1.5, { main })]);
    expect(printedIn(events)).toEqual(['loaded', 'beat', 'beat']);
    expect(errorsIn(events)).toEqual([]);
  });
});

describe('the console', () => {
  const reportOf = (live: LiveRun, until: number, seek?: number) =>
    live.report({ until, seek, breakpoints: [], allCones: false, withHash: true });
  const liveRun = () => new LiveRun(withScripts(stage, { main: RESTLESS }), 1, lua);

  test('leaves the run and its future alone when it only asks', () => {
    const live = liveRun();
    const end = reportOf(live, 100).hash;
    const middle = reportOf(live, 50, 50).hash;
    expect(
      live.evaluate('print("at", level.time()) return math.random(1), path.find("guard", "west") ~= nil'),
    ).toEqual({
      printed: ['at  2.5'],
      values: ['1', 'true'],
      changedWorld: false,
    });
    expect(live.evaluate('while true do end')).toMatchObject({ error: expect.stringMatching(/too long/) });
    expect(reportOf(live, 50)).toMatchObject({
      hash: middle,
      end: 100,
      inputs: { added: [] },
      events: { added: [] },
    });
    expect(reportOf(live, 100).hash).toBe(end);
  });

  test('is recorded when it acts, and replays from the saved inputs', () => {
    const live = liveRun();
    reportOf(live, 100);
    reportOf(live, 50, 50);
    const [roll] = live.evaluate('level.set("roll", math.random()) return level.get("roll")').values;
    expect(live.evaluate('level.get("roll")').values).toEqual([roll]);
    expect(live.evaluate('world.damage("cook") error("half way")')).toMatchObject({
      changedWorld: true,
      error: 'half way',
    });
    const { hash, end, inputs, frame } = reportOf(live, 70);
    expect([end, inputs.added.length, frame.npcs[1].alive]).toEqual([70, 2, false]);
    expect(live.evaluate('level.get("roll")').values).toEqual([roll]);

    const saved = readInputsFile(new TextEncoder().encode(writeInputsFile(inputs.added)), 'run.json');
    const replay = simulationOf(stage, { main: RESTLESS });
    expect(errorsIn(run(replay, 3.5, saved.inputs))).toEqual([]);
    expect(replay.hash()).toBe(hash);
  });
});
