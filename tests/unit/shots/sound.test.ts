import { describe, expect, test } from 'vitest';
import { BUILT_IN_WEAPONS } from '#shared/kinds/built-in-minds.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { cuesOf, MOST_CUES } from '../../../renderer/shots/sound/cues.ts';
import { type Listener, placingOf } from '../../../renderer/shots/sound/placing.ts';
import { reloadOf, shotOf, SOUNDS } from '../../../renderer/shots/sound/recipes.ts';
import { SAMPLE_RATE, synthesize } from '../../../renderer/shots/sound/synthesis.ts';

const weapon = (id = '') => BUILT_IN_WEAPONS.get(id)!;
const between = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
const loudness = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);

/** Hertz: exact for a sine, and for anything else a mean that is weighted by power. */
function pitchOf(samples: Float32Array) {
  const slopes = samples.subarray(1).map((value, index) => value - samples[index]);
  return (Math.asin(loudness(slopes) / loudness(samples) / 2) * SAMPLE_RATE) / Math.PI;
}

describe('synthesis', () => {
  test('a tone has its pitch, glides, fades, and waits for its delay', () => {
    const steady = synthesize([{ source: 'tone', pitch: [440, 440], seconds: 1, gain: 0.1, delay: 0.5 }]);
    expect(steady.length / SAMPLE_RATE).toBeCloseTo(1.5);
    expect(loudness(between(steady, 0, 0.5))).toBe(0);
    expect(pitchOf(steady)).toBeCloseTo(440, -1);
    expect(loudness(between(steady, 1.3, 1.5))).toBeLessThan(loudness(between(steady, 0.5, 0.7)) / 20);
    const gliding = synthesize([{ source: 'tone', pitch: [800, 200], seconds: 1, gain: 0.1 }]);
    expect(pitchOf(between(gliding, 0.48, 0.52))).toBeCloseTo(400, -1.3);
  });

  test('noise is duller under a lower cut, and about as loud', () => {
    const [dull, bright] = [200, 4000].map((cut) =>
      synthesize([{ source: 'noise', pitch: [cut, cut], seconds: 2, gain: 0.2 }]),
    );
    expect(pitchOf(dull)).toBeLessThan(pitchOf(bright) / 10);
    expect(loudness(dull) / loudness(bright)).toBeCloseTo(1, 0);
  });

  const extremes = [
    { ...weapon('rifle'), id: 'feeble', damage: 0, rate: 20, reload: 0 },
    { ...weapon('rifle'), id: 'mighty', damage: 1e9, rate: 0.01, reload: 600 },
  ];
  const recipes = [
    ...Object.entries(SOUNDS),
    ...[...BUILT_IN_WEAPONS.values(), ...extremes].flatMap((each) => [
      [`${each.id} shot`, shotOf(each)] as const,
      [`${each.id} reload`, reloadOf(each)] as const,
    ]),
  ];
  test.each(recipes)('%s can be heard, stays in range, and begins and ends without a click', (_, recipe) => {
    const samples = synthesize(recipe);
    const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThanOrEqual(1);
    expect([samples[0], samples.at(-1)].map(Math.abs)).toEqual([0, 0]);
    expect(samples.length / SAMPLE_RATE).toBeLessThan(6);
  });

  test('a heavier shot is deeper and longer, and a blast more so', () => {
    const [light, heavy, blast] = [
      shotOf(weapon('pistol')),
      shotOf(weapon('sniper-rifle')),
      SOUNDS.blast,
    ].map(synthesize);
    expect(pitchOf(heavy)).toBeLessThan(0.8 * pitchOf(light));
    expect(pitchOf(blast)).toBeLessThan(0.8 * pitchOf(heavy));
    expect(heavy.length).toBeGreaterThan(1.3 * light.length);
    expect(blast.length).toBeGreaterThan(1.3 * heavy.length);
  });

  test('a reload is heard to end when it does', () => {
    const samples = synthesize(reloadOf({ ...weapon('rifle'), reload: 2 }));
    expect(loudness(between(samples, 0.5, 1.3))).toBe(0);
    expect(loudness(between(samples, 1.8, 2))).toBeGreaterThan(0.02);
  });
});

describe('what is heard', () => {
  const listener: Listener = { position: [10, 0, 0], right: [0, 0, 1] };
  const shot = (z: number, id = 'rifle'): SimEvent => ({
    time: 0,
    type: 'fired',
    object: 'guard',
    weapon: id,
    position: [10, 0, z],
  });

  test('comes from its side, and is half as loud where it carries to', () => {
    expect(placingOf(listener, [10, 0, 6], 6)).toEqual({ gain: 0.5, pan: expect.closeTo(0.85) });
    expect(placingOf(listener, [10, 0, -18], 6)).toEqual({ gain: 0.25, pan: expect.closeTo(-0.85) });
    expect(placingOf(listener, [16, 0, 0], 6)).toEqual({ gain: 0.5, pan: 0 });
    expect(placingOf(listener, [10, 0, 0], 6)).toEqual({ gain: 1, pan: 0 });
  });

  test('is the nearest of each weapon, the loudest first, and nothing from too far', () => {
    const cues = cuesOf([shot(30), shot(-5), shot(1, 'pistol'), shot(2000, 'shotgun')], listener, weapon);
    expect(cues.map(({ recipe }) => recipe)).toEqual([shotOf(weapon('pistol')), shotOf(weapon('rifle'))]);
    expect(cues[1].pan).toBeLessThan(0);
  });

  test('is bounded in a volley', () => {
    const volley = Array.from({ length: 100 }, (_, index) => shot(index));
    expect(cuesOf(volley, listener, () => ({ ...weapon('rifle') }))).toHaveLength(MOST_CUES);
  });
});
