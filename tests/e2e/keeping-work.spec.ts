import { readFileSync } from 'node:fs';
import type { Editor } from './support/editor.ts';
import { FLOOR, waypoint } from './support/scenes.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

async function placeWaypoints(editor: Editor, ...xs: number[]) {
  await editor.press('P');
  for (const x of xs) await editor.click([x, 0, 0]);
  await editor.press('Escape');
}

async function crashAndRestart(editor: Editor, lastId: string) {
  await expect.poll(() => editor.storedRecoveries()).toContain(lastId);
  await editor.host?.kill();
  await editor.restart();
}

test('work survives the death of the host and the page, and the file is untouched until it is saved', async ({
  editor,
  page,
}) => {
  await editor.openLevel([FLOOR]);
  await placeWaypoints(editor, -4, 4);
  await editor.hover([4, 0, 0]);
  await page.mouse.down();
  await editor.hover([7, 0, 7]);
  await crashAndRestart(editor, 'waypoint-2');

  await editor.button('Restore').click();
  await editor.baked();
  expect((await editor.objects('waypoint')).map(({ position }) => position)).toEqual([
    [-4, 0, 0],
    [4, 0, 0],
  ]);
  expect(editor.readJson('level.navlevel').objects).toHaveLength(1);
  expect((await editor.save()).objects).toHaveLength(3);
  await expect.poll(() => editor.storedRecoveries()).toBe('');
});

test('a level that was never saved is recovered too', async ({ editor }) => {
  await editor.start();
  await editor.button('New level').click();
  await editor.button('Waypoint').click();
  await editor.click([2, 0, 0]);
  await crashAndRestart(editor, 'waypoint-1');
  await expect(editor.page.getByRole('dialog')).toContainText('Never saved');
  await editor.button('Restore').click();
  await expect(editor.row('waypoint-1')).toBeVisible();
  await expect(editor.page).toHaveTitle('• Untitled – Navwright');
});

test('when the host goes away the page says so, and can still hand over the level', async ({
  editor,
  page,
}) => {
  onlyInBrowser();
  await editor.openLevel([FLOOR]);
  await placeWaypoints(editor, 3);
  await editor.host?.kill();
  await expect(page.getByRole('alert')).toContainText('The host has stopped');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    editor.button('Download a copy').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('waypoint-1');
  editor.forgiveErrors(/Failed to load resource/);
});

test('closing unsaved work asks first', async ({ editor, page }) => {
  await editor.openLevel([FLOOR]);
  await placeWaypoints(editor, 3);
  await editor.menu('File', 'Close level');
  await editor.button('Cancel').click();
  await expect(editor.row('waypoint-1')).toBeVisible();

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await editor.menu('File', 'Close level');
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await editor.button(/^level\.navlevel/).click();
  await expect(editor.row('waypoint-1')).toBeVisible();
});

test('a level changed by someone else is not silently overwritten, and their version becomes a backup', async ({
  editor,
  page,
}) => {
  await editor.openLevel([FLOOR]);
  await placeWaypoints(editor, 3);
  editor.writeLevel('level.navlevel', [FLOOR, waypoint('theirs', [0, 0, 5])]);
  await expect(page.getByRole('alert')).toContainText('level.navlevel was changed on disk');
  await editor.press('Control+S');
  await expect(page.getByRole('dialog')).toContainText('has changed on disk');
  expect(editor.readJson('level.navlevel').objects[1].id).toBe('theirs');

  await editor.button('Overwrite').click();
  await editor.notice('Saved');
  expect(editor.readJson('level.navlevel').objects[1].id).toBe('waypoint-1');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await editor.menu('File', 'Restore a backup…');
  await editor.button('Restore').click();
  await expect(editor.row('theirs')).toBeVisible();
  await expect(page).toHaveTitle(/•/);
});

test('their version can be loaded instead', async ({ editor }) => {
  await editor.openLevel([FLOOR]);
  editor.writeLevel('level.navlevel', [FLOOR, waypoint('theirs', [0, 0, 5])]);
  await editor.button('Load that version').click();
  await expect(editor.row('theirs')).toBeVisible();
});

test('the history panel goes back and forth', async ({ editor, page }) => {
  await editor.openLevel([FLOOR]);
  await placeWaypoints(editor, -4, 0, 4);
  await editor.tab('History').click();
  await editor.button('Add waypoint-1').click();
  expect(await editor.objects('waypoint')).toHaveLength(1);
  await editor.button('As opened').click();
  await expect(page).not.toHaveTitle(/•/);
  await editor.button(/^Add waypoint-3/).click();
  expect(await editor.objects('waypoint')).toHaveLength(3);
});

test('a lost WebGL context does not take the level with it', async ({ editor, page }) => {
  await editor.openLevel([FLOOR]);
  await placeWaypoints(editor, 3);
  await page.evaluate(() =>
    document.querySelector('canvas')?.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext(),
  );
  await expect(page.getByRole('alert')).toContainText('The graphics driver has reset');
  expect((await editor.save()).objects).toHaveLength(2);
  await editor.button('Restart the viewport').click();
  await expect.poll(async () => (await editor.colorAt([-5.5, 0, 5.5])).green).toBeGreaterThan(120);
});

test('nor does a panel that fails', async ({ editor, page }) => {
  await editor.openLevel([FLOOR]);
  await placeWaypoints(editor, 3);
  // Of all that is shown, only the Nav page writes this number: the agent's height.
  await page.evaluate(() => {
    const original = Object.getOwnPropertyDescriptor(Number.prototype, 'toFixed') ?? {};
    Object.assign(window, {
      mend: () => Object.defineProperty(Number.prototype, 'toFixed', original),
    });
    Object.defineProperty(Number.prototype, 'toFixed', {
      value(this: number) {
        if (Math.abs(this - 1.8) < 1e-6) throw new Error('injected fault');
        return String(this);
      },
    });
  });
  await editor.tab('Nav').click();
  await expect(page.getByRole('alert')).toContainText('The Nav page stopped working');
  expect((await editor.save()).objects).toHaveLength(2);
  await page.evaluate(() => (window as any).mend());
  await editor.button('Try again').click();
  await expect(editor.figure('Zones')).toHaveText('1');
  editor.forgiveErrors(/injected fault/);
});
