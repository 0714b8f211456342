import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { readInputsFile, writeInputsFile } from '#shared/compile/inputs-file.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { NO_NPCS } from '#shared/sim/npcs/specs.ts';
import { LiveRun, type Wish } from '#shared/sim/recording/live-run.ts';
import { Recording } from '#shared/sim/recording/recording.ts';
import { runThrough } from '#shared/sim/recording/run-through.ts';
import { searchBehind } from '#shared/sim/recording/search-behind.ts';
import { needsRestart, tuningBetween } from '#shared/sim/recording/stage-changes.ts';
import { Navigator } from '#shared/search/navigator.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { slab, stageOf, wallWithDoorway } from '../stages.ts';
import { gate, record, skirmish, walker } from './scenes.ts';

let stage: Stage;
beforeAll(async () => {
  stage = await skirmish();
});

const hurried = ({ scenario }: Stage) => ({ npcs: scenario.npcs.map((npc) => ({ ...npc, speed: 3 })) });

/** Twenty seconds of fighting, fire and an edit, with the hash at every tick. */
function recordedFight(memory?: number) {
  const recording = new Recording(stage, 7, memory);
  const hashes = [recording.simulation.hash()];
  while (recording.end < 400) {
    if (recording.end === 20) recording.give({ do: 'open', target: 'gate' });
    if (recording.end === 40) recording.give({ do: 'ignite', target: 'barrel' });
    if (recording.end === 50) recording.give({ do: 'tune', changes: hurried(stage) });
    if (recording.end === 130) recording.give({ do: 'player', position: [-5, 0, -0] });
    recording.step();
    hashes.push(recording.simulation.hash());
  }
  return { recording, hashes };
}

describe('a recording', () => {
  it('winds to any tick in any order, and finds the state that was there', () => {
    const { recording, hashes } = recordedFight();
    const events = [...recording.events.entries];
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['fired', 'exploded', 'opened']));
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 400 }), (tick) => {
        recording.seek(tick);
        expect(recording.simulation.hash()).toBe(hashes[tick]);
      }),
      { seed: 1, numRuns: 60 },
    );
    expect(recording.events.entries).toEqual(events);
  });

  it('thins out keyframes and old events to stay within its memory, and still winds', () => {
    const whole = recordedFight().recording;
    const memory = Math.floor(whole.keyframes.bytes / 2);
    const { recording, hashes } = recordedFight(memory);
    const { ticks, bytes } = recording.keyframes;
    expect(bytes).toBeLessThan(memory);
    expect(ticks.length).toBeLessThan(whole.keyframes.ticks.length);
    expect([ticks[0], ticks.at(-1)]).toEqual([0, 400]);
    expect(recording.events.entries.length).toBeLessThan(whole.events.entries.length);
    expect(recording.events.entries.at(-1)).toEqual(whole.events.entries.at(-1));
    for (const tick of [399, 45, 222]) {
      recording.seek(tick);
      expect(recording.simulation.hash()).toBe(hashes[tick]);
    }
  });

  it('drops the future when an input is given in the past, as if it had never been', () => {
    const { recording } = recordedFight();
    recording.seek(40);
    recording.give({ do: 'damage', target: 'red0' });
    expect(recording.end).toBe(40);
    record(recording, 8);
    recording.seek(90);
    recording.seek(200);

    const fresh = new Simulation(stage, 7);
    const inputs = [
      { time: 1, do: 'open', target: 'gate' },
      { time: 2, do: 'damage', target: 'red0' },
    ] as const;
    const { events } = runThrough(fresh, { seconds: 10, inputs });
    expect(recording.inputs.entries).toEqual(inputs);
    expect(recording.events.entries).toEqual(events);
    expect(recording.simulation.hash()).toBe(fresh.hash());
  });

  it('saves as a file that replays to the same hash', () => {
    const { recording, hashes } = recordedFight();
    const text = writeInputsFile(recording.inputs.entries);
    const { inputs } = readInputsFile(new TextEncoder().encode(text), 'run.json');
    const replay = new Simulation(stage, 7);
    runThrough(replay, { seconds: 20, inputs });
    expect(replay.hash()).toBe(hashes[400]);
  });

  it('saves every list that an edit can change in a form that is read back', () => {
    const changes = tuningBetween(NO_NPCS, stage.scenario)!;
    expect(Object.keys(changes)).toEqual(expect.arrayContaining(['npcs', 'brains', 'weapons']));
    const text = writeInputsFile([{ time: 0, do: 'tune', changes }]);
    expect(readInputsFile(new TextEncoder().encode(text), 'run.json').inputs).toEqual(JSON.parse(text));
  });

  it('keeps one move of the player a tick, and no input that missed', () => {
    const recording = new Recording(stage, 1);
    const missed: unknown[] = [];
    recording.give({ do: 'open', target: 'barrel' });
    for (const x of [1, 2, 3]) recording.give({ do: 'player', position: [x, 0, 0] });
    recording.step((input) => missed.push(input));
    expect(missed).toEqual([{ do: 'open', target: 'barrel', time: 0 }]);
    expect(recording.inputs.entries).toEqual([{ do: 'player', position: [3, 0, 0], time: 0 }]);
  });

  it('gives the search behind a move, with the blockers as they were', async () => {
    const gated = await stageOf([
      slab(20, 10),
      wallWithDoorway(10, 3),
      gate,
      walker('npc', [-6, 0, 3], [6, 0, 3]),
    ]);
    const recording = new Recording(gated, 1);
    record(recording, 1);
    recording.give({ do: 'open', target: 'gate' });
    record(recording, 3);
    const paths = recording.events.entries.filter(({ type }) => type === 'path');
    const statuses = [paths[0], paths[paths.length - 1]].map(({ time }) => {
      const { from, to, options, conditions } = searchBehind(recording, 'npc', Math.round(time * 20))!;
      const navigator = new Navigator(gated);
      navigator.conditions.restore(conditions);
      return navigator.graph().findPath(from, to, options).status;
    });
    expect(statuses[0]).not.toBe('found');
    expect(statuses[1]).toBe('found');
    expect(searchBehind(recording, 'npc', 15)).toBeUndefined();
  });
});

