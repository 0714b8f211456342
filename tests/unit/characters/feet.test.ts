import { describe, expect, test } from 'vitest';
import { type Cues, directionOf, standingCues } from '../../../renderer/characters/motion/cues.ts';
import { floorOf } from '../../../renderer/characters/motion/run-cues.ts';
import { Character } from '../../../renderer/characters/rig/character.ts';
import { block, slab, stageOf } from '../sim/stages.ts';
import { dummyRig } from './dummy.ts';
import { mismatched, patrolStage, recordCues, skinPoints, slidingOf, traceFeet } from './sliding.ts';

const rig = await dummyRig();
const character = new Character(rig);

describe.each([1.5, 2.6, 4])('on a patrol at %d m/s', async (speed) => {
  const stage = await patrolStage(speed);
  const patrol = recordCues(stage, 28 / speed);

  test('planted soles stay put, with root motion too', async () => {
    const travelling = new Character(await dummyRig({ rootMotion: true, facing: 180 }));
    for (const each of [character, travelling]) {
      const trace = traceFeet(each, 1, stage, patrol, skinPoints(each));
      expect(slidingOf(trace).share).toBeLessThan(0.05);
      expect(slidingOf(trace).planted).toBeGreaterThan(0.25);
      expect(Math.max(...trace.map(({ body, feet }) => feet[0][0].distanceTo(body)))).toBeLessThan(0.8);
    }
  });

  test('matching the speed does most of that, and the measure fails without it', () => {
    const sliding = (of: Character) => slidingOf(traceFeet(of, 1, stage, patrol)).share;
    expect(sliding(new Character(rig, { placeFeet: false }))).toBeLessThan(0.2);
    expect(sliding(mismatched(character))).toBeGreaterThan(0.4);
  });

  test('at 16 times the speed of play, its strides are as long and no foot sinks', () => {
    const isShown = (_: unknown, frame: number) => frame % 16 === 0;
    const slow = traceFeet(character, 1, stage, patrol).filter(isShown);
    const fast = traceFeet(character, 1, stage, patrol.filter(isShown));
    const reach = (trace: typeof slow) =>
      trace.reduce((sum, { feet }) => sum + feet[0][0].distanceTo(feet[1][0]), 0);
    expect(reach(fast) / reach(slow)).toBeCloseTo(1, 0);
    expect(Math.min(...fast.flatMap(({ feet }) => feet.flat().map(({ y }) => y)))).toBeGreaterThan(-0.01);
  });
});

describe('on level ground', async () => {
  const stage = await stageOf([slab(30, 30)]);
  const traceOf = (cuesAt: (time: number) => Partial<Cues>) =>
    traceFeet(
      character,
      1,
      stage,
      Array.from({ length: 240 }, (_, frame) => ({
        ...standingCues(),
        time: frame / 60,
        ...cuesAt(frame / 60),
      })),
    );

  test.each([60, 180])('it can walk %d° off the way that its hips point', (degrees) => {
    const velocity = directionOf((degrees * Math.PI) / 180).multiplyScalar(1.3);
    const trace = traceOf((time) => ({
      velocity,
      travelled: 1.3 * time,
      position: velocity.clone().multiplyScalar(time),
    }));
    expect(slidingOf(trace).share).toBeLessThan(0.05);
    expect(slidingOf(trace).planted).toBeGreaterThan(0.45);
  });

  test('it steps round when it turns on the spot', () => {
    const trace = traceOf((time) => ({ hipsYaw: Math.PI * Math.min(1, time / 2) }));
    const heels = trace.map(({ feet }) => feet[0][0]);
    const dragged = heels
      .slice(1)
      .reduce(
        (sum, heel, frame) =>
          sum + (heel.y < 0.02 ? heel.clone().setY(0).distanceTo(heels[frame].clone().setY(0)) : 0),
        0,
      );
    expect(heels.at(-1)!.x).toBeLessThan(-0.07);
    expect(dragged).toBeLessThan(0.06);
  });
});

const STAIRS = [0, 1, 2, 3, 4, 5].map((step) =>
  block([5 + 0.2 * step, 0, 0], [10 - 0.4 * step, 0.18 * (step + 1), 4]),
);
const RAMP = [
  { kind: 'ramp', position: [2, 0, 0], size: [4, 1.4, 4], rotation: 90 },
  block([7, 0, 0], [6, 1.4, 4]),
];

test.each([
  ['stairs', STAIRS],
  ['a ramp', RAMP],
])('up and down %s, the lower foot is on the floor', async (_, rise) => {
  const stage = await stageOf([
    slab(24, 4),
    rise,
    { kind: 'waypoint', id: 'top', position: [6, 1.2, 0] },
    { kind: 'waypoint', id: 'foot', position: [-2, 0, 0] },
    { kind: 'group', id: 'round', waypoints: ['top', 'foot'] },
    { kind: 'npc', position: [-2, 0, 0], rotation: 90, patrol: 'round' },
  ]);
  const gapsOf = (of: Character) =>
    traceFeet(of, 1, stage, recordCues(stage, 13))
      .filter(({ body }) => body.y > 0.2 && body.y < 1)
      .map(({ feet }) => Math.min(...feet.flat().map(({ x, y, z }) => y - (floorOf(stage)(x, y, z) ?? y))));
  const onFloor = (gaps: number[]) => gaps.filter((gap) => Math.abs(gap) < 0.02).length / gaps.length;
  const gaps = gapsOf(character);
  expect(gaps.length).toBeGreaterThan(100);
  // In about one frame of twenty, a toe cuts the edge of a stair.
  expect(onFloor(gaps)).toBeGreaterThan(0.9);
  expect(onFloor(gapsOf(new Character(rig, { placeFeet: false })))).toBeLessThan(0.6);
});
