import { describe, expect, test } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { SimInput } from '#shared/sim/inputs.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { only } from '../sim/npcs/scenes.ts';
import { block, run, slab, stageOf } from '../sim/stages.ts';
import { walkTo } from './walking.ts';

const pickup = (id: string, prefab: string, x: number, more = {}) => ({
  id,
  kind: 'pickup',
  prefab,
  position: [x, 0, 0],
  ...more,
});
const crate = (x: number, more = {}) => ({ id: 'box', kind: 'destructible', position: [x, 0, 0], ...more });
const taken = (events: SimEvent[]) =>
  only(events, 'picked-up').map(({ object, reason }) => `${object}: ${reason}`);
const lying = ({ items }: Simulation) => items.view().lying.map(({ id }) => id);

async function enter(...objects: Parameters<typeof stageOf>[0]) {
  const simulation = new Simulation(await stageOf([slab(30, 10), ...objects]), 1);
  simulation.step([{ do: 'enter', position: [0, 0, 0] }]);
  return simulation;
}

describe('taking', () => {
  test('a key and a note are kept, with their words and the time', async () => {
    const simulation = await enter(
      pickup('brass', 'key', 2, { name: 'Brass key' }),
      pickup('__proto__', 'note', 4, { text: 'Run.' }),
      pickup('aside', 'key', 3, { position: [3, 0, 1.2] }),
    );
    const events = walkTo(simulation, 6, 0);
    expect(taken(events)).toEqual(['brass: Brass key', '__proto__: __proto__']);
    expect(lying(simulation)).toEqual(['aside']);
    expect(simulation.items.view().carried).toEqual([
      { id: 'brass', type: 'key', name: 'Brass key', text: '', takenAt: only(events, 'picked-up')[0].time },
      { id: '__proto__', type: 'note', name: '__proto__', text: 'Run.', takenAt: expect.any(Number) },
    ]);
  });

  test('the threat marker and the dead take nothing', async () => {
    const simulation = await enter(
      pickup('brass', 'key', 3),
      crate(0.7, { position: [0, 0, 0.9], size: [0.2, 0.2, 0.2], drops: ['coin'] }),
    );
    simulation.body.harm({ amount: 1000 });
    const events = run(simulation, 1, [
      { time: 0.1, do: 'damage', target: 'box' },
      { time: 0.5, do: 'player', position: [3, 0, 0] },
    ]);
    expect(taken(events)).toEqual([]);
    expect(lying(simulation)).toEqual(['brass', 'box/1']);
  });

  test('nothing is taken through a wall, a shut gate or a floor', async () => {
    const simulation = await enter(
      block([0.45, 0, 0], [0.1, 3, 1]),
      { id: 'door', kind: 'gate', position: [-0.45, 0, 0], size: [0.1, 3, 1] },
      pickup('walled', 'key', 0.7),
      pickup('gated', 'key', -0.7),
      pickup('under', 'key', 0, { position: [0, -0.45, 0] }),
      pickup('over', 'key', 0, { position: [0, 3, 0] }),
    );
    expect(taken(run(simulation, 1))).toEqual([]);
    expect(lying(simulation)).toHaveLength(4);
    expect(taken(simulation.step([{ do: 'open', target: 'door' }]))).toEqual(['gated: gated']);
  });

  test('what lies on a table is taken from beside it', async () => {
    const simulation = await enter(
      block([3, 0, 0], [1, 1.1, 1]),
      pickup('brass', 'key', 0, { position: [2.9, 1.1, 0] }),
    );
    expect(taken(walkTo(simulation, 3, 0))).toEqual(['brass: brass']);
  });

  test('health waits until the player is hurt, and gives no more than is lacking', async () => {
    const simulation = await enter(
      pickup('first', 'health', 0),
      pickup('second', 'health', 0),
      pickup('third', 'health', 0),
    );
    expect(taken(run(simulation, 1))).toEqual([]);
    simulation.body.harm({ amount: 30 });
    expect(taken(simulation.step())).toEqual(['first: 25 hp of health', 'second: 5 hp of health']);
    expect(simulation.body.view()?.health).toBe(100);
    expect(lying(simulation)).toEqual(['third']);
  });

  test('ammunition waits for its weapon, a second weapon gives its shots, and pockets get full', async () => {
    const gun = { id: 'gun', kind: 'weapon', name: 'Gun', magazine: 5 };
    const simulation = await enter(
      gun,
      pickup('early', 'ammunition', 2, { weapon: 'gun' }),
      pickup('first', 'weapon', 4, { weapon: 'gun', amount: 7 }),
      pickup('second', 'weapon', 6, { weapon: 'gun' }),
      pickup('other', 'ammunition', 8, { weapon: 'pistol' }),
      pickup('heap', 'ammunition', 10, { amount: 1000 }),
      pickup('more', 'ammunition', 12),
    );
    expect(taken(walkTo(simulation, 13, 0))).toEqual([
      'first: Gun',
      'second: 10 shots for Gun',
      'heap: 38 shots for Gun',
    ]);
    expect(simulation.items.weapons).toEqual([{ id: 'gun', loaded: 5, spare: 50 }]);
    expect(lying(simulation)).toEqual(['early', 'other', 'more']);
  });

  test('what respawns is back after its time, and a key never is', async () => {
    const simulation = await enter(
      pickup('rifle', 'weapon', 2, { respawn: 3 }),
      pickup('brass', 'key', 2, { respawn: 1 }),
    );
    const events = [...walkTo(simulation, 5, 0), ...run(simulation, 5)];
    const [back, ...others] = only(events, 'respawned');
    expect(others).toEqual([]);
    expect(back.time - only(events, 'picked-up', 'rifle')[0].time).toBeCloseTo(3);
    expect(lying(simulation)).toEqual(['rifle']);
  });
});

