import { NodeIO } from '@gltf-transform/core';
import { dummyDocument, dummyGlb, SPEEDS } from '../unit/characters/dummy.ts';
import { compressedGlb } from '../unit/formats/fixtures/gltf-files.ts';
import type { Editor } from './support/editor.ts';
import { npc, Run } from './support/playing.ts';
import { FLOOR, group, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const CLOSE_UP = { bookmarks: [{ name: 'Close', target: [0, 1, 0], yaw: 0, pitch: 10, distance: 6 }] };

/** The dummy is pure green, which nothing else in the viewport is. */
function expectDummyAt(editor: Editor, point: [number, number, number], isThere = true) {
  const isGreen = async () => {
    const { red, green, blue } = await editor.colorAt(point);
    return green > red + 70 && green > blue + 70;
  };
  return expect.poll(isGreen).toBe(isThere);
}

test('a model becomes a prefab, whose clips, bones and meshes can be corrected', async ({ editor, page }) => {
  const action = (name: RegExp) => page.getByRole('list', { name: 'Actions' }).getByRole('button', { name });
  const playing = page.getByTestId('playing-clips');
  const saved = () => editor.readJson('prefabs/dummy.prefab.json');
  editor.write('dummy.glb', await compressedGlb('draco', dummyDocument({ facing: 180, units: 100 })));
  await editor.openLevel([FLOOR], CLOSE_UP);
  await editor.press('Alt+1');
  await editor.menu('Level', 'New character from a model…');
  await editor.pick('dummy.glb');
  await expect(playing).toHaveText('Walk');
  expect(saved()).toMatchObject({
    kind: 'npc',
    model: '../dummy.glb',
    rig: { clips: { Walk: { groundSpeed: expect.closeTo(SPEEDS.Walk, 1) } } },
  });
  const broughtIn = saved();
  await editor.type('Speed of the floor', '4');
  await expect(playing).toHaveText('Run');

  await action(/^Reload none/).click();
  await editor.choose('Add a clip', 'Wave');
  await editor.type('Weight of Wave', '3');
  await editor.type('Speed of the floor', '1.3');
  await editor.field('Time in the preview').fill('0.9');
  await expect(playing).toHaveText('Walk + Aim + Wave');
  await editor.button('Wave').click();
  await editor.type('Blend', '0.4');
  await editor.field('Waits').check();
  await editor.tab('Body').click();
  await expect(editor.field('Left shin')).toContainText('mixamorig:LeftLeg (auto)');
  await editor.choose('Head', 'None');
  await editor.tab('Meshes').click();
  await editor.field('Show Sword').uncheck();
  await expect
    .poll(() => saved().rig)
    .toMatchObject({
      actions: { reload: { Wave: 3 } },
      clips: { Wave: { blend: 0.4, wait: true } },
      bones: { head: '' },
      hidden: ['Spear', 'Sword'],
    });
  await expect(page.getByText('Saved in the prefab')).toBeVisible();
  await editor.button('Revert').click();
  await expect(editor.field('Show Sword')).toBeChecked();
  await expect.poll(saved).toEqual(broughtIn);

  await editor.button('Place').click();
  await editor.click([0, 0, 0]);
  await editor.press('Escape', 'Escape');
  expect(await editor.objects('npc')).toMatchObject([{ prefab: 'dummy' }]);
  await expectDummyAt(editor, [0, 1.3, 0]);

  await editor.save();
  await editor.tab('Characters').click();
  await editor.field('Show Spear').check();
  await editor.menu('File', 'Close level');
  await expect.poll(() => saved().rig.hidden).toEqual([]);
});

test('characters patrol in a run, and follow their file', async ({ editor, page }) => {
  const run = new Run(editor);
  const problems = page.getByRole('list', { name: 'Problems' });
  const spawner = {
    id: 'den',
    kind: 'spawner',
    position: [2, 0, -2],
    radius: 0,
    count: 1,
    model: 'dummy.glb',
  };
  const route = [waypoint('east', [0, 0, 0]), group('way', ['east'], { mode: 'once' })];
  await editor.openLevel(
    [FLOOR, ...route, spawner, npc('ann', [-2, 0, 0], { model: 'dummy.glb', patrol: 'way' })],
    CLOSE_UP,
  );
  await editor.press('Alt+1');
  await editor.tab(/^Problems/).click();
  await expect(problems).toContainText(/the mannequin stands in.*dummy\.glb/);
  editor.write('dummy.glb', await compressedGlb('meshopt'));
  await expect(problems).toContainText('it is not rigged');
  editor.write('dummy.glb', await dummyGlb({ clips: ['Idle'] }));
  await expect(problems).toContainText('so it glides');
  editor.write('dummy.glb', await dummyGlb());
  await expect(page.getByText('so it glides')).toHaveCount(0);

  await run.begin();
  await run.runTo(4);
  await expectDummyAt(editor, [0, 1.3, 0]);
  await expectDummyAt(editor, [2, 1.3, -2]);
  await run.scrubTo(0);
  await expectDummyAt(editor, [0, 1.3, 0], false);
  await expectDummyAt(editor, [-2, 1.3, 0]);
  editor.write('dummy.glb', 'not a model');
  await expectDummyAt(editor, [-2, 1.3, 0], false);
  // The mannequin, in the NPC's violet.
  await expect.poll(async () => (await editor.colorAt([-2, 1.3, 0])).blue).toBeGreaterThan(150);
});

test('a model is read once its missing buffer appears, and holds the weapon of its NPC', async ({
  editor,
  page,
}) => {
  const run = new Run(editor);
  const { json, resources } = await new NodeIO().writeJSON(dummyDocument(), { basename: 'dummy' });
  const worn = { model: 'cast/dummy.gltf', rig: { hidden: ['Sword', 'Spear'] } };
  // The weapon hangs from the right hand, past the leg.
  const isDark = async (x: number) => (await editor.colorAt([x - 0.24, 0.72, 0.05])).green < 90;
  editor.write('cast/dummy.gltf', JSON.stringify(json));
  await editor.openLevel(
    [FLOOR, npc('armed', [0, 0, 0], { ...worn, weapon: 'rifle' }), npc('unarmed', [1, 0, 0], worn)],
    { bookmarks: [{ name: 'Close', target: [0, 1, 0], yaw: 0, pitch: 40, distance: 3 }] },
  );
  await editor.press('Alt+1');
  await editor.tab(/^Problems/).click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('dummy.bin');
  editor.write('cast/dummy.bin', resources['dummy.bin']);
  await expectDummyAt(editor, [0, 1.3, 0]);
  await expect.poll(() => isDark(0)).toBe(true);
  expect(await isDark(1)).toBe(false);
  await run.begin();
  await expect.poll(() => isDark(0)).toBe(true);
  expect(await isDark(1)).toBe(false);
});

test('each change of a rig is one step of the history, in a prefab or in the level', async ({
  editor,
  page,
}) => {
  const rig = () => editor.readJson('prefabs/dummy.prefab.json').rig;
  const prefab = {
    format: 'navwright-prefab',
    version: 1,
    kind: 'npc',
    name: 'Dummy',
    model: '../dummy.glb',
  };
  const dragScale = async (meanwhile?: () => Promise<unknown>) => {
    const from = await editor.middleOf(editor.field('Scale'));
    await editor.drag(from, { x: from.x + 36, y: from.y }, { meanwhile });
  };
  editor.write('dummy.glb', await dummyGlb());
  editor.write(
    'prefabs/dummy.prefab.json',
    JSON.stringify({ ...prefab, rig: { hidden: ['Sword', 'Spear'] } }),
  );
  await editor.openLevel([FLOOR, npc('ann', [0, 0, 0], { model: 'dummy.glb' }), npc('bob', [2, 0, 0])]);
  await editor.row('bob').click();
  await editor.press('Delete');
  await editor.save();
  await editor.tab('Characters').click();
  await editor.tab('Body').click();
  await editor.field('Place feet').uncheck();
  await dragScale(() => editor.press('Escape'));
  await expect(editor.field('Scale')).toHaveValue('');
  await dragScale();
  await expect.poll(rig).toMatchObject({ placeFeet: false, scale: 1.3 });
  await expect(page).not.toHaveTitle(/•/);

  await editor.tab('NPCs').click();
  await editor.press('Control+Z');
  await expect(editor.tab('Body')).toBeVisible();
  await expect.poll(() => rig().scale).toBeUndefined();
  expect(rig().placeFeet).toBe(false);
  await editor.press('Control+Z');
  await expect.poll(rig).toEqual({ hidden: ['Sword', 'Spear'] });
  await expect(editor.field('Place feet')).toBeChecked();
  expect(await editor.object('bob')).toBeUndefined();
  await editor.press('Control+Z');
  expect(await editor.object('bob')).toBeDefined();
  await editor.press('Control+Y', 'Control+Y', 'Control+Y');
  await expect.poll(rig).toMatchObject({ placeFeet: false, scale: 1.3 });
  await expect(page).not.toHaveTitle(/•/);

  await editor.row('ann').click();
  await editor.tab('Characters').click();
  await editor.choose('Character to edit', 'ann (in the level)');
  await dragScale();
  expect((await editor.object('ann')).rig).toEqual({ scale: 1.3 });
  await editor.press('Control+Z');
  expect((await editor.object('ann')).rig).toBeUndefined();
  await expect(editor.field('Scale')).toHaveValue('');
});

test('a shot leaves the muzzle of the weapon that a character holds', async ({ editor }) => {
  const run = new Run(editor);
  // At half the size, its weapon is far below where a mannequin has one.
  const worn = { model: 'dummy.glb', rig: { hidden: ['Sword', 'Spear'], scale: 0.5 } };
  const isFlash = async (point: number[]) => {
    const { red, blue } = await editor.colorAt(point);
    return red > 180 && red > blue + 40;
  };
  editor.write('dummy.glb', await dummyGlb());
  await editor.openLevel(
    [
      FLOOR,
      npc('ann', [-1, 0, 0], { ...worn, faction: 'red', rotation: 90, brain: 'gunner' }),
      npc('bob', [6, 0, 0], { faction: 'blue', brain: 'patroller', weapon: 'unarmed', health: 1000 }),
      { id: 'gunner', kind: 'brain', graph: { nodes: [{ id: 'fire', type: 'shoot' }] } },
    ],
    CLOSE_UP,
  );
  await editor.press('Alt+1');
  await expectDummyAt(editor, [-1, 0.65, 0]);
  const { time } = run.inNode('--seconds', '6').events.findLast(({ type }: any) => type === 'fired');
  await run.begin();
  await run.runTo(Number((time + 0.05).toFixed(2)));
  await expect.poll(() => isFlash([-0.4, 0.74, 0.1])).toBe(true);
  expect(await isFlash([-0.1, 1.48, 0.17])).toBe(false);
});

test('geometry too is read once its missing buffer appears', async ({ editor, page }) => {
  const { json, resources } = await new NodeIO().writeJSON(dummyDocument(), { basename: 'statue' });
  editor.write('art/statue.gltf', JSON.stringify(json));
  editor.writeLevel('level.navlevel', [FLOOR], { geometry: [{ file: 'art/statue.gltf' }] });
  await editor.start('level.navlevel');
  await expect(page.getByText(/statue\.bin/).first()).toBeVisible();
  editor.write('art/statue.bin', resources['statue.bin']);
  await expect(page.getByText(/^\d+ triangles · /)).toBeVisible();
});
