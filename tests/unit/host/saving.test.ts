import { mkdirSync, rmSync, truncateSync, utimesSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { decodeText } from '#shared/base/text.ts';
import { MOST_FILE_BYTES } from '#shared/protocol/limits.ts';
import { BACKUPS_KEPT } from '../../../electron/host/backups.ts';
import { TestPage, withOpenLevel } from './workspace.ts';

test('a level changed by someone else is overwritten only on purpose, and then backed up', async () => {
  const { workspace, page, level } = await withOpenLevel();
  const { path } = level;
  workspace.write('game/a.navlevel', 'theirs');
  expect(await page.codeOf('level.save', { path, text: 'mine', expectedStamp: level.stamp })).toBe(
    'changed-on-disk',
  );
  expect(workspace.read('game/a.navlevel')).toBe('theirs');

  const { stamp } = await page.ask('level.save', { path, text: 'mine' });
  expect((await page.ask('file.read', { path })).stamp).toBe(stamp);
  const { backups } = await page.ask('backups.list', { path });
  const backup = await page.ask('level.open', { path: backups[0].path });
  expect([decodeText(backup.bytes), backup.isTemplate]).toEqual(['theirs', true]);
});

test('a level that was only touched, or has vanished, is saved without fuss', async () => {
  const { workspace, page, level } = await withOpenLevel();
  utimesSync(level.path, 1, 1);
  const { stamp } = await page.ask('level.save', {
    path: level.path,
    text: 'second',
    expectedStamp: level.stamp,
  });
  rmSync(workspace.path('game'), { recursive: true });
  await page.ask('level.save', { path: level.path, text: 'third', expectedStamp: stamp });
  expect(workspace.read('game/a.navlevel')).toBe('third');
});

test('of two pages that save the same version at once, one is told', async () => {
  const { host, page, level } = await withOpenLevel();
  const other = new TestPage(host);
  await other.pickAndOpen(level.path);
  const codes = await Promise.all([
    page.codeOf('level.save', { path: level.path, text: 'one', expectedStamp: level.stamp }),
    other.codeOf('level.save', { path: level.path, text: 'two', expectedStamp: level.stamp }),
  ]);
  expect(codes).toEqual(['ok', 'changed-on-disk']);
});

test('backups rotate, newest first, and a save that changes nothing makes none', async () => {
  const { page, level } = await withOpenLevel();
  for (let version = 1; version <= BACKUPS_KEPT + 3; version++) {
    await page.ask('level.save', { path: level.path, text: `${version}` });
    await page.ask('level.save', { path: level.path, text: `${version}` });
  }
  const { backups } = await page.ask('backups.list', { path: level.path });
  const files = await Promise.all(backups.map(({ path }) => page.ask('file.read', { path })));
  const expected = Array.from({ length: BACKUPS_KEPT }, (_, age) => `${BACKUPS_KEPT + 2 - age}`);
  expect(files.map((file) => decodeText(file.bytes))).toEqual(expected);
});

test('a level is saved even when the user data folder cannot be written', async () => {
  const { workspace, page, level } = await withOpenLevel();
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  rmSync(workspace.path('user-data'), { recursive: true });
  workspace.write('user-data', 'a file in the way');
  await page.ask('level.save', { path: level.path, text: 'second' });
  expect(workspace.read('game/a.navlevel')).toBe('second');
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('Could not keep a backup'));
  warn.mockRestore();
});

test.each([
  ['gone.obj', 'not-found', 'there is no such file'],
  ['folder', 'failed', 'this is a folder'],
  ['huge.obj', 'failed', 'it is too large: 1,025 MB, and the limit is 1,024 MB'],
])('reading %s names the file and the cause', async (name, code, cause) => {
  const { workspace, page } = await withOpenLevel();
  mkdirSync(workspace.path('game/folder'));
  if (name === 'huge.obj') truncateSync(workspace.write('game/huge.obj', ''), MOST_FILE_BYTES + 1);
  const path = workspace.path(`game/${name}`);
  const message = expect.stringContaining(`${path}: ${cause}`);
  expect(await page.request('file.read', { path })).toEqual({ ok: false, code, message });
});

test('a folder lists its files of one ending, and none while it is missing', async () => {
  const { workspace, page } = await withOpenLevel({
    'game/p/a.json': '',
    'game/p/b.txt': '',
    'game/p/c.json/d': '',
  });
  const list = (name: string) => page.ask('folder.files', { path: workspace.path(name), suffix: '.json' });
  expect(await list('game/p')).toEqual({ paths: [workspace.path('game/p/a.json')] });
  expect(await list('game/none')).toEqual({ paths: [] });
});

test('preferences merge by key, and a damaged file starts them afresh', async () => {
  const { workspace, page } = await withOpenLevel({ 'user-data/preferences.json': '{ "cut sho' });
  await Promise.all([
    page.ask('preferences.write', { values: { panels: [1, 2], snap: true } }),
    page.ask('preferences.write', { values: { snap: false } }),
  ]);
  const { preferences } = await new TestPage(await workspace.startHost()).ask('session.start', {});
  expect(preferences).toEqual({ panels: [1, 2], snap: false });
});
