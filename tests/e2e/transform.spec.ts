import { block, crate, FLOOR, group, waypoint } from './support/scenes.ts';
import { expect, near, test } from './support/test.ts';

const LEVEL = [
  FLOOR,
  block('deck', [6, 0, -6], [4, 1, 4]),
  waypoint('a', [-6, 0, 4]),
  waypoint('b', [-2, 0, 4]),
  crate('box', [4, 0, 5]),
  crate('tough', [7, 0, 5], { health: 90 }),
];

test.beforeEach(({ editor }) => editor.openLevel(LEVEL));

test('hover, click, shift-click and box selection', async ({ editor }) => {
  const plain = await editor.colorAt([4, 1, 5]);
  await editor.hover([4, 1, 5]);
  await expect(editor.marks('labels')).toHaveText('box');
  await expect.poll(async () => (await editor.colorAt([4, 1, 5])).blue).toBeGreaterThan(plain.blue + 15);

  await editor.click([4, 1, 5]);
  await expect(editor.tab('Destructibles')).toHaveAttribute('aria-selected', 'true');
  await editor.holding('Shift', async () => editor.click(await editor.pinAt([-6, 0, 4])));
  expect(await editor.selection()).toEqual(['box', 'a']);
  await editor.holding('Shift', () => editor.click([4, 1, 5]));
  expect(await editor.selection()).toEqual(['a']);

  await editor.press('Escape');
  const [a, b] = [await editor.spot([-6, 0, 4]), await editor.spot([-2, 0, 4])];
  await editor.drag({ x: a.x - 30, y: a.y - 40 }, { x: b.x + 30, y: b.y + 20 });
  expect(await editor.selection()).toEqual(['a', 'b']);
});

test('a dragged marker slides over surfaces as one undo step, and Escape takes a drag back', async ({
  editor,
}) => {
  await editor.drag([-2, 0, 4], [6, 1, -6]);
  expect((await editor.object('b')).position).toEqual([6, 1, -6]);
  await editor.press('Control+Z');
  expect((await editor.object('b')).position).toEqual([-2, 0, 4]);
  await expect(editor.button('Undo')).toBeDisabled();

  await editor.drag([-6, 0, 4], [0, 0, 0], { meanwhile: () => editor.press('Escape') });
  expect((await editor.object('a')).position).toEqual([-6, 0, 4]);
  await editor.press('Control+Y');
  expect((await editor.object('b')).position).toEqual([6, 1, -6]);
});

test('the move gizmo snaps to the grid unless Ctrl is held', async ({ editor }) => {
  await editor.row('box').click();
  await editor.choose('Grid step', '1 m');
  await editor.dragAlong(await editor.handle('move-z'), [4, 0, 6.7], [0, 0, -3.3]);
  expect((await editor.object('box')).position).toEqual([4, 0, 2]);
  await editor.holding('Control', async () =>
    editor.dragAlong(await editor.handle('move-x'), [5.8, 0, 2], [-2.4, 0, 0]),
  );
  expect((await editor.object('box')).position).toEqual(near([1.6, 0, 2], 0.15));
  await editor.dragAlong(await editor.handle('move-y'), [1.6, 1.8, 2], [0, 2, 0]);
  expect((await editor.object('box')).position[1]).toBe(2);
  await editor.press('End');
  expect((await editor.object('box')).position[1]).toBe(0);
});

test('the rotate and resize gizmos', async ({ editor, page }) => {
  await editor.row('deck').click();
  await editor.press('R');
  await editor.dragAlong(await editor.handle('resize-x'), [4, 0.5, -6], [-2, 0, 0]);
  await editor.dragAlong(await editor.handle('resize+y'), [5, 1, -6], [0, 1.5, 0]);
  expect(await editor.object('deck')).toMatchObject({ position: [5, 0, -6], size: [6, 2.5, 4] });

  await editor.press('E');
  await editor.drag(await editor.middleOf(page.locator('circle.axis-fill')), [9, 0, -5.8]);
  expect((await editor.object('deck')).rotation).toBe(90);
  await editor.press('Shift+ArrowRight');
  expect((await editor.object('deck')).rotation).toBe(75);
});

