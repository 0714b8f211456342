import type { Editor, Point } from './support/editor.ts';
import { expect, test } from './support/test.ts';

async function draw(editor: Editor, from: Point, to: Point, height: number) {
  await editor.drag(from, to);
  const top = [to[0], to[1] + height, to[2]];
  await editor.hover(top);
  await editor.click(top);
}

test('a level starts from nothing with blocks, stairs and a ramp, and its navmesh follows', async ({
  editor,
  page,
}) => {
  await editor.start();
  await editor.button('New level').click();
  await editor.button('Draw a block').click();
  await draw(editor, [-8, 0, -7], [8, 0, 7], -1);
  await draw(editor, [2, 0, -6], [7, 0, 0], 2);
  expect(await editor.objects()).toMatchObject([
    { position: [0, -1, 0], size: [16, 1, 14] },
    { position: [4.5, 0, -3], size: [5, 2, 6] },
  ]);

  await editor.press('T');
  await editor.click([-6, 0, 4]);
  await editor.click([5, 2, -4]);
  const noPath = page.getByText('the ends are in different zones');
  await expect(noPath).toBeVisible();

  await editor.press('Shift+S');
  await draw(editor, [-3, 0, -3], [2, 0, -0.5], 2);
  expect(await editor.object('stairs-1')).toMatchObject({
    position: [-0.5, 0, -1.75],
    size: [2.5, 2, 5],
    rotation: 90,
  });
  await editor.tab('Pathfinding').click();
  await expect(editor.figure('Length')).toBeVisible();

  await editor.row('stairs-1').click();
  await editor.type('Position X', '-3');
  await editor.tab('Pathfinding').click();
  await expect(noPath).toBeVisible();

  await editor.press('Shift+B');
  await draw(editor, [6, 0, 5], [3, 0, 0], 2);
  expect(await editor.object('ramp-1')).toMatchObject({ size: [3, 2, 5], rotation: 180 });
  await editor.tab('Pathfinding').click();
  await expect(editor.figure('Length')).toBeVisible();
});

test('Escape gives up a block that is half drawn', async ({ editor }) => {
  await editor.start();
  await editor.button('New level').click();
  await editor.button('Block').click();
  await editor.drag([0, 0, 0], [4, 0, 4]);
  expect(await editor.objects()).toHaveLength(1);
  await editor.press('Escape');
  expect(await editor.objects()).toEqual([]);
  await expect(editor.button('Undo')).toBeDisabled();
});

test('undo in the middle of a block takes back only that block, and a click places the usual size', async ({
  editor,
}) => {
  await editor.start();
  await editor.button('New level').click();
  await editor.button('Block').click();
  await draw(editor, [-4, 0, -4], [4, 0, 4], -1);
  await editor.drag([0, 0, 0], [2, 0, 2]);
  await editor.press('Control+Z');
  expect(await editor.objects()).toMatchObject([{ size: [8, 1, 8] }]);
  await editor.click([1, 0, 1]);
  expect((await editor.objects()).slice(1)).toEqual([{ id: 'block-2', kind: 'block', position: [1, 0, 1] }]);
  expect(await editor.selection()).toEqual(['block-2']);
});

test('in the flat views one drag draws a block', async ({ editor }) => {
  await editor.start();
  await editor.button('New level').click();
  await editor.press('1', 'B');
  await editor.drag([-3, 1, 0], [3, 4, 0]);
  await editor.press('7');
  await editor.drag([5, 0, 1], [8, 0, 5]);
  expect(await editor.objects()).toMatchObject([
    { position: [0, 1, -1], size: [6, 3, 2] },
    { position: [6.5, 0, 3], size: [3, 2, 4] },
  ]);
});
