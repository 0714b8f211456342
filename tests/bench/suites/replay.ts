import type { Editor } from '../../e2e/support/editor.ts';
import { threadClock, untilIdle, withEditor } from '../browser-editor.ts';
import type { Figure, Suite } from '../suite.ts';

const SIDE_M = 126;
const FRAMES = 8;
const FRAME_MS = 16;
const PATIENCE = { timeout: 180_000 };

export const replaySuite: Suite = {
  name: 'replay',
  title: `The search replay in Chromium: Dijkstra over a grid, with the open list shown, mean of ${FRAMES} frames`,
  async run() {
    const small = await withEditor((editor) => measureReplay(editor, 2.5));
    const large = await withEditor((editor) => measureReplay(editor, 0.25));
    return [
      { name: 'Expansions of the short search', value: small.expansions, unit: '' },
      { name: 'Script for a frame of it', value: small.script, unit: 'ms' },
      { name: 'Expansions of the long search', value: large.expansions, unit: '', atLeast: 250_000 },
      { name: 'Script for a frame of it', value: large.script, unit: 'ms', atMost: FRAME_MS },
      { name: 'The long one over the short one', value: large.script / small.script, unit: '×', atMost: 2 },
      { name: 'A whole frame of it, drawing included', value: large.wall, unit: 'ms' },
      { name: 'Script while its grid is made, searched and shown', value: large.arrival, unit: 'ms' },
      {
        name: 'Script for finding the node under the cursor',
        value: large.hover,
        unit: 'ms',
        atMost: FRAME_MS,
      },
    ] satisfies Figure[];
  },
};

async function askAcross(editor: Editor, cellSize: number): Promise<void> {
  const corner = SIDE_M / 2 - 2;
  editor.writeLevel('level.navlevel', [
    { id: 'floor', kind: 'block', position: [0, -1, 0], size: [SIDE_M + 1, 1, SIDE_M + 1] },
    { id: 'wall', kind: 'block', position: [0, 0, 0], size: [1, 2, 60] },
    { id: 'grid', kind: 'nav-volume', position: [0, -1, 0], size: [SIDE_M + 1, 4, SIDE_M + 1], cellSize },
  ]);
  await editor.start('level.navlevel');
  await editor.page.locator('[data-status=current]').waitFor();
  await editor.press('T');
  await editor.click([-corner, 0, -corner]);
  await editor.click([corner, 0, corner]);
  await editor.choose('Algorithm', 'Dijkstra');
  await editor.button('Open list').click();
  await untilIdle(editor);
}

async function measureReplay(editor: Editor, cellSize: number) {
  const { page } = editor;
  page.setDefaultTimeout(PATIENCE.timeout);
  await askAcross(editor, cellSize);
  const clock = await threadClock(editor);
  const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  const scriptOf = async (act: () => Promise<unknown>): Promise<number> => {
    const before = await clock();
    await act();
    return (await clock()).script - before.script;
  };

  const caption = page.getByTestId('replay-caption');
  const arrival = await scriptOf(async () => {
    await editor.choose('Graph', 'The grid');
    await caption.getByText(/of \d+,\d+/).waitFor(PATIENCE);
    await nextFrame();
    await nextFrame();
  });
  const expansions = Number(/of ([\d,]+)/.exec(await caption.innerText())?.[1].replaceAll(',', ''));

  // Near the end, where the most has been explored.
  await editor.field('Replay position').fill(String(Math.round(0.8 * expansions)));
  await editor.choose('Replay speed', '100 nodes/s');
  const hover = await scriptOf(() => editor.hover([20, 0, -20]));
  await editor.button('Play').click();
  const { frames } = await editor.rendering();
  const started = performance.now();
  const script = await scriptOf(async () => {
    for (let frame = 0; frame < FRAMES; frame++) await nextFrame();
  });
  const wall = (performance.now() - started) / FRAMES;
  return { expansions, arrival, hover, wall, script: script / ((await editor.rendering()).frames - frames) };
}
