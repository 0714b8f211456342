import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_BRAINS, BUILT_IN_WEAPONS } from '#shared/kinds/built-in-minds.ts';
import { TICK } from '#shared/sim/clock.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { run } from '../stages.ts';
import { battleStage, group, npc, only, targetsOf, waypoint } from './scenes.ts';

test('twenty against twenty take cover, advance, and fight for a good while', async () => {
  const simulation = new Simulation(await battleStage(20), 1);
  const events = [];
  for (let second = 0; second < 120; second++) {
    events.push(...run(simulation, 1));
    const held = Array.from({ length: 40 }, (_, index) => simulation.npcs.detail(index).cover ?? []).flat();
    expect(new Set(held).size).toBe(held.length);
  }
  const deaths = only(events, 'died');
  expect(deaths.length).toBeGreaterThan(12);
  expect(deaths.filter(({ time }) => time < 20).length).toBeLessThan(10);
  expect(new Set(deaths.map(({ object }) => object[0])).size).toBe(2);
  expect(targetsOf(events, 'state')).toEqual(expect.arrayContaining(['attack', 'take cover', 'advance']));
  const hits = only(events, 'hit');
  expect(new Set(hits.map(({ reason }) => reason)).size).toBe(5);
  expect(hits.filter(({ object, source }) => object[0] === source?.[0]).length).toBeLessThan(
    hits.length / 10,
  );
}, 60_000);

test('a snapshot of any tick goes on bit for bit, in the same simulation and in a fresh one', async () => {
  const stage = await battleStage(5, [
    [
      waypoint(
        'a',
        [0, 0, -10],
        [
          { do: 'look', direction: 90 },
          { do: 'wait', seconds: 1 },
        ],
      ),
      waypoint('b', [0, 0, -20]),
    ],
    [
      group('g', ['a', 'b'], { mode: 'random' }),
      npc('walker', [0, 0, -15], { patrol: 'g' }),
      npc('spare', [3, 0, -23]),
    ],
    [
      npc('civilian', [0, 0, 5], { prefab: 'civilian' }),
      npc('wanderer', [10, 0, -20], { prefab: 'wanderer' }),
    ],
    {
      id: 's',
      kind: 'spawner',
      position: [-30, 0, 0],
      count: 4,
      interval: 5,
      faction: 'red',
      squad: 'red-squad-0',
    },
  ]);
  const weapons = [...BUILT_IN_WEAPONS.values()].map((weapon) => ({ ...weapon, magazine: 4 }));
  const npcs = stage.scenario.npcs.map((spec) =>
    spec.id === 'wanderer' ? { ...spec, brain: 'guard', faction: 'green' } : spec,
  );
  const inputs: TimedInput[] = [
    { time: 3, do: 'player', position: [10, 0, 10] },
    { time: 9, do: 'damage', target: 'walker' },
    { time: 12, do: 'tune', changes: { weapons, npcs, brains: [...BUILT_IN_BRAINS.values()] } },
    { time: 20, do: 'order', target: 'blue-squad-0', order: 'retreat' },
  ];
  const ticks = 600;
  const original = new Simulation(stage, 3);
  const moments = Array.from({ length: ticks }, () => ({
    snapshot: original.snapshot(),
    events: run(original, TICK, inputs),
  }));
  const hash = original.hash();
  const types = moments.flatMap(({ events }) => events.map(({ type }) => type));
  expect(types).toEqual(expect.arrayContaining(['spawned', 'hit', 'reassigned', 'arrived']));

  const property = fc.property(fc.nat(ticks - 1), fc.boolean(), (tick, isFresh) => {
    const simulation = isFresh ? new Simulation(stage, 99) : original;
    simulation.restore(isFresh ? structuredClone(moments[tick].snapshot) : moments[tick].snapshot);
    expect(run(simulation, (ticks - tick) * TICK, inputs)).toEqual(
      moments.slice(tick).flatMap(({ events }) => events),
    );
    expect(simulation.hash()).toBe(hash);
  });
  fc.assert(property, { seed: 7, numRuns: 30 });
}, 60_000);
