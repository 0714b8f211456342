// What passes in a moment: the fireball and the rings of a blast, and the dust of a break.
import { seedOfText } from '#shared/geometry/random.ts';
import { add, lerp, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import { rgbOf } from '../../viewport/colors.ts';
import type { LineList } from '../../viewport/scene/strokes.tsx';
import { stretched } from '../debris/piece.ts';
import { noise, type PuffList } from './puffs.ts';
import { recent, type Show } from './show.ts';

export const BLAST_COLOR = '#ff5a47';
export const FLASH_SECONDS = 0.55;
const BLAST_SECONDS = 2;
const WAVE_SECONDS = 0.25;
const DUST_SECONDS = 0.9;
const MOST_PUFFS = 240;
const MOST_RINGS = 60;
const FIREBALL: Vec3 = [1, 0.5, 0.12];
const SOOT: Vec3 = [0.2, 0.19, 0.2];

/** Points in the upper half of a box from −1 to 1: as many as each of `sharers` may have. */
function scattered(id: string, usual: number, sharers: number): Vec3[] {
  const seed = seedOfText(id);
  return Array.from({ length: Math.min(usual, Math.ceil(MOST_PUFFS / sharers)) }, (_, index) => [
    2 * noise(seed, index, 1) - 1,
    noise(seed, index, 2),
    2 * noise(seed, index, 3) - 1,
  ]);
}

export function addDust(puffs: PuffList, show: Show): void {
  const breaks = recent(show.story.breaks, show, DUST_SECONDS);
  for (const [{ values }, age] of breaks) {
    const { id, position, size, color } = values;
    const share = age / DUST_SECONDS;
    for (const point of scattered(id, 6, breaks.length)) {
      puffs.add({
        at: add(position, stretched(scale(point, 0.4 + 0.3 * share), [size[0], 2 * size[1], size[0]])),
        color: lerp(rgbOf(color), [0.8, 0.8, 0.8], 0.6),
        radius: 0.45 * size[1] * (0.6 + share),
        opacity: 0.45 * (1 - share),
      });
    }
  }
}

export function addFireballs(puffs: PuffList, show: Show): void {
  const blasts = recent(show.story.blasts, show, BLAST_SECONDS);
  for (const [{ id, centre, radius }, age] of blasts) {
    const grown = 0.25 + 0.75 * (1 - Math.exp(-12 * age));
    const heat = Math.max(0, 1 - age / FLASH_SECONDS);
    for (const point of scattered(id, 14, blasts.length)) {
      puffs.add({
        at: add(add(centre, scale(point, 0.27 * radius * grown)), [0, 0.2 * radius * age, 0]),
        color: lerp(SOOT, FIREBALL, Math.min(1, 2 * heat)),
        radius: 0.2 * radius * (grown + 0.2 * age),
        opacity: 0.85 * (1 - age / BLAST_SECONDS) ** 2,
        heat,
      });
    }
  }
}

export function addBlastRings(lines: LineList, show: Show): void {
  const newest = recent(show.story.blasts, show, BLAST_SECONDS).slice(-MOST_RINGS);
  for (const [{ floor, centre, radius }, age] of newest) {
    const foot: Vec3 = [centre[0], floor, centre[2]];
    lines.circle(foot, radius, { color: BLAST_COLOR, width: 3 * (1 - age / BLAST_SECONDS) });
    if (age < WAVE_SECONDS) lines.circle(foot, (radius * age) / WAVE_SECONDS, { color: '#ffffff', width: 3 });
  }
}
