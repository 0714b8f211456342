import { describe, expect, test } from 'vitest';
import { readInputsFile, writeInputsFile } from '#shared/compile/inputs-file.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import type { GameInput } from '#shared/runtime/game-input.ts';
import { loadSimulation } from '#shared/runtime/game-simulation.ts';
import { bodySettingsOf } from '#shared/sim/player/specs.ts';
import { Recording } from '#shared/sim/recording/recording.ts';
import { EMPTY_SCENARIO, type Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { block, run, slab, stageOf } from '../stages.ts';
import { Game, start } from './playing.ts';
import { depthIn, whims } from './roaming.ts';

const ROOM = 5;
const bytesOf = (text: string) => new TextEncoder().encode(text);

/** A closed box of single triangles, each facing either way, with shards at all angles inside it. */
function litteredRoom(random: () => number, { scenario, markup }: Stage): Stage {
  const corners: number[][][] = [];
  for (const axis of [0, 1, 2]) {
    for (const side of [-ROOM, ROOM]) {
      const [a, b, c, d] = [
        [-1, -1],
        [-1, 1],
        [1, 1],
        [1, -1],
      ].map(([u, v]) => [u * ROOM, v * ROOM].toSpliced(axis, 0, side));
      corners.push([a, b, c], [a, c, d]);
    }
  }
  for (let shard = 0; shard < 30; shard++) {
    const middle = [8 * random() - 4, 1.5 * random() - ROOM, 8 * random() - 4];
    corners.push([0, 1, 2].map(() => middle.map((value) => value + 3 * random() - 1.5)));
  }
  const positions = new Float32Array(
    corners.flatMap((each) => (random() < 0.5 ? each : each.toReversed())).flat(),
  );
  const indices = Uint32Array.from({ length: positions.length / 3 }, (_, index) => index);
  return { meshes: [], markup, scenario, collision: { positions, indices } };
}

describe('in a room of shards', () => {
  test.each([6, 40, 200])(
    'at %d m/s and thrown about, it is never in or through a triangle',
    async (runSpeed) => {
      const base = await stageOf([slab(2, 2), start({ runSpeed, acceleration: 10 * runSpeed })]);
      for (let seed = 1; seed <= 6; seed++) {
        const random = seededRandom(seed);
        const stage = { ...litteredRoom(random, base), meshes: base.meshes };
        const game = new Game(stage, [0, 1, 0]);
        let travelled = 0;
        for (let tick = 0; tick < 300; tick++) {
          const any = () => (2 * random() - 1) * runSpeed * 3;
          if (random() < 0.03) game.simulation.body.push([any(), any(), any()]);
          const { position, positionBefore } = game.play(0, ...whims(random)).body;
          travelled += distance(position, positionBefore);
          expect(Math.max(...position.map(Math.abs)), `seed ${seed}`).toBeLessThan(ROOM);
          expect(depthIn(stage.collision, game.simulation.player!), `seed ${seed}`).toBeLessThan(1e-4);
        }
        expect(travelled).toBeGreaterThan(10);
      }
    },
  );

  test('wherever it is dropped, it comes to stand', async () => {
    const base = await stageOf([slab(2, 2, [50, 0, 0])]);
    for (let seed = 1; seed <= 40; seed++) {
      const random = seededRandom(seed);
      const stage = { ...litteredRoom(random, { ...base, scenario: EMPTY_SCENARIO }), meshes: base.meshes };
      const place: Vec3 = [6 * random() - 3, 2, 6 * random() - 3];
      expect(new Game(stage, place).play(4).body.grounded, `seed ${seed}`).toBe(true);
    }
  });
});

describe('a fight', async () => {
  const guards = ['rifle', 'shotgun', 'crossbow', 'grenade-launcher'].map((weapon, index) => ({
    kind: 'npc',
    faction: 'red',
    weapon,
    health: 2000,
    position: [8, 0, 4 * index - 6],
    rotation: -90,
  }));
  const walls = [-10, 10].flatMap((side) => [
    block([side, 0, 0], [1, 9, 21]),
    block([0, 0, side], [21, 9, 1]),
  ]);
  const weapons = ['grenade-launcher', 'crossbow', 'shotgun', 'rifle'];
  const stage = await stageOf([
    slab(21, 21),
    walls,
    guards,
    { kind: 'destructible', prefab: 'barrel', position: [0, 0, 3] },
    start({ position: [-5, 0, 1], rotation: 90, health: 900, height: 1.6, weapons }),
  ]);
  const recording = new Recording(stage, 1);
  const hashes: string[] = [];
  const random = seededRandom(3);
  const [{ position, rotation }] = stage.scenario.playerStarts;
  recording.give({ do: 'enter', position, yaw: rotation });
  for (let tick = 0; tick < 400; tick++) {
    hashes.push(recording.simulation.hash());
    for (const input of [...whims(random), ...whims(random)]) recording.give(input);
    recording.step();
  }
  const final = recording.simulation.hash();
  const { entries: inputs } = recording.inputs;

  test('goes on from a snapshot of any tick as it did', () => {
    const types = new Set(
      recording.events.entries.filter(({ object }) => object === 'player').map(({ type }) => type),
    );
    expect([...types]).toEqual(expect.arrayContaining(['fired', 'exploded', 'hit', 'jumped', 'reloading']));
    const [straight, other] = [new Simulation(stage, 1), new Simulation(stage, 2)];
    for (let tick = 0; tick < 395; tick++) {
      const snapshot = straight.snapshot();
      run(straight, 0.05, inputs);
      other.restore(tick % 2 === 0 ? snapshot : structuredClone(snapshot));
      run(other, 0.25, inputs);
      expect(other.hash()).toBe(hashes[tick + 5]);
    }
  });

  test('replays from an inputs file, and in a game from a pack', () => {
    const replay = new Simulation(stage, 1);
    run(replay, 20, readInputsFile(bytesOf(writeInputsFile(inputs)), 'inputs.json').inputs);
    expect(replay.hash()).toBe(final);

    const game = loadSimulation(writePack(stage));
    for (let tick = 0; tick < 400; tick++) {
      for (const input of recording.inputs.at(game.time)) game.send(input as GameInput);
      game.update(0.05);
    }
    expect(game.hash()).toBe(final);
    const { health, fullHealth } = replay.body.view()!;
    expect(game.player()).toMatchObject({ health: health / fullHealth, fullHealth });
  });

  test('the start survives the pack, and a reload keeps the body where it is', () => {
    const bytes = writePack(stage);
    expect(bodySettingsOf(readStage(bytes, 'a.navpack'))).toMatchObject({
      health: 900,
      height: 1.6,
      climb: 0.4,
      weapons,
    });
    const game = loadSimulation(bytes);
    game.send({ do: 'enter', position: [-3, 0, -3], yaw: 30 });
    game.send({ do: 'act', action: 'fire' });
    game.update(0.125);
    expect(game.projectiles()).toMatchObject([{ weapon: 'grenade-launcher' }]);
    game.reload(bytes);
    expect(game.player()).toMatchObject({ position: [-3, expect.closeTo(0, 2), -3], yaw: 30 });
  });

  test('the controls of one tick are recorded as one input', () => {
    const short = new Recording(stage, 1);
    for (const controls of [{ yaw: 1, pitch: 2 }, { yaw: 3 }, { held: [] }])
      short.give({ do: 'controls', ...controls });
    expect(short.inputs.entries).toEqual([{ do: 'controls', time: 0, yaw: 3, pitch: 2, held: [] }]);
  });

  test.each([
    [{ do: 'enter' }, 'position'],
    [{ do: 'controls', move: [0, 2] }, 'move'],
    [{ do: 'controls', move: [1] }, 'move'],
    [{ do: 'controls', move: 1 }, 'move'],
    [{ do: 'controls', pitch: 91 }, 'pitch'],
    [{ do: 'controls', yaw: null }, 'yaw'],
    [{ do: 'controls', held: ['jump'] }, 'held'],
    [{ do: 'controls', held: 'run' }, 'held'],
    [{ do: 'act', action: 'run' }, 'action'],
    [{ do: 'equip' }, 'target'],
  ])('a file and a game both refuse %j', (input, field) => {
    expect(() => readInputsFile(bytesOf(JSON.stringify([{ time: 0, ...input }])), 'a.json')).toThrow(field);
    expect(() => loadSimulation(writePack(stage)).send(input as GameInput)).toThrow(field);
  });
});