test('arrow keys nudge as seen from the camera', async ({ editor }) => {
  await editor.click(await editor.pinAt([-6, 0, 4]));
  await editor.press('ArrowRight', 'ArrowRight', 'ArrowUp', 'PageUp');
  expect((await editor.object('a')).position).toEqual([-5.5, 0.25, 3.75]);
  await editor.press('3', ']', 'U', 'ArrowRight');
  expect((await editor.object('a')).position).toEqual([-5.5, 0.25, 3.25]);
});

test('many objects are edited at once: mixed values, typing and scrubbing', async ({ editor, page }) => {
  const healths = async () => (await editor.objects('destructible')).map((object) => object.health);
  await editor.row('box').click();
  await editor.row('tough').click({ modifiers: ['Shift'] });
  await expect(editor.field('Health')).toHaveAttribute('placeholder', 'Mixed');
  await expect(editor.field('Position Z')).toHaveValue('5');

  const field = await editor.middleOf(editor.field('Health'));
  await editor.drag(field, { x: field.x + 24, y: field.y });
  expect(await healths()).toEqual([60, 110]);
  await editor.press('Control+Z');
  expect(await healths()).toEqual([undefined, 90]);

  await editor.type('Position Z', '2,5 m');
  expect((await editor.objects('destructible')).map((object) => object.position)).toEqual([
    [4, 0, 2.5],
    [7, 0, 2.5],
  ]);
  await editor.type('Health', 'lots');
  await expect(page.getByRole('alert')).toContainText('Type a number');
  expect(await healths()).toEqual([undefined, 90]);
});

test('text that is still being typed goes to the object that it was typed for', async ({ editor, page }) => {
  await editor.row('a').click();
  await editor.field('Name').click();
  await page.keyboard.type('First post');
  await editor.click([4, 1, 5]);
  expect((await editor.object('a')).name).toBe('First post');
  expect((await editor.object('box')).name).toBeUndefined();
});

test('copies keep the references among them, also in another level', async ({ editor }) => {
  editor.writeLevel('other.navlevel', [FLOOR, waypoint('a', [0, 0, 0]), group('beat', ['a'])]);
  await editor.press('Shift+P');
  for (const point of [
    [-6, 0, 4],
    [-2, 0, 4],
  ])
    await editor.click(await editor.pinAt(point));
  await editor.press('Enter', 'N');
  await editor.click([-4, 0, 0]);
  await editor.choose('Group', 'group-1');
  await editor.button('Select').click();

  await editor.press('Control+D');
  expect(await editor.object('npc-2')).toMatchObject({ position: [-3, 0, 1], patrol: 'group-1' });
  await editor.row('group-1').click({ modifiers: ['Control'] });
  await editor.press('Control+C', 'Control+S', 'Control+O');
  await editor.pick('other.navlevel');
  await expect(editor.page).toHaveTitle(/other/);
  await editor.hover([4, 0, 4]);
  await editor.press('Control+V');
  await expect.poll(() => editor.selection()).toEqual(['a-1', 'b-1', 'group-1', 'npc-1']);
  expect(await editor.object('group-1')).toMatchObject({ waypoints: ['a-1', 'b-1'] });
  expect(await editor.object('npc-1')).toMatchObject({ patrol: 'group-1', position: [5, 0, 2.5] });
});

test('pointing at the viewport takes the arrow keys back from a tab that was clicked', async ({ editor }) => {
  await editor.row('a').click();
  await editor.tab('History').click();
  await editor.hover([3, 0, 3]);
  await editor.press('ArrowLeft');
  await expect.poll(async () => (await editor.object('a')).position).not.toEqual([-6, 0, 4]);
  await expect(editor.tab('History')).toHaveAttribute('aria-selected', 'true');
});
