import { plainCompositing } from '../../e2e/support/busy-level.ts';
import type { Editor } from '../../e2e/support/editor.ts';
import { Rounds } from '../../e2e/support/rounds.ts';
import { withEditor } from '../browser-editor.ts';
import type { Holdings } from '../memory-gauge.ts';
import type { Figure, Suite } from '../suite.ts';

const ROUNDS = Number(process.env.LEAK_ROUNDS ?? 200);
const HALF = Math.ceil(ROUNDS / 2);
const ROUNDS_IN_ONE_VIEWPORT = Math.ceil(ROUNDS / 10);

/** `atMost` is what the second half of the rounds may add. */
const MEASURES: readonly { key: keyof Holdings; name: string; unit: string; atMost: number }[] = [
  { key: 'script', name: 'JavaScript', unit: 'MB', atMost: 3 },
  { key: 'wasm', name: 'WASM', unit: 'MB', atMost: 1 },
  { key: 'contexts', name: 'WebGL contexts', unit: '', atMost: 1 },
  { key: 'gpuObjects', name: 'GPU objects', unit: '', atMost: 10 },
  { key: 'elements', name: 'DOM nodes', unit: '', atMost: 200 },
  { key: 'listeners', name: 'Event listeners', unit: '', atMost: 50 },
  { key: 'workers', name: 'Workers', unit: '', atMost: 0 },
];

/** One reading can catch a few hundred DOM nodes that are gone a round later. What has leaked is in all three. */
async function leastAfter(count: number, play: (count: number) => Promise<Holdings>): Promise<Holdings> {
  const readings = [await play(Math.max(1, count - 2)), await play(1), await play(1)];
  const least = MEASURES.map(({ key }) => [key, Math.min(...readings.map((reading) => reading[key]))]);
  return Object.fromEntries(least);
}

async function measure(editor: Editor): Promise<Figure[]> {
  const rounds = await Rounds.start(editor);
  const halfway = await leastAfter(HALF, (count) => rounds.withClosing(count));
  const atEnd = await leastAfter(HALF, (count) => rounds.withClosing(count));
  const unclosed = await leastAfter(ROUNDS_IN_ONE_VIEWPORT, (count) => rounds.withoutClosing(count));
  return MEASURES.flatMap(({ key, name, unit, atMost }) => [
    { name: `${name} in round ${2 * HALF}`, value: atEnd[key], unit },
    { name: `  more than in round ${HALF}`, value: atEnd[key] - halfway[key], unit, atMost },
    {
      name: `  added by ${ROUNDS_IN_ONE_VIEWPORT} without closing`,
      value: unclosed[key] - atEnd[key],
      unit,
      atMost,
    },
  ]);
}

export const leaksSuite: Suite = {
  name: 'leaks',
  title: `Memory over ${2 * HALF} rounds of open, bake, play and close`,
  run: () => withEditor(measure, plainCompositing()),
};