describe('a live run', () => {
  const wish = (rest: Partial<Wish>): Wish => ({
    until: 0,
    breakpoints: [],
    allCones: false,
    withHash: false,
    ...rest,
  });

  it('stops at a breakpoint, for any NPC or for one', () => {
    const run = new LiveRun(stage, 7);
    run.give({ do: 'open', target: 'gate' });
    const first = run.report(wish({ until: 600, breakpoints: [{ state: 'attack' }] }));
    expect(first.brokeAt).toMatchObject({ type: 'state', target: 'attack' });
    expect(first.frame.tick).toBe(Math.round(first.brokeAt!.time * 20) + 1);
    const npc = first.frame.npcs.find(({ state }) => state !== 'attack')!.id;
    const second = run.report(wish({ seek: 0, until: 600, breakpoints: [{ state: 'attack', npc }] }));
    expect(second.brokeAt?.object).toBe(npc);
  });

  it('keeps a copy of its events right through a rewind', () => {
    const run = new LiveRun(stage, 7);
    let copy: SimEvent[] = [];
    const follow = (rest: Partial<Wish>) => {
      const { kept, added } = run.report(wish(rest)).events;
      copy = [...copy.slice(0, kept), ...added];
    };
    run.give({ do: 'open', target: 'gate' });
    follow({ until: 200 });
    follow({ seek: 20 });
    run.give({ do: 'close', target: 'gate' });
    follow({ until: 100 });
    const inputs = [
      { time: 0, do: 'open', target: 'gate' },
      { time: 1, do: 'close', target: 'gate' },
    ] as const;
    expect(copy).toEqual(runThrough(new Simulation(stage, 7), { seconds: 5, inputs }).events);
  });

  it('carries an edit into a future that starts before it was made', () => {
    const run = new LiveRun(stage, 7);
    run.report(wish({ until: 40 }));
    run.give({ do: 'tune', changes: hurried(stage) });
    run.report(wish({ until: 60 }));
    run.report(wish({ seek: 10 }));
    run.give({ do: 'open', target: 'gate' });
    const { kept, added } = run.report(wish({ until: 11 })).inputs;
    expect(kept).toBe(0);
    expect(added).toMatchObject([
      { time: 0.5, changes: { npcs: { 0: { speed: 3 } } } },
      { time: 0.5, do: 'open' },
    ]);
  });

  it('clips the selected cone at walls, and sees through a gate once it is open', async () => {
    const watcher = { id: 'npc', kind: 'npc', position: [-4, 0, 0], rotation: 90 };
    const run = new LiveRun(await stageOf([slab(20, 10), wallWithDoorway(10, 3), gate, watcher]), 1);
    const ahead = (until: number) =>
      run.report(wish({ until, selected: 'npc' })).frame.sightLines.get(0)![32];
    expect(ahead(1)).toBeCloseTo(3.7, 1);
    run.give({ do: 'open', target: 'gate' });
    expect(ahead(2)).toBeGreaterThan(10);
  });
});

describe('edits during a run', () => {
  const edited = (npc: object, goal = [5, 0, 0]) =>
    stageOf([slab(20, 10), walker('npc', [0, 0, 0], goal, npc)]);

  it('tunes what an NPC is, and asks for a restart when places change', async () => {
    const [start, faster, moved, rerouted] = await Promise.all([
      edited({}),
      edited({ speed: 4 }),
      edited({ position: [1, 0, 0] }),
      edited({}, [6, 0, 0]),
    ]);
    expect(tuningBetween(start.scenario, rerouted.scenario)).toBeUndefined();
    expect(tuningBetween(start.scenario, faster.scenario)).toEqual({ npcs: faster.scenario.npcs });
    expect([faster, moved, rerouted].map((other) => needsRestart(start, other))).toEqual([false, true, true]);
  });
});

describe('samples', () => {
  it('fall between ticks on the line from one to the next', async () => {
    const open = await stageOf([slab(20, 10), walker('__proto__', [-8, 0, 0], [8, 0, 0])]);
    const { samples = [] } = runThrough(new Simulation(open, 1), { seconds: 2, sample: 0.025 });
    expect(samples.map(({ time }) => time).slice(-3)).toEqual([1.95, 1.975, 2]);
    const [before, between, after] = samples.slice(-3).map(({ positions }) => Object.values(positions)[0][0]);
    expect(after).toBeGreaterThan(before);
    expect(between).toBeCloseTo((before + after) / 2, 9);
  });
});
