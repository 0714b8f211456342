// A yard to play in, and those who walk it.
import type { Editor } from './editor.ts';
import { npc } from './playing.ts';
import { block, group, slab, waypoint } from './scenes.ts';
import { expect } from './test.ts';

export const walker = (id: string, from: number[], to: number[], rest = {}) => [
  waypoint(`${id}-goal`, to),
  group(`${id}-way`, [`${id}-goal`], { mode: 'once' }),
  npc(id, from, { patrol: `${id}-way`, rotation: 90, ...rest }),
];

/** A yard that a low wall parts, with a gate in the middle. */
export const YARD = [
  slab('floor', 26, 16),
  ...[-1, 1].map((side) => block(`wall${side}`, [0, 0, side * 4.75], [0.6, 2, 6.5])),
  { id: 'gate', kind: 'gate', position: [0, 0, 0], size: [0.6, 2, 3], color: '#2040ff' },
];

export async function lookDown(editor: Editor) {
  await editor.press('7');
  await expect.poll(async () => (await editor.pose()).pitch).toBeGreaterThan(89);
}
