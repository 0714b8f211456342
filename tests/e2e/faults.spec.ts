// When the machine lets the editor down, it says what happened and the work is still there.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import type { Editor } from './support/editor.ts';
import { npc, Run } from './support/playing.ts';
import { FLOOR } from './support/scenes.ts';
import { SmallDrive } from './support/small-drive.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

const SQUARE = 'v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n';

async function placeWaypoint(editor: Editor, x: number) {
  await editor.press('P');
  await editor.click([x, 0, 0]);
  await editor.press('Escape');
}

async function expectError(editor: Editor, words: RegExp) {
  await editor.notice(words);
  await editor.button('Dismiss').first().click();
}

/** The worker dies of the next message that it gets. */
async function doom(editor: Editor, name: string) {
  const find = () => editor.page.workers().findLast((worker) => worker.url().includes(`/${name}.worker`));
  await expect.poll(find).toBeDefined();
  await find()?.evaluate(() => {
    self.postMessage = () => undefined;
    self.addEventListener('message', () => {
      throw new Error('out of memory');
    });
  });
}

test('a full or read-only drive is named, and saving works once it is put right', async ({
  editor,
  page,
}) => {
  const drive = SmallDrive.mount(editor.path('drive'));
  test.skip(!drive, 'It needs to mount a file system, as root on Linux may.');
  try {
    const level = 'drive/level.navlevel';
    editor.writeLevel(level, [FLOOR], { exports: [{ file: 'level.navpack' }] });
    editor.runCli('bake', level);
    const onDisk = () =>
      readdirSync(editor.path('drive'))
        .filter((name) => name !== 'filler')
        .map((name) => [name, readFileSync(editor.path(`drive/${name}`))]);
    const before = onDisk();
    await editor.start(level);
    await editor.baked();
    await placeWaypoint(editor, 3);

    const expectRefusals = async (cause: string) => {
      await editor.press('Control+S');
      await expectError(editor, new RegExp(`level\\.navlevel: ${cause}`));
      await editor.press('Control+E');
      await expectError(editor, new RegExp(`level\\.navpack: ${cause}`));
      expect(onDisk()).toEqual(before);
      await expect(page).toHaveTitle(/•/);
    };
    drive?.fill();
    await expectRefusals('the disk is full');
    drive?.free();
    drive?.setReadOnly(true);
    await expectRefusals('the drive is read-only');
    await expect.poll(() => editor.storedRecoveries()).toContain('waypoint-1');

    drive?.setReadOnly(false);
    expect((await editor.save(level)).objects).toHaveLength(2);
  } finally {
    drive?.unmount();
  }
});

test('vanished files are pointed out, and nothing goes with them', async ({ editor, page }) => {
  editor.write('map/floor.obj', SQUARE);
  editor.writeLevel('map/level.navlevel', [], { geometry: [{ file: 'floor.obj' }] });
  await editor.start('map/level.navlevel');
  await editor.baked();

  rmSync(editor.path('map'), { recursive: true });
  await expect(page.getByRole('alert')).toContainText('level.navlevel is no longer on disk');
  await expect(page.getByText(/floor\.obj: there is no such file/).first()).toBeVisible();
  await expect(page).toHaveTitle(/•/);
  await expect.poll(() => editor.storedRecoveries()).toContain('floor.obj');

  expect((await editor.save('map/level.navlevel')).geometry).toMatchObject([{ file: 'floor.obj' }]);
  await expect(page.getByRole('alert')).toHaveCount(0);
  editor.write('map/floor.obj', SQUARE);
  await expect(page.getByRole('contentinfo')).toContainText(/[1-9]\d* polygons?/);
});

test('a worker that crashes is reported, and the next job gets a new one', async ({ editor, page }) => {
  const run = new Run(editor);
  editor.write('floor.obj', SQUARE);
  await editor.openLevel([npc('ann', [0, 0, 4])], { geometry: [{ file: 'floor.obj' }] });
  const bakeStatus = page.getByTestId('bake-status');

  await doom(editor, 'bake');
  await editor.button('Gate').click();
  await editor.click([4, 0, 4]);
  await editor.press('Escape');
  await expect(bakeStatus).toHaveAttribute('data-status', 'failed');
  await expect(page.getByText(/worker stopped.*out of memory/).first()).toBeVisible();
  await bakeStatus.getByRole('button').click();
  await editor.baked();

  await doom(editor, 'analysis');
  await placeWaypoint(editor, -4);
  await expectError(editor, /worker stopped.*out of memory/);

  await run.begin();
  await doom(editor, 'play');
  await editor.press('F6');
  await expectError(editor, /worker stopped.*out of memory/);
  await editor.press('Control+F5');
  await run.is('Paused');
  await editor.press('F6');
  await run.isAt(0.05);

  expect((await editor.save()).objects).toHaveLength(3);
  editor.forgiveErrors(/out of memory/);
});

test('a connection that drops and comes back loses neither work nor access', async ({ editor, page }) => {
  onlyInBrowser();
  await editor.openLevel([FLOOR]);
  await page.context().setOffline(true);
  await placeWaypoint(editor, 3);
  await editor.press('Control+S');
  await expectError(editor, /host is not answering/);
  await expect(page).toHaveTitle(/•/);

  await page.context().setOffline(false);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect.poll(() => editor.storedRecoveries()).toContain('waypoint-1');
  expect((await editor.save()).objects).toHaveLength(2);
  editor.forgiveErrors(/Failed to load resource/);
});
