import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crate, FLOOR, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const LEVEL = [
  FLOOR,
  waypoint('north', [0, 0, -6], { tags: ['lookout'] }),
  waypoint('south', [0, 0, 6]),
  crate('barricade', [-4, 0, 0], { size: [0.5, 1, 20] }),
];

test.beforeEach(({ editor }) => editor.openLevel(LEVEL));

test('the outliner finds, renames, hides and locks', async ({ editor, page }) => {
  await editor.press('Control+F');
  await page.keyboard.type('look');
  await expect(editor.row('south')).toHaveCount(0);
  await editor.press('Enter', 'F2');
  await page.keyboard.type('Tower <i>1</i>');
  await editor.press('Enter');
  await expect(editor.row('Tower <i>1</i>')).toBeVisible();

  await editor.button('Hide Tower <i>1</i>').click();
  await editor.click(await editor.pinAt([0, 0, -6]));
  expect(await editor.selection()).toEqual(['floor']);
  await editor.press('L');
  await editor.click([6, 0, 0]);
  expect(await editor.selection()).toEqual([]);
  await editor.press('Alt+H', 'Control+A', 'Delete');
  expect(await editor.objects()).toEqual([{ ...FLOOR, locked: true }]);
});

test('a layer hides its objects as a set, and switched off it leaves the bake', async ({ editor, page }) => {
  const summary = page.getByTestId('mesh-summary');
  await editor.row('barricade').click();
  await editor.row('south').click({ modifiers: ['Control'] });
  await editor.button('New layer…').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Siege');
  await editor.press('Enter', 'Escape');

  await editor.button('Hide Siege').click();
  await editor.click(await editor.pinAt([0, 0, 6]));
  expect(await editor.selection()).toEqual(['floor']);
  await expect(summary).toContainText('2 zones');
  await editor.button('Show Siege').click();
  await editor.press('P');
  await editor.click([5, 0, 0]);
  await editor.field('Siege is on').click();
  await expect(summary).toContainText('1 zone');

  const { layers, objects } = await editor.save();
  expect(layers).toEqual([{ id: 'layer-1', name: 'Siege', off: true }]);
  expect(objects.filter((object: any) => object.layer).map((object: any) => object.id)).toEqual([
    'south',
    'barricade',
    'waypoint-1',
  ]);
});

test('kinds and prefabs are dragged from the palette, whose shelves need no scrolling', async ({
  editor,
  page,
}) => {
  for (const name of ['Ground', 'AI', 'Game']) {
    await editor.button(name).click();
    await expect(editor.button(name)).toHaveAttribute('aria-current', 'true');
    const shelf = page.getByRole('group', { name: `${name} shelf` });
    await expect(shelf.getByRole('button').last()).toBeInViewport({ ratio: 0.95 });
  }
  await editor.drag(await editor.middleOf(editor.button('Barrel')), [5, 0, 3]);
  await editor.button('AI').click();
  await editor.drag(await editor.middleOf(editor.button('NPC')), [5, 0, -3]);
  expect((await editor.objects()).slice(-2)).toEqual([
    { id: 'barrel-1', kind: 'destructible', prefab: 'barrel', position: [5, 0, 3] },
    { id: 'npc-1', kind: 'npc', position: [5, 0, -3] },
  ]);
});

test('context menus, the menu bar and the command palette run the same commands', async ({
  editor,
  page,
}) => {
  await editor.click([5, 0, 3], 'right');
  await editor.menu('Add here', 'NPC');
  await expect.poll(() => editor.object('npc-1')).toMatchObject({ position: [5, 0, 3] });
  await editor.row('south').click({ button: 'right' });
  await editor.menu('Duplicate');
  await expect(editor.row('south-1')).toBeVisible();
  await editor.menu('Edit', 'Undo');
  await expect(editor.row('south-1')).toHaveCount(0);

  await editor.press('Control+K');
  await page.keyboard.type('redo');
  await expect(page.getByRole('option').first()).toContainText('Ctrl+Shift+Z');
  await editor.press('Enter');
  await expect(editor.row('south-1')).toBeVisible();
});

test('shortcuts are listed, and rebound in the app or in the settings file', async ({ editor, page }) => {
  const settings = join(editor.userData, 'settings.json');
  writeFileSync(
    settings,
    '// mine\n{ "shortcuts": { "tool.measure": "ctrl + alt + p",\n "edit.udno": "F9" } }',
  );
  await editor.notice('line 3: there is no command "edit.udno". Did you mean "edit.undo"?');
  await editor.button('Dismiss').click();
  await editor.press('M');
  await expect(editor.button('Measure')).toHaveAttribute('aria-pressed', 'false');
  await editor.press('Control+Alt+P');
  await expect(editor.button('Measure')).toHaveAttribute('aria-pressed', 'true');

  await editor.press('F1');
  await expect(page.getByRole('row', { name: /tool\.measure/ })).toContainText('Ctrl+Alt+P');
  await page
    .getByRole('row', { name: /view\.section K$/ })
    .getByRole('button')
    .click();
  await editor.press('O');
  await expect(page.getByRole('row', { name: /view\.section O/ })).toBeVisible();
  await editor.button('Close').click();
  await editor.press('O');
  await expect(editor.field('Section height')).toBeVisible();
  expect(readFileSync(settings, 'utf8')).toContain('// mine');
});

test('panels resize and are remembered by the next run', async ({ editor, page }) => {
  const width = async () =>
    Math.round((await editor.page.getByRole('complementary').boundingBox())?.width ?? 0);
  const before = await width();
  const edge = await editor.middleOf(page.getByRole('separator', { name: 'Width of the outliner' }));
  await editor.drag(edge, { x: edge.x + 70, y: edge.y });
  await expect.poll(() => editor.storedPreferences().leftWidth).toBeCloseTo(before + 70, 0);
  await editor.restart('level.navlevel');
  await editor.baked();
  expect(await width()).toBe(before + 70);
});

test('a tooltip names the button and its shortcut', async ({ editor, page }) => {
  await editor.button('Measure').hover();
  await expect(page.getByRole('tooltip')).toHaveText('MeasureM');
  await editor.hover([5, 0, 5]);
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

test('the fields of a selection say that one of it is locked', async ({ editor, page }) => {
  await editor.row('south').click();
  await editor.press('L');
  await editor.row('north').click();
  await editor.row('south').click({ modifiers: ['Shift'] });
  await expect(page.getByText('1 more is locked, and stays as it is.')).toBeVisible();
});
