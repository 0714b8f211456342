import { npc, Run } from './support/playing.ts';
import { block, slab } from './support/scenes.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

test('factions, squads and weapons are set up, and the table decides who fights', async ({ editor }) => {
  await editor.openLevel([
    slab('floor', 30, 20),
    npc('ann', [-4, 0, 0], { prefab: 'guard', rotation: 90 }),
    npc('bob', [4, 0, 0], { faction: 'raiders', rotation: -90 }),
    npc('cy', [4, 0, 3], { rotation: -90 }),
  ]);
  await editor.row('cy').click();
  await editor.choose('Usual values of Faction', 'raiders');
  await expect(editor.field('Brain').and(editor.page.locator('select'))).toBeInViewport();
  await editor.row('bob').click({ modifiers: ['ControlOrMeta'] });
  await editor.button('Make a squad of the selected NPCs').click();
  await editor.choose('First order', 'hold');
  await editor.button('Take cy out of the squad').click();
  expect((await editor.objects('npc')).map(({ squad }) => squad)).toEqual([undefined, 'squad-1', undefined]);
  await editor.choose('Add a member', 'cy');
  expect(await editor.object('cy')).toMatchObject({ faction: 'raiders', squad: 'squad-1' });
  expect(await editor.object('squad-1')).toMatchObject({ order: 'hold' });

  await editor.choose('Copy a built-in weapon', 'Rifle');
  await editor.type('Damage', '1');
  expect(await editor.object('rifle')).toMatchObject({ kind: 'weapon', damage: 1, range: 30 });
  await expect(editor.page.getByRole('grid', { name: 'Squads and weapons' })).toContainText('Rifle3 NPCs');
  await editor.button('Add weapon').click();
  expect(await editor.selection()).toEqual(['weapon-1']);
  await editor.button('Back to the factions').click();

  await editor.button('guards and raiders: hostile').click();
  await expect(editor.button('raiders and guards: neutral')).toBeVisible();
  await editor.type('Name of raiders', 'guards');
  await expect(editor.page.getByRole('alert')).toContainText('already a faction');
  await editor.type('Name of raiders', 'bandits');
  await editor.type('Name of guards', 'watch');
  await editor.field('Colour of bandits').fill('#ff0000');
  await expect.poll(async () => (await editor.object('raiders')).color).toBe('#ff0000');
  expect(await editor.object('bob')).toMatchObject({ faction: 'bandits' });
  await editor.row('bandits').click();
  await editor.press('F2', 'Control+A');
  await editor.page.keyboard.type('outlaws\n');
  await expect.poll(() => editor.object('bob')).toMatchObject({ faction: 'outlaws' });
  await editor.press('Control+Z', 'Escape');
  await editor.tab('Factions').click();
  await editor.button('Add faction').click();
  await expect(editor.button('watch and faction-1: hostile')).toBeVisible();
  await editor.button('Delete faction-1').click();
  await expect(editor.page.locator('.stance')).toHaveCount(2);

  const run = new Run(editor);
  await run.begin();
  await run.runTo(4);
  await expect(run.lane('ann')).not.toContainText('attack');
  await editor.tab('Factions').click();
  await editor.button('watch and bandits: neutral').click();
  await editor.button('bandits and watch: allied').click();
  await run.runTo(10);
  await run.expectEvent('attack');
});

test('cover and spawn points are generated, and a spot shows what it sees', async ({ editor }) => {
  await editor.openLevel([
    slab('floor', 30, 20),
    block('low', [-7, 0, 0], [0.6, 1.1, 8]),
    block('high', [4, 0, 0], [1, 4, 10]),
    npc('ann', [-2, 0, 0]),
    { id: 'door', kind: 'spawner', position: [12, 0, 8] },
  ]);
  await editor.menu('Level', 'NPCs', 'Generate cover');
  await editor.button('Discard').click();
  await editor.button('Generate cover').click();
  const add = editor.button(/^Add \d+ cover points$/);
  const offered = Number((await add.innerText()).split(' ')[1]);
  expect(await editor.objects('cover')).toEqual([]);
  await add.click();
  const cover = await editor.objects('cover');
  expect(cover).toHaveLength(offered);
  expect(new Set(cover.map(({ position, height }) => `${position[0] < 0} ${height}`))).toEqual(
    new Set(['true low', 'false high']),
  );
  await editor.button('Generate cover').click();
  await expect(editor.page.getByRole('alert')).toContainText('no more cover');
  await editor.press('Control+Z');
  expect(await editor.objects('cover')).toEqual([]);

  await editor.press('7');
  await expect.poll(async () => (await editor.pose()).pitch).toBeGreaterThan(89);
  await editor.button('Pick a spot').click();
  await editor.click([-2, 0, 2]);
  const area = async (name: string) => Number.parseInt(await editor.figure(name).innerText());
  expect(await area('Seen unless crouching')).toBeGreaterThan(2);
  const seen = await area('Seen');
  const [open, shadow] = [await editor.colorAt([0, 0, 7]), await editor.colorAt([9, 0, 0])];
  expect(open.red).toBeGreaterThan(shadow.red + 60);
  await editor.field('Crouching').check();
  await expect.poll(() => area('Seen')).toBeLessThan(seen);
  await editor.button('Show').click();
  await expect(editor.figure('Hidden')).toHaveCount(0);
  await editor.press('Escape');

  await editor.row('door').click();
  await editor.button('Pick').click();
  await editor.click([-2, 0, 1]);
  await editor.choose('Hide from an object', 'ann');
  await editor.type('Points', '100');
  await editor.button('Generate spawn points').click();
  await expect(editor.page.getByRole('alert')).toContainText(
    /Only \d+ of the 100 fit .* out of sight of 2 places/,
  );
  await editor.type('Points', '4');
  await editor.button('Again').click();
  await editor.button('Add 4 spawn points').click();
  const points = await editor.objects('spawn-point');
  expect(points.map(({ spawner, position }) => [spawner, position[0] > 4])).toEqual(
    Array(4).fill(['door', true]),
  );
});

test('a search for cover shows that it is going on, and can be cancelled', async ({ editor }) => {
  onlyInBrowser();
  await editor.openLevel([slab('floor', 20, 20), block('low', [0, 0, 0], [0.6, 1.1, 8])]);
  // The first worker never loads.
  let isHeld = false;
  await editor.page.route(/tactics\.worker/, () => (isHeld = true), { times: 1 });
  await editor.tab('Cover').click();
  await editor.button('Generate cover').click();
  await expect.poll(() => isHeld).toBe(true);
  await expect(editor.page.getByRole('progressbar', { name: 'Looking for cover points' })).toBeVisible();
  await editor.button('Cancel').click();
  await editor.button('Generate cover').click();
  await expect(editor.button(/^Add \d+ cover points$/)).toBeVisible();
});
