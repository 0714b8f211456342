import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { Document, NodeIO } from '@gltf-transform/core';
import { soupOfPrimitives } from '../../shared/geometry/primitives.ts';
import { readStage } from '../../shared/pack/read-stage.ts';
import type { Editor, Point } from './support/editor.ts';
import { Run } from './support/playing.ts';
import { block, crate, FLOOR, slab } from './support/scenes.ts';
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

async function hueAt(editor: Editor, point: Point) {
  const { red, green, blue } = await editor.colorAt(point);
  if (red > 100 && green + blue < 90) return 'red';
  return blue > 100 && red + green < 90 ? 'blue' : 'other';
}

async function leftmostBlue({ page }: Editor) {
  return page.evaluate(
    async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let leftmost = image.width;
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 2] > 100 && data[at] + data[at + 1] < 40)
          leftmost = Math.min(leftmost, (at / 4) % image.width);
      }
      return leftmost;
    },
    (await page.screenshot()).toString('base64'),
  );
}

/** The middle of the viewport, once two pictures in a row agree. */
async function stillPicture(editor: Editor) {
  const take = async () =>
    (await editor.page.screenshot({ clip: { x: 400, y: 130, width: 400, height: 300 } })).toString('base64');
  let last = '';
  await expect.poll(async () => last === (last = await take()), { intervals: [300] }).toBe(true);
  return last;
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

test('a placed fire lights the wall, is tuned in place, and moves only while it is selected', async ({
  editor,
  page,
}) => {
  await editor.openLevel([
    slab('floor', 8, 8),
    block('wall', [0, 0, -2], [8, 3, 0.3]),
    { id: 'hearth', kind: 'fire', position: [0, 0, 0], smoke: 0 },
  ]);
  const onWall = [-1.5, 1, -1.85];
  const warmth = async () => editor.colorAt(onWall).then(({ red, blue }) => red - blue);
  const framesIn = async (milliseconds: number) => {
    const before = (await editor.rendering()).frames;
    await page.waitForTimeout(milliseconds);
    return (await editor.rendering()).frames - before;
  };
  expect(await warmth()).toBeGreaterThan(40);
  await expect.poll(() => framesIn(500)).toBe(0);
  await editor.click([0, 0.6, 0]);
  await editor.type('Smoke', '1');
  await editor.type('Light', '0');
  await expect.poll(warmth).toBeLessThan(5);
  await expect.poll(() => framesIn(1000)).toBeGreaterThan(1);
  await editor.press('Escape');
  await expect.poll(() => framesIn(500)).toBe(0);
});

test('a blast, its debris, fire and drops are a function of the shown time', async ({ editor }) => {
  await editor.openLevel([
    slab('floor', 14, 14),
    crate('drum', [0, 0, 0], { prefab: 'barrel', pieces: 0 }),
    crate('box', [-1.5, 0, 0], { drops: ['ammo'], color: '#0000ff' }),
    crate('fence', [0, 0, -3.6], { prefab: 'fence', health: 200, impact: 50 }),
    { id: 'clock', kind: 'timer', position: [6, 0, 6], seconds: 0.5 },
    { id: 'wire', kind: 'wire', source: 'clock', on: 'timer', target: 'drum', do: 'damage' },
  ]);
  const run = new Run(editor);
  await run.begin();
  await run.runTo(6);
  await expect(editor.marks('drops')).toHaveText('ammo');
  const pictureAt = async (seconds: number) => {
    await run.scrubTo(seconds);
    return stillPicture(editor);
  };
  // Its pieces have been thrown away from the blast.
  const beyond = await editor.spot([-3, 0, 0]);
  await expect.poll(() => leftmostBlue(editor)).toBeLessThan(beyond.x);
  const settled = await pictureAt(6);
  const inFlight = await pictureAt(1);
  expect(inFlight).not.toBe(settled);
  await pictureAt(0.25);
  expect(await hueAt(editor, [-1.5, 1, 0])).toBe('blue');
  await expect(editor.marks('drops')).toBeEmpty();
  expect(await pictureAt(1)).toBe(inFlight);
  expect(await pictureAt(6)).toBe(settled);
});

test('hundreds of breaks in one step take few draw calls', async ({ editor }) => {
  const crates = Array.from({ length: 400 }, (_, at) =>
    crate(`box-${at}`, [1.5 * (at % 20) - 14, 0, 1.5 * Math.floor(at / 20) - 14], { color: '#0000ff' }),
  );
  await editor.openLevel([
    slab('floor', 40, 40),
    ...crates,
    crate('bomb', [0.25, 3, 0.25], {
      prefab: 'barrel',
      blast: { radius: 60, damage: 90_000, ignites: false },
    }),
    { id: 'clock', kind: 'timer', position: [18, 0, 18], seconds: 0.25 },
    { id: 'wire', kind: 'wire', source: 'clock', on: 'timer', target: 'bomb', do: 'damage' },
  ]);
  const run = new Run(editor);
  await run.begin();
  await run.runTo(3);
  await run.expectEvent('box-399');
  await expect.poll(() => leftmostBlue(editor)).toBeLessThan((await editor.spot([0, 0, 0])).x);
  expect((await editor.rendering()).drawCalls).toBeLessThan(30);
});
