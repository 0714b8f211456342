import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import type { RigSettings } from '#shared/level/rig-settings.ts';
import type { ClipOverrides, SimEvent } from '#shared/sim/events.ts';
import { Animator } from '../../../renderer/characters/motion/animator.ts';
import { type Cues, standingCues } from '../../../renderer/characters/motion/cues.ts';
import { layersOfQueue, scheduleOf } from '../../../renderer/characters/motion/queue.ts';
import { Character } from '../../../renderer/characters/rig/character.ts';
import { dummyRig } from './dummy.ts';

const rig = await dummyRig();
const ask = (time: number, target: string, overrides?: ClipOverrides): SimEvent => ({
  time,
  type: 'animation',
  object: 'a',
  target,
  overrides,
});
const walking = (time: number) => ({ time, travelled: 1.3 * time, velocity: new Vector3(0, 0, 1.3) });

function posed(cues: Partial<Cues>, animator = new Animator(new Character(rig), 1)) {
  animator.update({ ...standingCues(), ...cues }, () => 0);
  const { pose } = animator;
  const bone = (name: string) => pose.skeleton.names.indexOf(`mixamorig:${name}`);
  return {
    top: animator.layers.findLast(({ upper }) => upper > 0.5)?.clip.name,
    at: (name: string) => pose.positionOf(bone(name)),
    ahead: (name: string) => new Vector3(0, 0, 1).transformDirection(pose.matrices[bone(name)]),
  };
}

describe('the queue', () => {
  const playing = (events: SimEvent[], time: number, settings?: RigSettings) => {
    const layers = layersOfQueue(scheduleOf(new Character(rig, settings), events, 1), time, 1);
    return layers.map(({ clip, upper, share }) => `${clip.name} ${upper.toFixed(1)} at ${share.toFixed(2)}`);
  };

  test('fades a clip in and out over its blend time', () => {
    expect([0.9, 1.1, 1.5, 1.9, 2.1].map((time) => playing([ask(1, 'Wave')], time))).toEqual([
      [],
      ['Wave 0.5 at 0.10'],
      ['Wave 1.0 at 0.50'],
      ['Wave 0.5 at 0.90'],
      [],
    ]);
  });

  test('cuts in or waits, as the clip says unless the request does', () => {
    const waits = { clips: { Jump: { wait: true } } };
    const events = (overrides?: ClipOverrides) => [
      ask(0, 'Wave'),
      ask(0.1, 'Jump', { blend: 0.2, ...overrides }),
    ];
    expect(playing(events(), 0.6)).toEqual(['Jump 1.0 at 0.50']);
    expect(playing(events(), 0.6, waits)).toEqual(['Wave 1.0 at 0.60']);
    expect(playing(events(), 1.3, waits)).toEqual(['Jump 1.0 at 0.50']);
    expect(playing(events({ start: 'now' }), 0.6, waits)).toEqual(['Jump 1.0 at 0.50']);
    expect(playing(events({ start: 'wait' }), 0.6)).toEqual(['Wave 1.0 at 0.60']);
  });

  test('drops those that wait when one cuts in', () => {
    expect(playing([ask(0, 'Wave'), ask(0.1, 'Jump', { start: 'wait' }), ask(0.2, 'Hit')], 1.2)).toEqual([]);
  });

  test('loops until the next, which may wait for the lap, or until an empty name', () => {
    const loop = ask(0, 'Wave', { loop: true, speed: 2 });
    expect(playing([loop], 10.25)).toEqual(['Wave 1.0 at 0.50']);
    expect(playing([loop, ask(3.1, 'Jump', { start: 'wait' })], 4)).toEqual(['Jump 1.0 at 0.50']);
    expect(playing([loop, ask(3, '')], 3.3)).toEqual([]);
    expect(playing([loop, ask(3, 'no such clip')], 4.25)).toEqual(['Wave 1.0 at 0.50']);
  });

  test('plays a hit by its location, and holds a death for ever', () => {
    const hit = (location: 'head' | 'arm'): SimEvent[] => [{ time: 0, type: 'hit', object: 'a', location }];
    expect(playing(hit('head'), 0.2)).toEqual(['Hit_Head 1.0 at 0.50']);
    expect(playing(hit('arm'), 0.2)).toEqual(['Hit 1.0 at 0.50']);
    expect(playing([{ time: 0, type: 'died', object: 'a' }, ask(1, 'Wave')], 1.5)).toEqual([
      'Death 1.0 at 1.00',
    ]);
  });
});

