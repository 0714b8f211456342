import { describe, expect, test } from 'vitest';
import { planDistance } from '#shared/geometry/convex.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { block, slab, stageOf, wallWithDoorway } from '../stages.ts';
import { Walk } from './walkers.ts';

const open = await stageOf([slab(24, 24)]);

const corridor = (width: number) =>
  [-1, 1].map((side) => block([0, 0, side * (5 + width / 4)], [8, 3, 10 - width / 2]));

function sendBothWays(walk: Walk, each: number, seed: number) {
  const random = seededRandom(seed);
  for (const side of [-1, 1]) {
    for (let index = 0; index < each; index++) {
      const [z, rank] = [1.5 * (index % 10) - 7, Math.floor(index / 10)];
      walk.send([side * (5 + rank + 0.2 * random()), 0, z + 0.2 * random()], [-side * (9 + rank), 0, z]);
    }
  }
}

describe('in the open', () => {
  test.each([1, 2, 6])('two who meet head-on at %i m/s pass without touching', (speed) => {
    const walk = new Walk(open);
    walk.send([-9, 0, 0], [9, 0, 0], { speed });
    walk.send([9, 0, 0], [-9, 0, 0], { speed });
    expect(walk.finish(30)).toBeLessThan(18 / speed + 2);
    expect(walk.closest()).toBeGreaterThan(0.78);
  });

  test('one goes round another who stands, and does not disturb it', () => {
    const walk = new Walk(open);
    walk.send([-6, 0, 0], [6, 0, 0]);
    walk.add([0, 0, 0]);
    expect(walk.finish(30)).toBeLessThan(7);
    expect(walk.closest()).toBeGreaterThan(0.8);
    expect(walk.placeOf(1)).toEqual(walk.tracks[1][0]);
  });

  test('with steering switched off, and past the retired, it walks straight through', () => {
    const walk = new Walk(open);
    walk.send([-6, 0, 0], [6, 0, 0], {}, { steering: { separation: 0, avoidance: 0, cohesion: 0 } });
    walk.add([0, 0, 0]);
    walk.send([-6, 0, 6], [6, 0, 6]);
    walk.crowd.retire(walk.add([0, 0, 6]));
    walk.finish(30);
    expect(new Set([...walk.tracks[0], ...walk.tracks[2]].map(([, , z]) => z))).toEqual(new Set([0, 6]));
  });

  test('twenty swap places across a circle', () => {
    const walk = new Walk(open);
    for (let index = 0; index < 20; index++) {
      const [x, z] = [9 * Math.cos((index * Math.PI) / 10), 9 * Math.sin((index * Math.PI) / 10)];
      walk.send([x, 0, z], [-x, 0, -z]);
    }
    expect(walk.finish(40)).toBeLessThan(25);
    expect(walk.closest()).toBeGreaterThan(0.55);
  });

  test('many who start on one spot and share a goal gather round it and come to rest', () => {
    const walk = new Walk(open);
    for (let index = 0; index < 20; index++) walk.send([-8, 0, 0], [5, 0, 0]);
    expect(walk.finish(40)).toBeLessThan(20);
    walk.run(8);
    const places = walk.tracks.map((_, walker) => walk.placeOf(walker));
    for (const [walker, place] of places.entries()) {
      expect(planDistance(place, [5, 0, 0])).toBeLessThan(5);
      expect(planDistance(place, walk.tracks[walker].at(-20)!)).toBeLessThan(0.01);
      for (const other of places.slice(0, walker)) expect(planDistance(place, other)).toBeGreaterThan(0.75);
    }
  });

  test('cohesion draws a flock together', () => {
    const [apart, together] = [0, 1].map((cohesion) => {
      const walk = new Walk(open);
      const spec = { flock: 1, steering: { separation: 1, avoidance: 1, cohesion } };
      for (const z of [-1.7, 1.7]) walk.send([-11, 0, z], [11, 0, z], {}, spec);
      walk.run(5);
      const gap = planDistance(walk.placeOf(0), walk.placeOf(1));
      expect(walk.finish(20)).toBeLessThan(20);
      return gap;
    });
    expect(together).toBeLessThan(apart - 0.8);
  });

  test('bodies of different sizes keep the sum of their radii apart', async () => {
    const body = { height: 1.8, climb: 0.4, slope: 45 };
    const agents = [
      { id: 'human', radius: 0.4, ...body },
      { id: 'ogre', radius: 1, ...body },
    ];
    const walk = new Walk(await stageOf([slab(24, 24)], { agents }));
    walk.send([-8, 0, 0], [8, 0, 0]);
    walk.send([8, 0, 0], [-8, 0, 0], {}, { agent: 'ogre' });
    expect(walk.finish(20)).toBeLessThan(10);
    expect(walk.closest()).toBeGreaterThan(1.38);
  });

  test('storeys do not push each other', async () => {
    const walk = new Walk(await stageOf([slab(20, 10), slab(20, 10, [0, 2.6, 0])]));
    walk.send([-6, 0, 0], [6, 0, 0]);
    walk.send([6, 2.6, 0], [-6, 2.6, 0]);
    walk.finish(20);
    expect(walk.tracks.flat().filter(([, , z]) => z !== 0)).toEqual([]);
  });
});

describe('where it is narrow', () => {
  test.each([
    { name: 'a door', walls: wallWithDoorway(20, 1.6), each: 10, seconds: 50 },
    { name: 'a door for one', walls: wallWithDoorway(20, 1.1), each: 10, seconds: 60 },
    { name: 'a door for one', walls: wallWithDoorway(20, 1.1), each: 30, seconds: 150 },
    { name: 'a corridor for one', walls: corridor(1.2), each: 10, seconds: 70 },
    { name: 'a corridor for two', walls: corridor(2.2), each: 10, seconds: 70 },
  ])(
    '$each each way get through $name, and none that queues is called stuck',
    async ({ walls, each, seconds }) => {
      const stage = await stageOf([slab(26, 20), walls]);
      for (const seed of [1, 2]) {
        const walk = new Walk(stage);
        sendBothWays(walk, each, seed);
        expect(walk.finish(seconds)).toBeLessThan(seconds);
        expect(walk.eventsOf('stuck')).toEqual([]);
        expect(walk.closest()).toBeGreaterThan(each > 10 ? 0.2 : 0.35);
      }
    },
  );

  test('one who stands in a doorway makes way, and goes back to its post', async () => {
    const walk = new Walk(await stageOf([slab(24, 20), wallWithDoorway(20, 1.2)]));
    walk.add([0, 0, 0]);
    walk.send([-5, 0, 2], [5, 0, 2]);
    expect(walk.finish(20)).toBeLessThan(10);
    walk.run(5);
    expect(walk.closest()).toBeGreaterThan(0.6);
    expect(planDistance(walk.placeOf(0), [0, 0, 0])).toBeLessThan(0.06);
  });

  test('two who must swap places in a dead end squeeze past', async () => {
    const walk = new Walk(await stageOf([slab(8, 1.2)]));
    const ends: Vec3[] = [
      [-3, 0, 0],
      [3, 0, 0],
    ];
    walk.send(ends[0], ends[1]);
    walk.send(ends[1], ends[0]);
    expect(walk.finish(30)).toBeLessThan(20);
    expect(walk.eventsOf('stuck')).toEqual([]);
    walk.run(6);
    expect(walk.placeOf(0)[0] - walk.placeOf(1)[0]).toBeGreaterThan(5.9);
  });
});
