import type { Page } from '@playwright/test';
import { PlayTest } from './support/play-test.ts';
import { block, slab } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const NOTE = 'The vault is <b>ahead</b>.';
const ROUND_THE_CROSSHAIR = { x: 560, y: 280, width: 160, height: 160 };
const LOWER_RIGHT = { x: 700, y: 400, width: 300, height: 300 };

/** How many pixels are as dark as a hole, and how many more red than blue, as a flash, a key or a stock are. */
async function countPixels(page: Page, clip: typeof LOWER_RIGHT) {
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      const counts = { dark: 0, warm: 0 };
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] + data[at + 2] < 80) counts.dark++;
        if (data[at] > data[at + 2] + 40) counts.warm++;
      }
      return counts;
    },
    Array.from(await page.screenshot({ clip })),
  );
}

test('pickups are placed, picked up, looked at in the inventory, fired and wound back', async ({
  editor,
  page,
}) => {
  await editor.openLevel([
    slab('floor', 14, 16),
    block('wall', [0, 0, -7], [14, 3, 0.5]),
    { id: 'vault', name: 'Vault', kind: 'gate', position: [5, 0, -5] },
    { id: 'start', kind: 'player-start', position: [0, 0, 6], rotation: 180, weapons: ['pistol'] },
  ]);
  const game = new PlayTest(editor);
  const inventory = page.getByRole('dialog', { name: 'Inventory' });
  const carried = page.getByRole('group', { name: 'The player carries' }).getByRole('listitem');
  const place = async (item: string, point: number[]) => {
    await editor.button(`Add ${item}`).click();
    await editor.click(point);
  };

  await test.step('each is a click to place', async () => {
    await editor.tab('Pickups').click();
    await place('note', [0, 0, 3]);
    await editor.field('Text').fill(NOTE);
    await editor.press('Enter', 'B', 'Control+Enter');
    expect(await editor.objects('pickup')).toMatchObject([{ text: `${NOTE}\nB` }]);
    await expect(editor.field('Respawn')).toHaveCount(0);
    await place('key', [0, 0, 2]);
    await editor.type('Name', 'Brass key');
    await place('weapon', [0, 0, 1]);
    await editor.choose('Weapon', 'shotgun (built in)');
    await place('ammunition', [0, 0, 0]);
    await place('health', [0, 0, -1]);
    await expect(editor.field('Respawn')).toBeVisible();
    await editor.press('Escape');
    await editor.click([5, 1.5, -4.85]);
    await editor.choose('Key', 'Brass key');
    await editor.baked();
    expect((await editor.objects('pickup')).map(({ prefab = 'health' }) => prefab)).toEqual([
      'note',
      'key',
      'weapon',
      'ammunition',
      'health',
    ]);
  });

  await editor.press('Shift+F7');
  await game.isPlaying();
  await game.pause();
  await editor.press('j');
  await expect(page.getByRole('dialog', { name: 'Journal' })).toContainText('You have no notes');
  await editor.press('Escape');
  const setOff = await game.time();
  await game.walkTo([0, 0, -3]);

  await test.step('the inventory and the journal are worked by keys', async () => {
    await editor.press('i');
    await expect(inventory.getByRole('option')).toHaveText([
      /Pistol.*8 \+ 48/,
      /Shotgun.*in hand.*6 \+ 18/,
      /Brass key/,
    ]);
    await editor.press('End');
    await expect(inventory.getByRole('article')).toContainText('Opens Vault.');
    await editor.press('Home', 'Enter');
    await expect(inventory.getByRole('option').first()).toContainText('in hand');
    await expect(editor.figure('Damage')).toHaveText('14 hp');
    await editor.press('ArrowDown');
    await editor.press('Enter');
    await expect(inventory.getByRole('option').nth(1)).toContainText('in hand');
    await editor.press('ArrowRight');
    await expect(page.getByRole('dialog', { name: 'Journal' }).getByRole('article')).toContainText(NOTE);
    await editor.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  await page.evaluate(() => {
    const peaks: number[] = [];
    const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
    Object.assign(window, { peaks });
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      peaks.push(this.buffer!.getChannelData(0).reduce((most, value) => Math.max(most, value), 0));
      start.call(this);
    };
  });
  const takePeaks = () => page.evaluate(() => (window as any).peaks.splice(0) as number[]);
  await game.aimAt([0, 1.65, -7]);
  await game.step(10);
  const firedAt = await game.time();

  await test.step('a shot that is stepped through is silent, and marks the wall', async () => {
    const { dark } = await countPixels(page, ROUND_THE_CROSSHAIR);
    expect((await countPixels(page, LOWER_RIGHT)).warm).toBeGreaterThan(1000);
    await page.mouse.down();
    await game.step(1);
    await page.mouse.up();
    await expect.poll(async () => (await countPixels(page, ROUND_THE_CROSSHAIR)).warm).toBeGreaterThan(100);
    await game.step(20);
    await expect.poll(async () => (await countPixels(page, ROUND_THE_CROSSHAIR)).warm).toBe(0);
    expect((await countPixels(page, ROUND_THE_CROSSHAIR)).dark).toBeGreaterThan(dark + 50);
    expect(await takePeaks()).toEqual([]);
  });

  await editor.press('Escape');
  await test.step('the Play page and what lies about follow the timeline', async () => {
    const { x, y } = await editor.spot([0, 0.6, 2]);
    const atTheKey = async () =>
      (await countPixels(page, { x: x - 20, y: y - 20, width: 40, height: 40 })).warm;
    await editor.press('Escape');
    await expect.poll(atTheKey).toBe(0);
    await editor.tab('Play').click();
    await expect(carried).toHaveText([/Pistol/, /Shotgun/, /note/i, /Brass key/]);
    await game.scrubTo(setOff);
    await expect(carried).toHaveText([/Pistol/]);
    await expect.poll(atTheKey).toBeGreaterThan(5);
  });

  await test.step('played again it is heard, unless it is muted', async () => {
    const replay = async () => {
      await game.scrubTo(firedAt);
      await editor.press('F5');
      await expect.poll(() => game.time(), { intervals: [50] }).toBeGreaterThan(firedAt + 0.5);
      await editor.press('F5');
      await game.is('Paused');
      return takePeaks();
    };
    expect(Math.max(...(await replay()))).toBeGreaterThan(0.5);
    await editor.menu('Play', /Mute the sounds/);
    expect(await replay()).toEqual([]);
  });
});
