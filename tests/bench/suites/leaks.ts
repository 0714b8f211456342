import { readFileSync } from 'node:fs';
import type { Editor } from '../../e2e/support/editor.ts';
import { Run } from '../../e2e/support/playing.ts';
import { withEditor } from '../browser-editor.ts';
import { type Holdings, MemoryGauge } from '../memory-gauge.ts';
import type { Figure, Suite } from '../suite.ts';

const ROUNDS = Number(process.env.LEAK_ROUNDS ?? 200);
/** Long enough for the fire to set off the barrel, so that debris flies. */
const SECONDS_PLAYED = 5;

/** What the second half of the rounds may add. */
const MEASURES: readonly { key: keyof Holdings; name: string; unit: string; atMost: number }[] = [
  { key: 'script', name: 'JavaScript', unit: 'MB', atMost: 3 },
  { key: 'wasm', name: 'WASM', unit: 'MB', atMost: 1 },
  { key: 'gpuObjects', name: 'GPU objects', unit: '', atMost: 10 },
  { key: 'elements', name: 'DOM nodes', unit: '', atMost: 50 },
  { key: 'listeners', name: 'event listeners', unit: '', atMost: 20 },
  { key: 'workers', name: 'workers', unit: '', atMost: 0 },
];

async function playRound(editor: Editor, beforeClosing?: () => Promise<unknown>): Promise<void> {
  const run = new Run(editor);
  await editor.baked();
  await run.begin();
  await run.runTo(SECONDS_PLAYED);
  await beforeClosing?.();
  await editor.menu('File', 'Close level');
  await editor.button(/^level\.navlevel/).click();
}

async function measure(editor: Editor): Promise<Figure[]> {
  const gauge = await MemoryGauge.attach(editor.page);
  editor.write('level.navlevel', readFileSync('tests/fixtures/version-1-every-kind.navlevel'));
  await editor.start('level.navlevel');
  const readings: Holdings[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const isRead = round % (ROUNDS / 2) === 0;
    await playRound(editor, async () => isRead && readings.push(await gauge.read()));
  }
  const [halfway, atEnd] = readings;
  return MEASURES.flatMap(({ key, name, unit, atMost }) => [
    { name: `${name} in round ${ROUNDS}`, value: atEnd[key], unit },
    { name: `  more than in round ${ROUNDS / 2}`, value: atEnd[key] - halfway[key], unit, atMost },
  ]);
}

export const leaksSuite: Suite = {
  name: 'leaks',
  title: `Memory over ${ROUNDS} rounds of open, bake, play and close`,
  run: () => withEditor(measure),
};
