import { readFileSync } from 'node:fs';
import type { Editor, Point } from './support/editor.ts';
import { block, EAST, FLOOR, slab, WEST } from './support/scenes.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

const ISLANDS = [slab('west', 8, 12, [-6, 0, 0]), slab('east', 8, 12, [6, 0, 0])];

const pathLength = async (editor: Editor) => {
  await editor.baked();
  await editor.tab('Pathfinding').click();
  await expect(editor.page.getByText('Searching…')).toHaveCount(0);
  return Number.parseFloat(await editor.figure('Length').innerText());
};

async function testPath(editor: Editor, from: Point, to: Point) {
  await editor.press('T');
  await editor.click(from);
  await editor.click(to);
  await editor.press('Escape');
}

async function drawOutline(editor: Editor, kind: string, corners: Point[]) {
  await editor.button(kind).click();
  for (const corner of [...corners, corners[0]]) await editor.click(corner);
}

test('a patch and a cut hold through a moved block, a new cell size, a save and a reopening', async ({
  editor,
}) => {
  await editor.openLevel([...ISLANDS, block('rock', [-8, 0, -4], [1, 1, 1])]);
  await drawOutline(editor, 'Patch', [
    [-2.5, 0, -1],
    [-2.5, 0, 1],
    [2.5, 0, 1],
    [2.5, 0, -1],
  ]);
  await testPath(editor, WEST, EAST);
  expect(await pathLength(editor)).toBeCloseTo(14, 0);
  await drawOutline(editor, 'Cut', [
    [4, 0, -3],
    [4, 0, 3],
    [5, 0, 3],
    [5, 0, -3],
  ]);
  const roundTheHole = await pathLength(editor);
  expect(roundTheHole).toBeGreaterThan(15.5);

  await editor.row('rock').click();
  await editor.type('Position Z', '4');
  await editor.tab('Nav').click();
  await editor.type('Cell size', '0.2');
  await editor.save();
  await editor.restart('level.navlevel');
  await editor.baked();
  await testPath(editor, WEST, EAST);
  expect(await pathLength(editor)).toBeCloseTo(roundTheHole, 0);
});

test('an outline is reshaped corner by corner, and moves as a whole', async ({ editor }) => {
  const points = async () => (await editor.object('hole')).points;
  await editor.openLevel([
    FLOOR,
    {
      id: 'hole',
      kind: 'cut',
      points: [
        [-4, 0, -4],
        [-4, 0, 4],
        [4, 0, 4],
      ],
    },
  ]);
  await editor.click([-4, 0, 2]);
  await editor.drag(await editor.handle('corner-2'), [6, 0, 6]);
  await editor.drag(await editor.handle('side-0'), [-7, 0, 0]);
  expect(await points()).toEqual([
    [-4, 0, -4],
    [-7, 0, 0],
    [-4, 0, 4],
    [6, 0, 6],
  ]);
  await editor.holding('Control', async () => editor.click(await editor.handle('corner-0')));
  await editor.press('ArrowRight');
  expect(await points()).toEqual([
    [-6.75, 0, 0],
    [-3.75, 0, 4],
    [6.25, 0, 6],
  ]);
});

test('a costly area is walked round, and a filter shuts a cheap one', async ({ editor }) => {
  await editor.openLevel([FLOOR]);
  await testPath(editor, WEST, EAST);
  await drawOutline(editor, 'Drawn area', [
    [-2, 0, -5],
    [-2, 0, 5],
    [2, 0, 5],
    [2, 0, -5],
  ]);
  await editor.type('Name', 'Mud');
  await editor.type('Cost', '10');
  expect(await pathLength(editor)).toBeGreaterThan(17.5);
  await editor.row('Mud').click();
  await editor.type('Cost', '1');
  expect(await pathLength(editor)).toBeCloseTo(14, 0);
  await editor.button('Filters and partial paths').click();
  await editor.choose('Filter for Mud', 'Excluded');
  expect(await pathLength(editor)).toBeGreaterThan(17.5);
});

test('a link joins two floors, shows as a token, and can be made one-way', async ({ editor, page }) => {
  await editor.openLevel([ISLANDS[0], slab('ledge', 8, 12, [6, 2, 0])]);
  await editor.press('J');
  await editor.click([-3, 0, 3]);
  await editor.click([3, 2, 3]);
  await editor.press('Escape');
  await editor.choose('Usual values of Traversal', 'ladder');
  await editor.field('Two-way').click();
  await editor.baked();
  await testPath(editor, WEST, [7, 2, 0]);
  await expect(page.getByText('move → ladder up → move → stop')).toBeVisible();
  await expect(editor.marks('search')).toContainText('ladder up');
  await editor.button('Swap start and goal').click();
  await editor.button('Why is there no path?').click();
  await expect(page.getByTestId('finding')).toContainText('link-1 only leads the other way');
  await expect(editor.button('Pick spots')).toHaveAttribute('aria-pressed', 'true');
});

test('each agent has a mesh of its own, and a seed point prunes islands', async ({ editor, page }) => {
  const summary = page.getByTestId('mesh-summary');
  const wall = (z: number) => block(`wall${z}`, [0, 0, z], [0.4, 1, 9.1]);
  await editor.openLevel([FLOOR, wall(-5.45), wall(5.45)]);
  await expect(summary).toContainText('1 zone');
  await editor.tab('Nav').click();
  await editor.button('Add an agent').click();
  await editor.type('Agent name', 'ogre');
  await editor.type('Radius', '1.1');
  await expect(summary).toContainText('2 zones');
  await editor.choose('Agent shown', 'human');
  await expect(summary).toContainText('1 zone');

  await editor.choose('Agent shown', 'ogre');
  await expect(summary).toContainText('2 zones');
  await editor.button('Seed point').click();
  await editor.click(WEST);
  await expect(summary).toContainText('1 zone');
});

test('exporting for Detour again writes the same agent, whichever is shown', async ({ editor }) => {
  onlyInBrowser();
  await editor.openLevel([FLOOR], { agents: [{ id: 'human' }, { id: 'ogre', radius: 1.2 }] });
  await editor.choose('Agent shown', 'ogre');
  await editor.tab('Export').click();
  await editor.choose('Format', 'Detour set file (.bin)');
  await editor.button('Add target…').click();
  await expect(editor.field('File name')).toHaveValue('level-ogre.bin');
  await editor.pick('ogre.bin');
  await editor.notice('Exported ogre.bin for ogre');
  const first = readFileSync(editor.path('ogre.bin'));

  editor.write('ogre.bin', '');
  await editor.choose('Agent shown', 'human');
  await editor.button('Export all targets').click();
  await expect.poll(() => readFileSync(editor.path('ogre.bin')).equals(first)).toBe(true);
});
