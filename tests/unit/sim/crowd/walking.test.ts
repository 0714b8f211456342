import { describe, expect, test } from 'vitest';
import { planDistance } from '#shared/geometry/convex.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { MeshQueries } from '#shared/nav/mesh-queries.ts';
import { TICK } from '#shared/sim/clock.ts';
import { block, slab, stageOf } from '../stages.ts';
import { Walk } from './walkers.ts';

const open = await stageOf([slab(30, 30)]);
const zigzag = await stageOf([
  slab(20, 14),
  block([-4, 0, -2], [0.6, 3, 10]),
  block([0, 0, 2], [0.6, 3, 10]),
]);

const speedsOf = (track: Vec3[]) => track.slice(1).map((point, tick) => distance(point, track[tick]) / TICK);
const yawOf = ({ crowd }: Walk) => (Math.atan2(crowd.headings[0], crowd.headings[1]) * 180) / Math.PI;
const angleBetween = (a: number, b: number) => Math.abs(((a - b + 540) % 360) - 180);

describe('one walker', () => {
  test.each([1, 2, 6])('at %i m/s accelerates, stops on the spot and faces as told', (speed) => {
    const walk = new Walk(open);
    walk.send([-10, 0, 0], [10, 0, 0], { speed, facing: -45 }, { rotation: 90, acceleration: 4 });
    expect(walk.finish(40)).toBeLessThan(20 / speed + 3.5);
    walk.run(1);
    const speeds = speedsOf(walk.tracks[0]);
    expect(Math.max(...speeds)).toBeCloseTo(speed, 6);
    for (const [tick, now] of speeds.entries())
      expect(Math.abs(now - (speeds[tick - 1] ?? 0))).toBeLessThan(4 * TICK + 1e-6);
    expect(Math.max(...walk.tracks[0].map(([x]) => x))).toBeLessThan(10.001);
    expect(planDistance(walk.placeOf(0), [10, 0, 0])).toBeLessThan(0.005);
    expect(yawOf(walk)).toBeCloseTo(-45);
    expect(speeds.at(-1)).toBe(0);
  });

  test.each([45, 120, 720])('turns no faster than %i°/s, and does not orbit a goal beside it', (turnRate) => {
    const walk = new Walk(open);
    walk.send([0, 0, -8], [0, 0, 8], { speed: 4 }, { turnRate });
    walk.run(2);
    const [x, , z] = walk.placeOf(0);
    walk.crowd.move(0, { goal: [x + 0.7, 0, z], speed: 4 });
    for (let tick = 0; tick < 120; tick++) {
      const before = yawOf(walk);
      walk.step();
      expect(angleBetween(before, yawOf(walk))).toBeLessThan(turnRate * TICK + 1e-6);
    }
    expect(walk.crowd.statusOf(0)).toBe('arrived');
  });

  test.each([1.4, 5])('curves through corners at %d m/s, on the mesh and without stopping', (speed) => {
    const walk = new Walk(zigzag);
    walk.send([-8, 0, -5], [8, 0, 5], { speed });
    expect(walk.finish(60)).toBeLessThan(60);
    const [track] = walk.tracks;
    const queries = new MeshQueries(walk.simulation.navigator.pathfinder());
    expect(track.filter((point) => queries.heightAt(point) === undefined)).toEqual([]);
    const courses = track
      .slice(1)
      .map(([x, , z], tick) => (Math.atan2(x - track[tick][0], z - track[tick][2]) * 180) / Math.PI);
    for (let tick = 20; tick < courses.length - 20; tick++)
      expect(angleBetween(courses[tick], courses[tick - 1])).toBeLessThan(20);
    expect(Math.min(...speedsOf(track).slice(20, -20))).toBeGreaterThan(0.4 * speed);
    expect(walk.eventsOf('path')).toHaveLength(1);
  });

  test('is slower on stairs, most of all upward, and its height never jumps', async () => {
    const steps = Array.from({ length: 12 }, (_, step) =>
      block([0.25 + step / 2, 0, 0], [0.5, 0.3 * (step + 1), 4]),
    );
    const stage = await stageOf([slab(30, 4), steps, block([9, 0, 0], [6, 3.6, 4])]);
    const ends: Vec3[] = [
      [-4, 0, 0],
      [10, 3.6, 0],
    ];
    const [up, down] = [ends, ends.toReversed()].map(([from, to]) => {
      const walk = new Walk(stage);
      walk.send(from, to);
      expect(walk.finish(30)).toBeLessThan(30);
      const [track] = walk.tracks;
      expect(Math.max(...speedsOf(track))).toBeLessThan(2 + 1e-6);
      expect(Math.max(...track.slice(1).map(([, y], tick) => Math.abs(y - track[tick][1])))).toBeLessThan(
        0.09,
      );
      return 4 / (TICK * track.filter(([x]) => x > 1 && x < 5).length);
    });
    expect(up).toBeLessThan(down - 0.1);
    expect(down).toBeLessThan(1.65);
  });

  test('keeps its pace through a goal that it passes, and stops short of one that it need only near', () => {
    const walk = new Walk(open);
    walk.send([-8, 0, 0], [0, 0, 0], { passThrough: true });
    walk.finish(10);
    walk.crowd.move(0, { goal: [10, 0, 0], speed: 2, within: 3 });
    walk.step();
    expect(
      speedsOf(walk.tracks[0])
        .slice(-5)
        .map((speed) => speed.toFixed(2)),
    ).toEqual(Array(5).fill('2.00'));
    walk.finish(10);
    expect(walk.placeOf(0)[0]).toBeCloseTo(7.3, 0);
  });

  test('faces where it is told while it walks, and a shove cannot put it off the mesh', () => {
    const walk = new Walk(open);
    walk.send([10, 0, 0], [14, 0, 0]);
    walk.crowd.face(0, -2, 0);
    expect(walk.finish(10)).toBeLessThan(3);
    expect(yawOf(walk)).toBeCloseTo(-90);
    walk.crowd.shove(0, 30, 0);
    walk.run(0.5);
    expect(walk.placeOf(0)[0]).toBeCloseTo(14.5, 0);
  });

  test('tells of its search, so that it can be run again', () => {
    const walk = new Walk(zigzag);
    walk.send([-8, 0, -5], [8, 0, 5]);
    expect(walk.crowd.statusOf(0)).toBe('planning');
    walk.step();
    const { from, to, agent, options } = walk.crowd.queryOf(0)!;
    const again = walk.simulation.navigator.pathfinder(agent).findPath(from, to, options);
    expect(walk.eventsOf('path')).toMatchObject([
      { object: 'w0', position: from, to, amount: again.expanded },
    ]);
    expect(walk.crowd.pathOf(0).slice(1)).toEqual(again.points.slice(1));
  });

  test('is put on the nearest ground, or reported once where there is none', () => {
    const walk = new Walk(open);
    walk.add([3, 4, 17]);
    walk.send([300, 0, 0], [0, 0, 0]);
    walk.run(15);
    expect(distance(walk.placeOf(0), [3, 0, 14.5])).toBeLessThan(0.3);
    expect(walk.eventsOf('stuck')).toMatchObject([{ object: 'w1', position: [300, 0, 0] }]);
  });

  test('that gets nowhere is reported once, with its place, and goes on when it can', () => {
    const walk = new Walk(open);
    walk.send([-14, 0, 0], [10, 0, 0]);
    for (let tick = 0; tick < 600; tick++) {
      walk.crowd.shove(0, tick === 0 ? -3 : -0.4, 0);
      walk.step();
    }
    expect(walk.eventsOf('stuck').map(({ position }) => Math.round(position![0] / 5))).toEqual([-3]);
    expect(walk.crowd.statusOf(0)).toBe('stuck');
    expect(walk.finish(20)).toBeLessThan(20);
  });
});

test('near lists those within a radius, but not the retired', () => {
  const walk = new Walk(open);
  const places = Array.from({ length: 100 }, (_, index): Vec3 => [
    2.5 * (index % 10) - 12,
    0,
    2.5 * Math.floor(index / 10) - 12,
  ]);
  for (const place of places) walk.add(place);
  walk.crowd.retire(55);
  const found = new Int32Array(100);
  for (const radius of [0, 2, 7, 30, Infinity]) {
    const within = [...places.keys()].filter(
      (index) => index !== 55 && planDistance(places[index], [1, 0, 1]) <= radius,
    );
    expect(Array.from(found.slice(0, walk.crowd.near(1, 1, radius, found)).toSorted())).toEqual(within);
  }
  expect(walk.crowd.near(1, 1, 7, new Int32Array(3))).toBe(3);
});
