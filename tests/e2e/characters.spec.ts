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
  await editor.button('Save prefab').click();
  await expect(editor.button('Save prefab')).toHaveCount(0);
  expect(saved().rig).toMatchObject({
    actions: { reload: { Wave: 3 } },
    clips: { Wave: { blend: 0.4, wait: true } },
    bones: { head: '' },
    hidden: ['Spear', 'Sword'],
  });
  await editor.field('Show Spear').check();
  await editor.button('Revert').click();
  await expect(editor.field('Show Spear')).not.toBeChecked();

  await editor.button('Place').click();
  await editor.click([0, 0, 0]);
  await editor.press('Escape', 'Escape');
  expect(await editor.objects('npc')).toMatchObject([{ prefab: 'dummy' }]);
  await expectDummyAt(editor, [0, 1.3, 0]);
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
