import { describe, expect, test } from 'vitest';
import { writePack } from '#shared/pack/write-pack.ts';
import { loadSimulation, PackError } from '#shared/runtime/sim.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { block, run, slab, stageOf } from '../sim/stages.ts';

const guard = {
  id: 'guard',
  kind: 'npc',
  prefab: 'guard',
  faction: 'red',
  position: [-8, 0, 0],
  patrol: 'round',
  squad: 'watch',
};
const scenery = [
  slab(30, 20),
  block([0, 0, 5], [4, 3, 1]),
  { id: 'west', kind: 'waypoint', position: [-8, 0, 0] },
  { id: 'east', kind: 'waypoint', position: [8, 0, 0] },
  { id: 'round', kind: 'group', waypoints: ['east', 'west'] },
  { id: 'watch', kind: 'squad' },
  { id: 'keg', kind: 'destructible', prefab: 'barrel', position: [10, 0, -8] },
  { id: 'door', kind: 'gate', position: [-10, 0, 8] },
];
const stage = await stageOf([scenery, guard]);
const bytes = writePack(stage);

describe('a simulation in a game', () => {
  test('reaches the hash of the level that it was packed from, at any frame rate', () => {
    const reference = new Simulation(stage, 7);
    const events = run(reference, 10, [{ time: 2, do: 'damage', target: 'keg' }]);
    for (const rate of [1, 30, 60, 144]) {
      const game = loadSimulation(bytes, { seed: 7 });
      const heard = Array.from({ length: 10 * rate }, (_, frame) => {
        if (frame === 2 * rate) game.send({ do: 'damage', target: 'keg' });
        return game.update(1 / rate);
      });
      expect([game.time, game.hash()]).toEqual([10, reference.hash()]);
      expect(heard.flat()).toEqual(events);
    }
  });

  test('moves its NPCs smoothly between ticks', () => {
    const game = loadSimulation(bytes);
    game.update(4);
    const track = Array.from({ length: 10 }, () => (game.update(0.01), game.npcs()[0]));
    for (const [index, { position, rotation, speed }] of track.slice(1).entries()) {
      expect(position[0] - track[index].position[0]).toBeCloseTo(speed * 0.01, 3);
      expect([rotation, speed > 1]).toEqual([expect.closeTo(90, 0), true]);
    }
  });

  test('lets the player be seen and shot, and shoot back', () => {
    const game = loadSimulation(bytes);
    game.send({ do: 'player', position: [2, 0, 0] });
    expect(game.update(10)).toContainEqual(expect.objectContaining({ type: 'hit', object: 'player' }));
    game.send({ do: 'damage', target: 'guard' });
    game.send({ do: 'open', target: 'door' });
    expect(game.update(0.05)).toContainEqual(expect.objectContaining({ type: 'died', object: 'guard' }));
    expect(game.navigation.isBlockerOpen('door')).toBe(true);
    expect(game.raycast([0, 1, 0], [0, 1, 9])).toEqual({
      position: [0, 1, expect.closeTo(4.5)],
      object: undefined,
    });
    expect(game.raycast([10, 0.5, 0], [10, 0.5, -9])?.object).toBe('keg');
  });

  test('refuses an input that would spoil the run', () => {
    const game = loadSimulation(bytes);
    expect(() => game.send({ do: 'player', position: [0, NaN, 0] })).toThrow(/position of "player"/);
    expect(() => game.send({ do: 'damage', target: 'keg', amount: NaN })).toThrow(/amount of "damage"/);
    expect(() => game.send(JSON.parse('{ "do": "dance" }'))).toThrow('There is no input "dance"');
    const faults = [
      [undefined, 'There is no input'],
      [{ do: 'noise', radius: 3 }, 'The position of "noise" is missing'],
      [{ do: 'noise', position: [0, 0, 0] }, 'The radius of "noise" is missing'],
      [{ do: 'damage' }, 'The target of "damage" is missing'],
      [{ do: 'damage', target: game.npcs()[0] }, 'must be an id'],
      [{ do: 'damage', target: 'guard', amount: -5 }, '0 or more'],
      [{ do: 'player', position: null }, 'three finite numbers'],
      [{ do: 'order', target: 'guard', order: 'dance' }, 'There is no order "dance"'],
    ] as const;
    for (const [input, message] of faults) expect(() => game.send(input as any)).toThrow(message);
    expect(() => loadSimulation(bytes, { seed: NaN })).toThrow('whole number');

    const untouched = loadSimulation(bytes);
    for (const each of [game, untouched]) each.update(1);
    expect(game.hash()).toBe(untouched.hash());
  });

  test('starts an NPC over if a new pack has no ground where it stands', async () => {
    const game = loadSimulation(bytes);
    game.update(10);
    expect(game.npcs()[0].position[0]).toBeGreaterThan(4);
    const island = block([-8, -1, 0], [6, 1, 6]);
    game.reload(writePack(await stageOf([island, { ...guard, patrol: undefined, squad: undefined }])));
    expect(game.npcs()[0].position[0]).toBeCloseTo(-8);
  });

  test('takes a new pack, and leaves each NPC where it stands unless the designer has moved it', async () => {
    const game = loadSimulation(bytes);
    game.update(5);
    const [{ position }] = game.npcs();
    expect(() => game.reload(bytes.subarray(0, 100))).toThrow(PackError);
    expect(game.time).toBe(5);
    for (let reloads = 0; reloads < 2; reloads++) game.reload(bytes);
    expect(game.npcs()[0].position[0]).toBeCloseTo(position[0]);
    game.reload(writePack(await stageOf([scenery, { ...guard, position: [5, 0, -5] }])));
    expect(game.npcs()[0].position[2]).toBeCloseTo(-5);
  });
});

