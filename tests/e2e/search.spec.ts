import type { Editor } from './support/editor.ts';
import { block, slab } from './support/scenes.ts';
import { expect, near, test } from './support/test.ts';

const START = [-6, 0, -9];
const GOAL = [6, 0, -9];
const LEVEL = [
  slab('floor', 30, 30),
  block('wall', [0, 0, -4.5], [0.5, 0.8, 21]),
  slab('island', 4, 4, [20, 0, 0]),
];

const numberIn = async (editor: Editor, figure: string) =>
  Number.parseFloat((await editor.figure(figure).innerText()).replace(',', ''));

test.beforeEach(async ({ editor }) => {
  await editor.openLevel(LEVEL, { bake: { tileSize: 24 } });
  await editor.press('T');
  await editor.click(START);
  await editor.click(GOAL);
  await expect(editor.figure('Length')).toHaveText(/^3[34]\.\d\d m$/);
});

test('explored ground is red, the path is blue, and both follow the replay', async ({ editor }) => {
  const explored = [-2.1, 0, -10.9];
  const onPath = [3.35, 0, -1.3];
  const isRed = async () => {
    const { red, green } = await editor.colorAt(explored);
    return red > green + 40;
  };
  const isBlue = async () => {
    const { red, green, blue } = await editor.colorAt(onPath);
    return blue > 230 && blue > green + 40 && blue > red + 80;
  };
  await expect.poll(isRed).toBe(true);
  await expect.poll(isBlue).toBe(true);
  await editor.press('Shift+,');
  await expect.poll(isRed).toBe(false);
  expect(await isBlue()).toBe(false);
});

test('a figure walks the path to the goal, and then the editor rests', async ({ editor, page }) => {
  const walker = () => page.evaluate(() => (window as any).navwright.positionOf('walker'));
  await editor.button('Walk the path again').click();
  await expect.poll(async () => (await walker())[2], { intervals: [100] }).toBeGreaterThan(-2);
  await expect.poll(walker).toEqual(near(GOAL, 0.15));
  await page.waitForTimeout(1000);
  const { frames } = await editor.rendering();
  await page.waitForTimeout(1000);
  expect((await editor.rendering()).frames).toBe(frames);
});

test('the path follows an end as it is dragged, and says why there is none', async ({ editor, page }) => {
  const flag = await editor.handle('goal');
  const [from, to] = [await editor.spot(GOAL), await editor.spot([-6, 0, 1])];
  await editor.drag(
    flag,
    { x: flag.x + to.x - from.x, y: flag.y + to.y - from.y },
    {
      meanwhile: () => expect(editor.figure('Length')).toHaveText(/^(9\.[89]|10\.[01])\d m$/),
    },
  );
  await editor.click([20, 0, 0]);
  await expect(page.getByText('the ends are in different zones')).toBeVisible();
  await editor.button('Filters and partial paths').click();
  await editor.field('Partial path').check();
  await expect(page.getByText(/^Partial path: the goal cannot be reached.* 5\.\d\d m from it/)).toBeVisible();
  await editor.field('Partial path').uncheck();
  await editor.type('Goal Y', '30');
  await expect(page.getByText('no navmesh near the goal')).toBeVisible();
  await editor.button('Clear the path').click();
  await expect(page.locator('[data-handle=start]')).toHaveCount(0);
});

test('the replay plays, pauses, steps and scrubs', async ({ editor, page }) => {
  const caption = page.getByTestId('replay-caption');
  const step = async () => Number(/Node (\d+)/.exec(await caption.innerText())?.[1]);
  const total = await numberIn(editor, 'Expanded');
  expect(await step()).toBe(total);

  await editor.choose('Replay speed', '4 nodes/s');
  await editor.button('Play').click();
  await expect(caption).toContainText(/^Node [2-9] of/);
  await editor.press('Space');
  const paused = await step();
  await page.waitForTimeout(700);
  expect(await step()).toBe(paused);
  expect(paused).toBeLessThan(total);

  await editor.button('Step forward').click();
  expect(await step()).toBe(paused + 1);
  await editor.button('Step back').click();
  expect(await step()).toBe(paused);
  await editor.field('Replay position').click();
  expect(Math.abs((await step()) - total / 2)).toBeLessThan(2);

  await editor.choose('Replay speed', 'Instant');
  await editor.button('Play').click();
  await expect(caption).toContainText(`Node ${total} of ${total}`);
});

test('hovering a node shows g, h, f and its parent', async ({ editor, page }) => {
  await editor.press('Shift+,', '.', '.', '.', '.', '.');
  const [, g, h, f] =
    /g (\S+) m \+ h (\S+) m = f (\S+) m/.exec(await page.getByTestId('replay-caption').innerText()) ?? [];
  expect(Number(g) + Number(h)).toBeCloseTo(Number(f), 1);
  await editor.hover(await editor.middleOf(page.locator('.node-ring')));
  await expect(editor.marks('search')).toContainText(
    new RegExp(`Node 5, explored.*g\\s+${g} m.*h\\s+${h} m.*f\\s+${f} m.*Parent: node [1-4]`),
  );
});

test('Dijkstra expands more than A*, and a weight or landmarks fewer', async ({ editor }) => {
  const plain = await numberIn(editor, 'Expanded');
  const expanded = () => expect.poll(() => numberIn(editor, 'Expanded'));
  await editor.type('Weight', '3');
  await expanded().toBeLessThan(plain);
  await editor.choose('Algorithm', 'Weighted A*');
  await editor.type('Weight', '1');
  await expanded().toBe(plain);
  await editor.choose('Heuristic', 'Landmarks (what games use)');
  await expanded().toBeLessThan(plain);
  await editor.choose('Heuristic', 'Manhattan (can overestimate)');
  await expect(editor.page.getByText('This estimate can be too high')).toBeVisible();
  await editor.choose('Algorithm', 'Dijkstra');
  await expanded().toBeGreaterThan(plain);
  await expect(editor.field('Weight')).toBeDisabled();
});
