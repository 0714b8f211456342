import { memoize } from '#shared/base/memoize.ts';
import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';
import { heftOf, isThrower } from '../heft.ts';
import type { Layer, Recipe } from './synthesis.ts';

function tone(from: number, to: number, seconds: number, gain: number, delay = 0): Layer {
  return { source: 'tone', pitch: [from, to], seconds, gain, delay };
}

function noise(from: number, to: number, seconds: number, gain: number, delay = 0): Layer {
  return { source: 'noise', pitch: [from, to], seconds, gain, delay };
}

function click(pitch: number, delay = 0): Layer[] {
  return [noise(7000, 3000, 0.03, 0.35, delay), tone(pitch, 0.8 * pitch, 0.05, 0.2, delay)];
}

function chime(...pitches: number[]): Layer[] {
  return pitches.map((pitch, index) => tone(pitch, pitch, 0.35, 0.25, 0.07 * index));
}

export const SOUNDS = {
  empty: click(1900),
  equip: [...click(700), ...click(1100, 0.08)],
  impact: [noise(5000, 900, 0.07, 0.3)],
  wound: [noise(700, 200, 0.12, 0.4), tone(150, 70, 0.12, 0.5)],
  break: [noise(2500, 300, 0.35, 0.5), noise(1800, 500, 0.15, 0.3, 0.09), tone(130, 60, 0.2, 0.4)],
  blast: [noise(3000, 200, 0.3, 0.9), noise(400, 45, 1.8, 1.1), tone(75, 28, 1.1, 1.1)],
  gear: [...click(900), ...chime(440, 587)],
  health: chime(523, 659, 784),
  keepsake: chime(988, 1319),
  note: [noise(3000, 8000, 0.12, 0.15), noise(7000, 3500, 0.2, 0.15, 0.1)],
  open: [...click(500), noise(220, 600, 0.7, 0.4, 0.05), tone(85, 125, 0.7, 0.3, 0.05)],
  close: [noise(500, 250, 0.3, 0.3), noise(900, 120, 0.4, 0.7, 0.2), tone(90, 45, 0.4, 0.7, 0.2)],
  locked: [...click(330), ...click(290, 0.1)],
  lever: [...click(600), tone(160, 110, 0.1, 0.3, 0.04)],
  step: [noise(650, 180, 0.09, 0.12)],
  landing: [noise(600, 120, 0.18, 0.3), tone(95, 55, 0.14, 0.3)],
} as const satisfies Record<string, Recipe>;

/** The more that a shot does, the deeper and the longer it is. */
export const shotOf = memoize((weapon: WeaponSpec): Recipe => {
  const heft = heftOf(weapon);
  const depth = 1 - 0.65 * heft;
  if (isThrower(weapon)) return [tone(420 * depth, 260 * depth, 0.22, 0.5), noise(1500, 5000, 0.14, 0.15)];
  const thump = tone(210 * depth, 45, 0.1 + 0.25 * heft, 0.8);
  if (weapon.projectile) return [thump, noise(900, 200, 0.25, 0.5)];
  // A fast weapon is cut short, or its shots would run together.
  const tail = Math.min(0.15 + 0.7 * heft, 3 / weapon.rate);
  return [thump, noise(9000 * depth, 2000 * depth, 0.06, 0.8), noise(2600 * depth, 250, tail, 0.6)];
});

/** Seconds. Clicks that were further apart would not be heard as one reload. */
const LONGEST_RELOAD = 6;

/** The magazine out, the magazine in, and the bolt, spread over the time that it takes. */
export const reloadOf = memoize(({ reload }: WeaponSpec): Recipe => {
  const seconds = Math.min(reload, LONGEST_RELOAD);
  return [...click(800, 0.1 * seconds), ...click(520, 0.7 * seconds), ...click(1200, 0.9 * seconds)];
});
