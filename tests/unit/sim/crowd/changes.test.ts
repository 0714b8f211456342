import { describe, expect, test } from 'vitest';
import { planDistance } from '#shared/geometry/convex.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { block, slab, stageOf, wallWithDoorway } from '../stages.ts';
import { Walk } from './walkers.ts';

const [WEST, EAST]: Vec3[] = [
  [-8, 0, 0],
  [8, 0, 0],
];
const gate = (open: boolean) => ({ id: 'gate', kind: 'gate', position: [0, 0, 0], size: [0.6, 3, 3], open });
const plug = (health: number) => ({
  id: 'plug',
  kind: 'destructible',
  prefab: 'wall',
  position: [0, 0, 0],
  size: [0.6, 3, 3],
  health,
});
/** The wall has a doorway in its middle, and can be walked round at either end. */
const yard = (...objects: Parameters<typeof stageOf>[0]) =>
  stageOf([slab(30, 26), wallWithDoorway(20, 3), ...objects]);
const widestOf = (track: Vec3[]) => Math.max(...track.map(([, , z]) => Math.abs(z)));

describe('gates', () => {
  test('one that cannot get there waits without searching, and sets off when the way opens', async () => {
    const walk = new Walk(await stageOf([slab(20, 10), wallWithDoorway(10, 3), gate(false)]));
    walk.send(WEST, EAST);
    walk.run(15);
    expect(walk.crowd.statusOf(0)).toBe('unreachable');
    expect(walk.events.map(({ type }) => type)).toEqual(['path']);
    walk.simulation.navigator.conditions.setBlockerOpen('gate', true);
    expect(walk.finish(20)).toBeLessThan(9.5);
  });

  test('only those whose path is cut search again', async () => {
    const walk = new Walk(await yard(gate(true)));
    walk.send(WEST, EAST);
    walk.send([-8, 0, 12], [8, 0, 12]);
    walk.run(1);
    walk.simulation.navigator.conditions.setBlockerOpen('gate', false);
    walk.step();
    expect(widestOf(walk.crowd.pathOf(0))).toBeGreaterThan(10);
    expect(walk.eventsOf('path').map(({ object }) => object)).toEqual(['w0', 'w1', 'w0']);
    expect(walk.finish(30)).toBeLessThan(30);
  });

  test('a shorter way is taken, a few walkers a tick, and those whom it cannot help are left alone', async () => {
    const walk = new Walk(await yard(gate(false)));
    for (let index = 0; index < 20; index++)
      walk.send([-8 - (index % 5), 0, Math.floor(index / 5) - 2], [10, 0, index / 2 - 5]);
    const bystander = walk.send([-14, 0, 12], [-14, 0, 4], { speed: 1 });
    walk.run(1);
    walk.events.length = 0;
    walk.simulation.navigator.conditions.setBlockerOpen('gate', true);
    walk.step();
    expect(walk.eventsOf('path').length).toBeLessThan(10);
    walk.run(0.25);
    expect(walk.eventsOf('path').map(({ object }) => object)).not.toContain(`w${bystander}`);
    expect(walk.finish(60)).toBeLessThan(60);
    expect(widestOf(walk.tracks.slice(0, 20).flat())).toBeLessThan(8);
  });

  test('one that is left with no ground is reported, and sets off when there is some again', async () => {
    const walk = new Walk(await stageOf([slab(10, 10), { ...gate(false), size: [12, 3, 12] }]));
    walk.send([-3, 0, 0], [3, 0, 0]);
    walk.run(1);
    expect(walk.eventsOf('stuck')).toHaveLength(1);
    walk.simulation.navigator.conditions.setBlockerOpen('gate', true);
    expect(walk.finish(10)).toBeLessThan(5);
    expect(walk.placeOf(0)[0]).toBeCloseTo(3);
  });

  test('a gate that closes puts those in it on the nearer side', async () => {
    const walk = new Walk(await stageOf([slab(30, 10), { ...gate(true), size: [8, 3, 12] }]));
    for (const x of [-0.5, 0.5, 3]) walk.add([x, 0, x]);
    walk.step();
    walk.simulation.navigator.conditions.setBlockerOpen('gate', false);
    walk.run(2);
    expect(walk.tracks.map((track) => Math.round(track.at(-1)![0] / 4.4))).toEqual([-1, 1, 1]);
    const pathfinder = walk.simulation.navigator.pathfinder();
    for (const track of walk.tracks)
      expect(planDistance(pathfinder.nearestPoint(track[2])!.position, track[2])).toBeLessThan(1e-3);
  });
});

test('a score that rises on its path turns it away, and one elsewhere does not', async () => {
  const walk = new Walk(await yard());
  const { scores } = walk.simulation.navigator.conditions;
  walk.send(WEST, EAST);
  walk.run(0.5);
  scores.add({ position: [10, 0, 10], radius: 3, amount: 50 });
  walk.run(0.5);
  expect(walk.eventsOf('path')).toHaveLength(1);
  scores.add({ position: [0, 0, 0], radius: 3, amount: 50, fade: 600 });
  expect(walk.finish(30)).toBeLessThan(30);
  expect(widestOf(walk.tracks[0])).toBeGreaterThan(10);
  expect(walk.eventsOf('path')).toHaveLength(2);
});

describe('one that may break through', () => {
  test('walks up to what is cheap to break, breaks it and goes on', async () => {
    const walk = new Walk(await yard(plug(100)));
    walk.send(WEST, EAST, {}, { breaking: 50 });
    walk.run(4.5);
    expect(walk.crowd.statusOf(0)).toBe('breaking');
    expect(walk.placeOf(0)[0]).toBeGreaterThan(-1.1);
    expect(walk.finish(30)).toBeLessThan(7);
    expect(walk.eventsOf('destroyed')).toMatchObject([{ object: 'plug' }]);
    expect(widestOf(walk.tracks[0])).toBeLessThan(1.5);
  });

  test('goes round what is dear to break', async () => {
    const walk = new Walk(await yard(plug(5000)));
    walk.send(WEST, EAST, {}, { breaking: 50 });
    expect(walk.finish(30)).toBeLessThan(30);
    expect(walk.eventsOf('damaged')).toEqual([]);
  });

  test('breaks one after another, however long it takes, and those behind it are not stuck', async () => {
    const second = { ...plug(100), id: 'second', position: [1.5, 0, 0] };
    const walls = [-1, 1].map((side) => block([0, 0, side * 3], [6, 3, 4.6]));
    const walk = new Walk(await stageOf([slab(20, 10), walls, plug(600), second]));
    for (const z of [-3, 0, 3]) walk.send([-8, 0, z], [8, 0, z], {}, { breaking: 20 });
    expect(walk.finish(80)).toBeLessThan(80);
    expect(walk.eventsOf('destroyed').map(({ object }) => object)).toEqual(['plug', 'second']);
    expect(walk.eventsOf('stuck')).toEqual([]);
  });
});