describe('what is left behind', () => {
  test('the words in drops become health, ammunition, weapons and loot', async () => {
    const simulation = await enter(crate(4, { drops: ['pistol', 'Ammo', 'health', 'coin'] }));
    expect(lying(simulation)).toEqual([]);
    simulation.step([{ do: 'damage', target: 'box' }]);
    expect(simulation.items.view().lying.map(({ type }) => type)).toEqual([
      'weapon',
      'ammunition',
      'health',
      'loot',
    ]);
    walkTo(simulation, 4, 0);
    expect(simulation.items.weapons).toEqual([{ id: 'pistol', loaded: 8, spare: 24 }]);
    expect(simulation.items.view().carried).toMatchObject([{ type: 'loot', name: 'coin' }]);
  });

  test('a held pickup lies where its holder ended, and falls to the ground', async () => {
    const simulation = await enter(
      crate(0, { position: [4, 2, 0] }),
      { id: 'keeper', kind: 'npc', position: [-5, 0, 2] },
      pickup('boxed', 'key', 0, { holder: 'box' }),
      pickup('pocketed', 'key', 0, { holder: 'keeper' }),
    );
    expect(taken(run(simulation, 1))).toEqual([]);
    const events = simulation.step([
      { do: 'damage', target: 'box' },
      { do: 'damage', target: 'keeper' },
    ]);
    expect(only(events, 'dropped').map(({ target }) => target)).toEqual(['boxed', 'pocketed']);
    const places = simulation.items
      .view()
      .lying.map(({ position }) => position.map((part) => Math.round(10 * part) / 10 + 0));
    expect(places).toEqual([
      [4, 0, 0],
      [-5, 0, 2],
    ]);
  });
});

test('a gate needs its own key, and a wire hears of the taking in the same tick', async () => {
  const gate = (id: string, z: number, more = {}) => ({ id, kind: 'gate', position: [10, 0, z], ...more });
  const simulation = await enter(
    pickup('iron', 'key', 2),
    pickup('brass', 'key', 4, { name: 'Brass key' }),
    gate('vault', 0, { key: 'brass' }),
    gate('trap', 2),
    gate('unkeyed', 4, { key: 'nothing' }),
    { kind: 'wire', source: 'brass', on: 'taken', target: 'trap', do: 'open', by: 'player' },
  );
  expect(simulation.stage.scenario.gates.map(({ byHand }) => byHand)).toEqual([true, false, false]);
  walkTo(simulation, 2, 0);
  expect(simulation.items.missingKey('vault')).toBe('Brass key');
  const events = walkTo(simulation, 4, 0);
  expect(simulation.items.missingKey('vault')).toBeUndefined();
  const { time } = only(events, 'picked-up', 'brass')[0];
  expect(only(events, 'opened')).toMatchObject([{ object: 'trap', time, reason: 'Brass key was picked up' }]);
});

test('a run goes on bit for bit from a snapshot at any tick', async () => {
  const random = seededRandom(5);
  const prefabs = ['weapon', 'ammunition', 'health', 'key', 'note'];
  const scattered = Array.from({ length: 40 }, (_, index) =>
    pickup(`item-${index}`, prefabs[index % 5], 0, {
      position: [12 * random(), 0, 2 * random() - 1],
      ...(index % 2 === 0 && { respawn: 0.5 }),
      ...(index % 7 === 0 && { holder: 'box' }),
    }),
  );
  const first = await enter(crate(6, { drops: ['ammo', 'coin'] }), scattered);
  const inputsAt = (tick: number): SimInput[] => [
    { do: 'controls', move: [0, 1], yaw: tick < 70 ? 90 : -90 },
    ...(tick === 10 ? [{ do: 'damage', target: 'box' } as const] : []),
  ];
  first.body.harm({ amount: 90 });
  const ticks = Array.from({ length: 140 }, () => {
    const snapshot = structuredClone(first.snapshot());
    return {
      snapshot,
      events: first.step(inputsAt(first.tick)),
      view: first.items.view(),
      hash: first.hash(),
    };
  });
  const all = ticks.flatMap(({ events }) => events);
  expect(new Set(only(all, 'picked-up').map(({ target }) => target)).size).toBe(6);
  expect(only(all, 'respawned').length).toBeGreaterThan(3);

  const second = new Simulation(first.stage, 99);
  for (const { snapshot, ...after } of ticks.toReversed()) {
    second.restore(snapshot);
    const events = second.step(inputsAt(second.tick));
    expect({ events, view: second.items.view(), hash: second.hash() }).toEqual(after);
  }
});

test('thousands that lie idle add nothing to a snapshot, and the view stays the same object', async () => {
  const many = Array.from({ length: 5000 }, (_, index) => pickup(`item-${index}`, 'key', 3 + index / 500));
  const [bare, stocked] = [await enter(), await enter(many)];
  const view = stocked.items.view();
  run(stocked, 1);
  expect(stocked.items.snapshot()).toEqual(bare.items.snapshot());
  expect(stocked.items.view()).toBe(view);
  expect(view.lying).toHaveLength(5000);
});
