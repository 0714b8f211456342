import { existsSync, renameSync } from 'node:fs';
import type { Editor } from './support/editor.ts';
import { FLOOR, objOfBoxes, waypoint, YARD } from './support/scenes.ts';
import { expect, near, onlyInBrowser, test } from './support/test.ts';

const inCentimetresZUp = ([x, y, z]: readonly number[]) => [100 * x, -100 * z, 100 * y];
const problems = (editor: Editor) => editor.page.getByRole('list', { name: 'Problems' });
const summary = (editor: Editor) => editor.page.getByTestId('mesh-summary');

async function openYard(editor: Editor, objects: object[] = [], settings = {}) {
  editor.write('yard.obj', objOfBoxes(YARD));
  await editor.openLevel(objects, { geometry: [{ file: 'yard.obj', ...settings }] });
}

test('the import dialog suggests a scale and an up axis, and a second file gets its own place', async ({
  editor,
  page,
}) => {
  editor.write('annex.obj', objOfBoxes(YARD, inCentimetresZUp));
  await openYard(editor);
  await editor.press('Control+I');
  await editor.pick('annex.obj');
  const dialog = page.getByRole('dialog', { name: 'Import annex.obj' });
  await expect(dialog.getByLabel('Scale')).toHaveValue('0.01');
  await expect(dialog.getByLabel('Up axis')).toHaveValue('z');
  await expect(dialog).toContainText('24 triangles · 30 × 2.2 × 30 m');
  await dialog.getByLabel('Units').selectOption('Millimetres');
  await expect(dialog).toContainText('3 × 0.22 × 3 m');
  await dialog.getByLabel('Units').selectOption('Centimetres');
  await editor.button('Import').click();

  const x = page.getByRole('group', { name: 'annex.obj' }).getByLabel('Position X');
  await x.click();
  await page.keyboard.type('40\n');
  await expect(summary(editor)).toContainText('2 zones');
  expect((await editor.save()).geometry[1]).toEqual({
    file: 'annex.obj',
    scale: 0.01,
    up: 'z',
    position: [40, 0, 0],
  });
});

test('a problem says why nothing is walkable, flies there, and is fixed in one click', async ({ editor }) => {
  await openYard(editor, [], { scale: 0.01, position: [50, 0, 0] });
  await editor.tab(/^Problems/).click();
  await expect(problems(editor)).toContainText(/nothing is walkable/i);
  await problems(editor).getByRole('button', { name: 'Show' }).last().click();
  expect((await editor.pose()).target).toEqual(near([50, 0, 0], 0.2));
  await problems(editor).getByRole('button', { name: /scale/i }).first().click();
  await expect(editor.page.getByText('No problems found.')).toBeVisible();
  await expect(summary(editor)).toContainText(/[1-9]\d* polygons · 1 zone/);
});

test('surface rules survive a new export, which reloads with the markup in place', async ({
  editor,
  page,
}) => {
  const fence = (name: string, z: number) => ({ name, min: [-15, 0, z], max: [15, 1, z + 0.2] });
  editor.write('yard.obj', objOfBoxes([YARD[0], fence('fence_1', 0)]));
  await editor.openLevel([waypoint('post', [5, 0, 5])], { geometry: [{ file: 'yard.obj' }] });
  await expect(summary(editor)).toContainText('2 zones');
  await editor.button('Surfaces…').click();
  await editor.field('Name pattern').fill('fence_*');
  await editor.choose('Role of all that match', 'Ignored');
  await editor.button('Done').click();
  await expect(summary(editor)).toContainText('1 zone');

  editor.write(
    'yard.obj',
    objOfBoxes([YARD[0], fence('fence_1', 0), fence('fence_2', 8), fence('hedge', -8)]),
  );
  await expect(page.getByText(/^48 triangles/)).toBeVisible();
  await expect(summary(editor)).toContainText('2 zones');
  await editor.button(/^Surfaces/).click();
  await editor.choose('List', 'Materials');
  await editor.choose('Role of grass', 'Blocks, not walkable');
  await editor.button('Done').click();
  await expect(summary(editor)).toContainText('0 polygons');
  expect(await editor.objects()).toEqual([waypoint('post', [5, 0, 5])]);
});

test('a missing file is located again, and nothing is lost or exported without it', async ({ editor }) => {
  editor.write('moved/yard.obj', objOfBoxes(YARD));
  await editor.openLevel([waypoint('post', [5, 0, 5])], { geometry: [{ file: 'yard.obj', rotation: 90 }] });
  await editor.press('Control+E');
  await editor.pick('out.navpack');
  await editor.notice('Nothing was exported, because geometry is missing');
  expect(existsSync(editor.path('out.navpack'))).toBe(false);

  await editor.tab(/^Problems/).click();
  await editor.button('Locate yard.obj…').click();
  await editor.pick('moved/yard.obj');
  await expect(summary(editor)).toContainText('1 zone');
  expect(await editor.save()).toMatchObject({
    geometry: [{ file: 'moved/yard.obj', rotation: 90 }],
    objects: [{ id: 'post' }],
  });
});