test('idles are drawn by the seed, and are the same after scrubbing back', () => {
  const times = Array.from({ length: 40 }, (_, second) => second);
  const idles = (seed: number, order: number[]) => {
    const animator = new Animator(new Character(rig), seed);
    return order.map((time) => posed({ time }, animator).top);
  };
  expect(new Set(idles(1, times))).toEqual(new Set(['Idle', 'Idle_2']));
  expect(idles(1, times.toReversed()).toReversed()).toEqual(idles(1, times));
  expect(idles(2, times)).not.toEqual(idles(1, times));
});

test('a clip takes the legs of one who stands, and only the upper body of one who walks', () => {
  const events = [ask(0, 'Wave')];
  expect(posed({ time: 0.5, events }).at('RightFoot').y).toBeGreaterThan(0.4);
  const [waving, plain] = [posed({ ...walking(0.5), events }), posed(walking(0.5))];
  expect(waving.at('RightFoot').distanceTo(plain.at('RightFoot'))).toBeLessThan(1e-6);
  expect(waving.at('RightHand').y).toBeGreaterThan(1.7);
});

test('the head looks, and the arm aims, at the gaze, whichever way the hips point', () => {
  const gaze = new Vector3(0.6, 0.3, 1).normalize();
  const looking = posed({ gaze });
  expect(looking.ahead('Head').angleTo(gaze)).toBeLessThan(0.04);
  expect(looking.ahead('Spine').angleTo(gaze)).toBeGreaterThan(0.3);
  const aiming = posed({ gaze, aim: 1, hipsYaw: -0.5 });
  expect(aiming.at('RightHand').sub(aiming.at('RightArm')).angleTo(gaze)).toBeLessThan(0.01);
});

test("a link plays its own token's clip, else its traversal's, without the clip's root motion", () => {
  const link = { traversal: 'jump', seconds: 1, progress: 0.5 };
  expect(posed({ link }).top).toBe('Jump');
  expect(posed({ link: { ...link, traversal: 'drop' } }).top).toBe('Jump');
  expect(posed({ link: { ...link, animation: 'wave' } }).top).toBe('Wave');
  expect(posed({ link: { ...link, animation: 'unknown', progress: 0.99 } }).top).toBe('Jump_Land');
  const climbing = posed({ link: { ...link, traversal: 'ladder', phase: 'up' } });
  expect(climbing.top).toBe('Climb_Up');
  expect(climbing.at('Hips').y).toBeCloseTo(0.94, 2);
});

test('with no clips for them, it still crouches and falls, and it is as tall as its agent', async () => {
  const bare = new Character(await dummyRig({ clips: ['Idle'] }));
  const headOf = (cues: Partial<Cues>) => posed(cues, new Animator(bare, 1)).at('Head').y;
  expect(headOf({ height: 3.6 })).toBeCloseTo(2 * 1.54, 1);
  expect(headOf({ crouch: 1 })).toBeLessThan(1.2);
  expect(posed({ crouch: 1 }).at('LeftFoot').y).toBeCloseTo(0.08, 3);
  expect(headOf({ time: 2, events: [{ time: 0, type: 'died', object: 'a' }] })).toBeLessThan(0.2);
});

test('a jump in time gives the same pose from wherever it is made', () => {
  const from = (time: number) => {
    const animator = new Animator(new Character(rig), 1);
    for (let frame = 0; frame < 20; frame++) posed(walking(time + frame / 60), animator);
    return posed(walking(7.3), animator).at('LeftFoot');
  };
  expect(from(1)).toEqual(from(20));
});
