import { expect, test } from 'vitest';
import { pointAt } from '#shared/geometry/vec3.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { block, run, wallWithDoorway } from '../stages.ts';
import { barrel, crate, gate, play, smash, thing, walker, wire, yard } from './scenes.ts';

test('a blast hurts and shoves those in the open, and spares those behind a wall', async () => {
  const npcs = [thing('npc', 'open', [3, 0]), thing('npc', 'hidden', [-2.5, 0])];
  const { simulation } = await play([barrel('b', [0, 0]), block([-1.2, 0, 0], [0.4, 3, 6]), npcs], 0.6, [
    smash('b'),
  ]);
  expect(simulation.npcs.view(0).health).toBeLessThan(1);
  expect(pointAt(simulation.crowd.positions, 0)[0]).toBeGreaterThan(3.1);
  expect(simulation.npcs.view(1).health).toBe(1);
});

test('a guard hears a blast from beyond its radius', async () => {
  const scene = [barrel('b', [-10, 0]), thing('npc', 'guard', [10, 0], { prefab: 'guard', rotation: 90 })];
  expect((await play(scene, 1)).simulation.npcs.view(0).alert).toBe(0);
  expect((await play(scene, 1, [smash('b')])).simulation.npcs.view(0).alert).toBeGreaterThan(0);
});

test('fire hurts whoever stands in it, and one who walks goes round', async () => {
  const { simulation, when } = await play(
    [thing('fire', 'fire', [0, 0]), walker('npc', [-8, 0], [8, 0])],
    20,
  );
  expect(when('arrived', 'npc')).toHaveLength(1);
  expect(simulation.npcs.view(0).health).toBe(1);
  const standing = await play([thing('fire', 'fire', [0, 0]), thing('npc', 'npc', [0.8, 0])], 1.1);
  expect(standing.simulation.npcs.view(0).health).toBeLessThan(1);
});

test('an NPC that is thrown into a fence breaks it, and one that runs round it does not', async () => {
  const fence = crate('fence', [0, 0], { prefab: 'fence', rotation: 90 });
  expect((await play([fence, walker('npc', [-8, 0], [8, 0], { speed: 6 })], 8)).who('destroyed')).toEqual([]);
  const { simulation } = await play([fence, thing('npc', 'npc', [-1.2, 0])], 0.1);
  simulation.crowd.shove(0, 8, 0);
  expect(run(simulation, 1).filter(({ type }) => type === 'destroyed')).toMatchObject([
    { object: 'fence', source: 'npc' },
  ]);
});

test('an NPC opens a gate by a trigger, and another by the switch that it arrives at', async () => {
  const scene = [
    wallWithDoorway(12, 3),
    gate('door'),
    thing('switch', 'lever', [-4, 4.5]),
    wire('lever', 'use', 'open', 'door', { by: 'npcs' }),
    walker('porter', [-10, 4], [-4, 4]),
    walker('guest', [-8, 0], [8, 0]),
    thing('trigger', 'hall', [5, 0]),
    wire('hall', 'enter', 'close', 'door'),
  ];
  const { events } = await play(scene, 25);
  const story = events.filter(({ type }) =>
    ['arrived', 'used', 'opened', 'entered', 'closed'].includes(type),
  );
  expect(story.map(({ type, object }) => `${object} ${type}`)).toEqual([
    'porter arrived',
    'lever used',
    'door opened',
    'hall entered',
    'door closed',
    'guest arrived',
  ]);
});

test('whenever a gate is told to close, nobody ends up inside it', async () => {
  const stage = await yard([
    wallWithDoorway(12, 3),
    gate('door', 0, { open: true }),
    walker('npc', [-3, 0], [3, 0]),
  ]);
  for (let time = 1; time < 3.2; time += 0.15) {
    const simulation = new Simulation(stage, 1);
    const events = run(simulation, 7, [{ time, do: 'close', target: 'door' }]);
    expect(events.filter(({ type }) => type === 'closed')).toHaveLength(1);
    expect(Math.abs(simulation.crowd.positions[0])).toBeGreaterThan(0.69);
  }
});

test('wires spawn, alert and give orders, and are set off by a death', async () => {
  const scene = [
    thing('npc', 'victim', [-12, 4]),
    thing('npc', 'runner', [0, -4], { prefab: 'guard' }),
    thing('npc', 'sentry', [12, 4], { prefab: 'guard' }),
    thing('waypoint', 'post', [8, -4]),
    thing('spawner', 'barracks', [0, 4], { atStart: false }),
    wire('victim', 'destroyed', 'spawn', 'barracks'),
    wire('victim', 'destroyed', 'alert', 'sentry'),
    wire('victim', 'destroyed', 'order', 'runner', { order: 'move', place: 'post' }),
  ];
  const { events, simulation } = await play(scene, 3, [smash('victim', 2)]);
  const after = events.filter(({ time }) => time >= 2);
  expect(after.some(({ type }) => type === 'spawned')).toBe(true);
  expect(after.some(({ type, object }) => type === 'ordered' && object === 'runner')).toBe(true);
  expect(simulation.npcs.view(2).alert).toBeGreaterThan(0);
});
