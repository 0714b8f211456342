import { crate, FLOOR } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const prefab = (values: object) =>
  JSON.stringify({ format: 'navwright-prefab', version: 1, kind: 'destructible', name: 'Keg', ...values });

test('an instance shows what it overrides, and resets it', async ({ editor }) => {
  await editor.openLevel([FLOOR, crate('box', [0, 0, 0], { health: 90 })]);
  await editor.row('box').click();
  await expect(editor.button(/^Reset .* to the prefab$/)).toHaveCount(1);
  await editor.button('Reset Health to the prefab').click();
  await expect(editor.field('Health')).toHaveValue('40');
  await editor.choose('Prefab', 'Barrel');
  await expect(editor.field('Blast: Radius')).toHaveValue('4');
  await editor.field('Blast').click();
  expect(await editor.object('box')).toEqual({ ...crate('box', [0, 0, 0]), prefab: 'barrel', blast: null });
});

test('a saved prefab with a range rolls for each instance, by the seed', async ({ editor, page }) => {
  const rolled = () => page.getByText('This one rolls').innerText();
  await editor.openLevel([FLOOR, crate('box', [0, 0, 0])]);
  await editor.row('box').click();
  await editor.type('Health', '10..900');
  await editor.button('Save as prefab…').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Old crate');
  await editor.press('Enter');
  await editor.notice('old-crate.prefab.json');
  expect(editor.readJson('prefabs/old-crate.prefab.json')).toMatchObject({
    name: 'Old crate',
    health: { min: 10, max: 900 },
  });
  expect(await editor.object('box')).toEqual({ ...crate('box', [0, 0, 0]), prefab: 'old-crate' });

  const first = await rolled();
  await editor.button('Old crate').click();
  await editor.click([4, 0, 4]);
  const second = await rolled();
  expect(second).not.toBe(first);
  await editor.tab('Level').click();
  await editor.type('Seed', '7');
  await editor.tab('Destructibles').click();
  expect(await rolled()).not.toBe(second);
});

test('a prefab reloads when its file changes, and a broken one loses nothing', async ({ editor, page }) => {
  editor.write('prefabs/keg.prefab.json', prefab({ health: 11 }));
  await editor.openLevel([FLOOR, crate('keg', [0, 0, 0], { prefab: 'keg' })]);
  await editor.row('keg').click();
  await expect(editor.field('Health')).toHaveValue('11');
  editor.write('prefabs/keg.prefab.json', prefab({ health: 22, size: [0.5, 1, 20] }));
  await expect(editor.field('Health')).toHaveValue('22');
  await expect(page.getByTestId('mesh-summary')).toContainText('2 zones');

  editor.write('prefabs/keg.prefab.json', prefab({ health: 'much' }));
  await editor.tab(/^Problems/).click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    /keg\.prefab\.json, line 1: health must be a number/,
  );
  await expect(editor.field('Health')).toHaveValue('22');
});
