import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { Document, NodeIO } from '@gltf-transform/core';
import { soupOfPrimitives } from '../../shared/geometry/primitives.ts';
import { readStage } from '../../shared/pack/read-stage.ts';
import { hueAt } from './support/hues.ts';
import { crate, FLOOR } from './support/scenes.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

const RED = [1, 0, 0];

const BLUE = [0, 0, 1];

/** A tower of boxes, each 2 m wide and 1 m high, and each a mesh of its own. */
function towerGlb([red, green, blue]: number[], storeys: number) {
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const material = document.createMaterial().setBaseColorFactor([red, green, blue, 1]);
  const accessor = (array: any, type: any) =>
    document.createAccessor().setBuffer(buffer).setType(type).setArray(array);
  for (let storey = 0; storey < storeys; storey++) {
    const box = soupOfPrimitives([{ shape: 'box', position: [5, storey, 0], size: [2, 1, 2], rotation: 0 }]);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor(box.positions, 'VEC3'))
      .setIndices(accessor(box.indices, 'SCALAR'))
      .setMaterial(material);
    scene.addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
  }
  return new NodeIO().writeBinary(document);
}

test('a prefab is made from a built-in one, tried out, given models, saved, placed and edited', async ({
  editor,
  page,
}) => {
  editor.write('tower.glb', await towerGlb(RED, 1));
  editor.write('rubble.glb', await towerGlb(BLUE, 3));
  await editor.openLevel([FLOOR]);
  await editor.menu('Level', 'New destructible prefab…');
  const dialog = page.getByRole('dialog', { name: 'New prefab' });
  await editor.choose('Start from', 'Barrel');
  await editor.type('Pieces', '15');
  await editor.button('Show pieces').click();
  await editor.button('Break').click();
  await expect(dialog).toContainText('Destroyed, it explodes over 4 m after 0.20 s, into 15 pieces.');
  await editor.field('Time in the preview').fill('0.45');
  await editor.field('Blast').click();
  await editor.type('Burn time', '6');
  await editor.button('Ignite').click();
  await expect(dialog).toContainText(/Set alight, it breaks after [56]\.\d\d s/);
  await editor.field('Time in the preview').fill('2');

  await editor.button('Model: Choose…').click();
  await editor.pick('tower.glb');
  await editor.button(/^Use 2/).click();
  await editor.button('Broken model: Choose…').click();
  await editor.pick('rubble.glb');
  await expect(dialog).toContainText('into 3 pieces');
  await expect(editor.field('Pieces')).toHaveCount(0);
  await editor.button('Cancel').click();
  await editor.button('Keep editing').click();
  await editor.field('Name').fill('Red keg');
  await editor.button('Save prefab').click();
  await editor.notice('red-keg.prefab.json');
  const stored = editor.readJson('prefabs/red-keg.prefab.json');
  expect(stored).toMatchObject({
    model: '../tower.glb',
    brokenModel: '../rubble.glb',
    size: [2, 1, 2],
    burnTime: 6,
  });
  expect(stored.blast).toBeUndefined();

  await editor.click([0, 0, 0]);
  await editor.press('Escape');
  await editor.button('Edit its prefab…').click();
  await editor.type('Health', '77');
  await editor.button('Save prefab').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(editor.field('Health')).toHaveValue('77');
  await editor.press('Escape');
  await expect.poll(() => hueAt(editor, [0, 1, 0])).toBe('red');

  // The pack names the models from the level's folder, whoever writes it and wherever that folder lies.
  await editor.press('Control+E');
  await editor.pick('level.navpack');
  await editor.notice('Exported level.navpack');
  await editor.save();
  const pack = readFileSync(editor.path('level.navpack'));
  expect(readStage(new Uint8Array(pack), 'level.navpack').scenario.destructibles).toMatchObject([
    { model: 'tower.glb', brokenModel: 'rubble.glb' },
  ]);
  cpSync(editor.folder, editor.path('../moved/game'), { recursive: true });
  editor.runCli('bake', '../moved/game/level.navlevel', '--output', 'moved.navpack');
  expect(readFileSync(editor.path('moved.navpack')).equals(pack)).toBe(true);
  const hashOf = (file: string) =>
    JSON.parse(editor.runCli('simulate', file, '--seconds', '1', '--json')).hash;
  expect(hashOf('moved.navpack')).toBe(hashOf('level.navlevel'));
});

test('models are instanced, follow their files, survive Save As, and a bad one is explained', async ({
  editor,
  page,
}) => {
  onlyInBrowser();
  editor.write('art/box.glb', await towerGlb(RED, 1));
  editor.write('../elsewhere/far.glb', await towerGlb(BLUE, 1));
  const row = Array.from({ length: 20 }, (_, at) =>
    crate(`row-${at}`, [at - 9.5, 0, -8], { model: 'art/box.glb' }),
  );
  const big = { size: [3, 2, 3] };
  editor.writeLevel('level.navlevel', [
    FLOOR,
    crate('near', [-4, 0, 0], { ...big, model: 'art\\box.glb' }),
    crate('far', [4, 0, 0], { ...big, model: '../elsewhere/far.glb' }),
    ...row,
  ]);
  await editor.start('level.navlevel');
  await editor.answer('Allow');
  await editor.baked();
  await expect.poll(() => hueAt(editor, [-3, 2, 1])).toBe('red');
  await expect.poll(() => hueAt(editor, [4, 2, 0])).toBe('blue');
  expect((await editor.rendering()).drawCalls).toBeLessThan(20);

  editor.write('art/box.glb', 'glTF, but not really');
  await editor.tab(/^Problems/).click();
  const problems = page.getByRole('list', { name: 'Problems' });
  await expect(problems).toContainText(/the plain shape stands in\..*box\.glb/);
  await expect.poll(() => hueAt(editor, [-3, 2, 1])).toBe('other');
  editor.write('art/box.glb', await towerGlb(BLUE, 2));
  await expect.poll(() => hueAt(editor, [-3, 2, 1])).toBe('blue');
  await editor.click([-4, 2, 0]);
  expect(await editor.selection()).toEqual(['near']);

  mkdirSync(editor.path('maps'));
  await editor.press('Control+Shift+S');
  await editor.pick('maps/copy.navlevel');
  await editor.notice('Saved copy.navlevel');
  const { objects } = editor.readJson('maps/copy.navlevel');
  expect([objects[1].model, objects[2].model]).toEqual(['../art/box.glb', '../../elsewhere/far.glb']);
});