test('a file outside the level’s folder is read only once it is allowed', async ({ editor, page }) => {
  onlyInBrowser();
  editor.write('yard.obj', objOfBoxes(YARD));
  renameSync(editor.path('yard.obj'), editor.path('../outside.obj'));
  editor.writeLevel('level.navlevel', [], { geometry: [{ file: '..\\outside.obj' }] });
  await editor.start('level.navlevel');
  await expect(page.getByRole('dialog')).toContainText('outside.obj');
  await editor.answer('Allow');
  await expect(summary(editor)).toContainText('1 zone');
});

test('bad files are refused with their place, and the open level is untouched', async ({ editor }) => {
  editor.write('bad.obj', 'v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 9\n');
  editor.write(
    'bad.navlevel',
    '{ "format": "navwright-level", "version": 1,\n"objects": [{ "id": "a", "kind": "waypiont" }] }',
  );
  await editor.openLevel([FLOOR]);
  await editor.press('Control+I');
  await editor.pick('bad.obj');
  await editor.notice('bad.obj, line 4');
  await editor.press('Control+O');
  await editor.pick('bad.navlevel');
  await editor.notice(/bad\.navlevel, line 2: .*Did you mean "waypoint"\?/);
  expect(await editor.level()).toMatchObject({ objects: [FLOOR], settings: { geometry: [] } });
  await expect(editor.page).toHaveTitle('level – Navwright');
});

test('a dropped model opens, and is kept beside the level when that is saved', async ({ editor, page }) => {
  onlyInBrowser();
  await editor.start();
  await editor.button('New level').waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.obj'));
    return transfer;
  }, objOfBoxes(YARD));
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(summary(editor)).toContainText('1 zone');
  await editor.press('Control+S');
  await editor.pick('mine.navlevel');
  await editor.notice('Saved mine.navlevel');
  const [{ file }] = editor.readJson('mine.navlevel').geometry;
  expect(file).not.toContain('..');
  expect(existsSync(editor.path(file))).toBe(true);
});

test('a .bin that is dropped with a glTF is its buffer, and not a Detour file', async ({ editor, page }) => {
  onlyInBrowser();
  await editor.start();
  await editor.button('New level').waitFor();
  const gltf = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: 'ground.bin', byteLength: 36 }],
  });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Float32Array.of(0, 0, 0, 0, 0, 20, 20, 0, 0)], 'ground.bin'));
    transfer.items.add(new File([text], 'ground.gltf'));
    return transfer;
  }, gltf);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(summary(editor)).toContainText('1 zone');
});

test('a TrenchBroom map opens in metres, and its entities and liquids are brought in', async ({ editor }) => {
  const planes = [
    '( -320 0 0 ) ( -320 1 0 ) ( -320 0 1 )',
    '( 320 0 0 ) ( 320 0 1 ) ( 320 1 0 )',
    '( 0 -320 0 ) ( 0 -320 1 ) ( 1 -320 0 )',
    '( 0 320 0 ) ( 1 320 0 ) ( 0 320 1 )',
    '( 0 0 -16 ) ( 1 0 -16 ) ( 0 1 -16 )',
    '( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 )',
  ];
  const brush = planes.map((plane) => `${plane} stone 0 0 0 1 1`).join('\n');
  const water = brush.replaceAll('stone', '*water').replaceAll('320', '64');
  const entity = (classname: string) => `{\n"classname" "${classname}"\n"origin" "64 128 24"\n}`;
  editor.write(
    'arena.map',
    [
      `{\n"classname" "worldspawn"\n{\n${brush}\n}\n{\n${water}\n}\n}`,
      entity('info_player_start'),
      entity('light'),
    ].join('\n'),
  );
  await editor.start('arena.map');
  await expect(editor.page.getByText('triangles · 20 × 0.5 × 20 m')).toBeVisible();
  // A layer that was the active one, and has gone, must not get them.
  await editor.menu('Level', 'New layer…');
  await editor.button('Add layer').click();
  await editor.press('Control+Z');
  await editor.button('Add liquids as areas').click();
  await editor.tab('Level').click();
  await editor.button('Add entities as waypoints…').click();
  await editor.button('Add 1 waypoint').click();
  expect(await editor.objects()).toMatchObject([
    { kind: 'area', position: [0, -0.5, 0], size: [4, 0.5, 4], cost: 3 },
    { kind: 'waypoint', position: [2, 0, -4], tags: ['info_player_start'] },
  ]);
  expect((await editor.objects()).map(({ layer }) => layer)).toEqual([undefined, undefined]);
});