describe('a scenario from a stranger', async () => {
  const busy = await stageOf([
    scenery,
    guard,
    { ...guard, id: 'raider', faction: 'blue', position: [-2, 0, 0], rotation: -90, squad: undefined },
    { id: 'red', kind: 'faction' },
    { id: 'nest', kind: 'spawner', position: [5, 0, 8] },
    { id: 'hole', kind: 'spawn-point', position: [6, 0, 8], spawner: 'nest' },
    { id: 'hearth', kind: 'fire', position: [10, 0, -7] },
    { id: 'lever', kind: 'switch', position: [-7, 0, 0] },
    { id: 'mat', kind: 'trigger', position: [-8, 0, 0] },
    { id: 'clock', kind: 'timer', position: [0, 0, 0], seconds: 0.1, repeat: true },
    { id: 'cable', kind: 'wire', source: 'clock', on: 'timer', target: 'nest', do: 'spawn' },
  ]);

  /** Each way into the scenario that ends at a value, once for each shape of item. */
  function placesIn(value: unknown, place: string[] = []): string[][] {
    if (typeof value !== 'object' || value === null) return [place];
    const entries = Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined);
    return [place, ...entries.flatMap(([key, member]) => placesIn(member, [...place, key]))];
  }

  test('is refused by name or runs, whichever one of its values is changed', () => {
    const text = JSON.stringify(busy.scenario);
    const outcomes = { refused: 0, ran: 0 };
    const faults: string[] = [];
    for (const place of placesIn(JSON.parse(text)).slice(1)) {
      for (const value of [place.length > 1 ? null : {}, 0, 1e9, '__proto__', []]) {
        const scenario = JSON.parse(text);
        place.slice(0, -1).reduce((holder, key) => holder[key], scenario)[place.at(-1)!] = value;
        try {
          const game = loadSimulation(writePack({ ...busy, scenario }));
          game.update(0.5);
          expect(
            game
              .npcs()
              .flatMap(({ position }) => position)
              .every(Number.isFinite),
          ).toBe(true);
          outcomes.ran++;
        } catch (error) {
          if (error instanceof PackError && error.message.includes('SCEN')) outcomes.refused++;
          else faults.push(`${place.join('.')} = ${JSON.stringify(value)}: ${String(error)}`);
        }
      }
    }
    expect(faults).toEqual([]);
    expect(Math.min(outcomes.refused, outcomes.ran)).toBeGreaterThan(100);
  }, 240_000);
});

test('an NPC that teleports is never drawn on the way between', async () => {
  const portal = { kind: 'link', from: [0, 0, 0], to: [40, 0, 0], traversal: 'teleport' };
  const goal = { id: 'goal', kind: 'waypoint', position: [42, 0, 0] };
  const npc = { kind: 'npc', position: [-1, 0, 0], start: 'goal' };
  const game = loadSimulation(
    writePack(await stageOf([slab(8, 8), slab(8, 8, [40, 0, 0]), portal, goal, npc])),
  );
  const track = Array.from({ length: 400 }, () => (game.update(0.01), game.npcs()[0].position[0]));
  expect(track.filter((x) => x > 1 && x < 39)).toEqual([]);
  expect(track.at(-1)).toBeGreaterThan(40);
});

test('a misspelt field of an input is refused', () => {
  const input = { do: 'damage', target: 'guard', ammount: 5 } as const;
  expect(() => loadSimulation(bytes).send(input)).toThrow('has no field "ammount". Did you mean "amount"?');
});
