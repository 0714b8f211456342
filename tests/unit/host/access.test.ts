import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dispatch } from '../../../electron/host/dispatch.ts';
import { IS_WINDOWS, TestPage, withOpenLevel, Workspace } from './workspace.ts';

const bytes = new Uint8Array([1, 2, 3]);

describe('an opened level', () => {
  test('reaches its folder and below', async () => {
    const { workspace, page } = await withOpenLevel({ 'game/meshes/town.obj': 'v' });
    expect(await page.codeOf('file.read', { path: workspace.path('game/meshes/town.obj') })).toBe('ok');
    await page.ask('file.write', { path: workspace.path('game/out/new/town.navpack'), bytes });
    expect(workspace.read('game/out/new/town.navpack')).toBe('\x01\x02\x03');
  });

  test.each(['other.obj', 'game/../other.obj', 'game-2/other.obj', 'missing.obj'])(
    'does not reach %s',
    async (name) => {
      const { workspace, page } = await withOpenLevel({ 'other.obj': 'v', 'game-2/other.obj': 'v' });
      const path = `${workspace.path('')}/${name}`;
      expect(await page.codeOf('file.read', { path })).toBe('not-granted');
      expect(await page.codeOf('file.write', { path, bytes })).toBe('not-granted');
      expect(await page.codeOf('level.open', { path })).toBe('not-granted');
      expect(await page.codeOf('level.save', { path, text: '' })).toBe('not-granted');
      expect(await page.codeOf('backups.list', { path })).toBe('not-granted');
      expect(await page.codeOf('folder.files', { path, suffix: '' })).toBe('not-granted');
    },
  );

  test.skipIf(IS_WINDOWS)('does not get out through a link, even one that leads nowhere yet', async () => {
    const { workspace, page } = await withOpenLevel({ 'outside/other.obj': 'v' });
    symlinkSync(workspace.path('outside'), workspace.path('game/folder'));
    symlinkSync('../outside/other.obj', workspace.path('game/file.obj'));
    symlinkSync('../outside/new.bin', workspace.path('game/dangling.bin'));
    for (const name of ['folder/other.obj', 'folder/new/deep.bin', 'file.obj', 'dangling.bin']) {
      const path = workspace.path(`game/${name}`);
      expect(await page.codeOf('file.read', { path }), name).toBe('not-granted');
      expect(await page.codeOf('file.write', { path, bytes }), name).toBe('not-granted');
    }
  });

  test('does not inherit the access of the level before it, once it has taken its place', async () => {
    const { workspace, page } = await withOpenLevel({ 'art/town.obj': 'v', 'game/theirs/b.navlevel': '' });
    const [asset, neighbour] = [workspace.path('art/town.obj'), workspace.path('game/a.navlevel')];
    await page.session.grant(asset, 'read', 'allowed');
    await page.pickAndOpen(workspace.path('game/theirs/b.navlevel'));
    expect(await page.codeOf('file.read', { path: asset })).toBe('ok');

    await page.ask('level.adopt', {});
    for (const path of [asset, neighbour]) {
      expect(await page.codeOf('file.read', { path })).toBe('not-granted');
      expect(await page.codeOf('file.write', { path, bytes })).toBe('not-granted');
    }
    await page.ask('file.write', { path: workspace.path('game/theirs/b.navpack'), bytes });
    await page.ask('level.save', { path: workspace.path('game/theirs/b.navlevel'), text: '' });
  });

  test('lends nothing to another page', async () => {
    const { host, level } = await withOpenLevel();
    expect(await new TestPage(host).codeOf('file.read', { path: level.path })).toBe('not-granted');
  });

  test('cannot reach hidden files, nor user data that lies below it', async () => {
    const workspace = new Workspace({ 'home.navlevel': '' });
    const page = new TestPage(await workspace.startHost());
    await page.pickAndOpen(workspace.path('home.navlevel'));
    for (const name of ['.profile', '.git/hooks/pre-commit', 'user-data/recent.json']) {
      const path = workspace.path(name);
      expect(await page.codeOf('file.read', { path }), name).toBe('not-granted');
      expect(await page.codeOf('file.write', { path, bytes }), name).toBe('not-granted');
    }
  });

  test('keeps what the user allowed it across a restart, and does not pass it on', async () => {
    const { workspace, page, level } = await withOpenLevel({ 'art/town.obj': 'v', 'next/b.navlevel': '' });
    const path = workspace.path('art/town.obj');
    await page.session.grant(path, 'read', 'allowed');
    await page.ask('file.read', { path });

    const restarted = new TestPage(await workspace.startHost());
    await restarted.pickAndOpen(workspace.path('next/b.navlevel'));
    expect(await restarted.codeOf('file.read', { path })).toBe('not-granted');
    await restarted.ask('level.open', { path: level.path });
    expect(await restarted.codeOf('file.read', { path })).toBe('ok');
  });
});

test('picked geometry lets its neighbours be read, but not written or opened as levels', async () => {
  const { workspace, page } = await withOpenLevel({
    'art/a.gltf': '',
    'art/maps/a.png': '',
    'art/b.navlevel': '',
  });
  await page.session.grant(workspace.path('art/a.gltf'), 'read', 'picked');
  expect(await page.codeOf('file.read', { path: workspace.path('art/maps/a.png') })).toBe('ok');
  expect(await page.codeOf('file.write', { path: workspace.path('art/a.gltf'), bytes })).toBe('not-granted');
  expect(await page.codeOf('level.open', { path: workspace.path('art/b.navlevel') })).toBe('not-granted');
});

test('saving a level opens up its new folder; an allowed export target does not', async () => {
  const { workspace, page } = await withOpenLevel();
  const neighbour = { path: workspace.path('new/b.navpack'), bytes };
  const target = await page.session.grant(workspace.path('new/a.navpack'), 'write', 'allowed');
  await page.ask('file.write', { path: target, bytes });
  expect(await page.codeOf('level.save', { path: target, text: '' })).toBe('not-granted');
  expect(await page.codeOf('file.write', neighbour)).toBe('not-granted');

  const path = await page.session.grant(workspace.path('new/b.navlevel'), 'write', 'picked');
  await page.ask('level.save', { path, text: '' });
  expect(await page.codeOf('file.write', neighbour)).toBe('ok');
});

test('recent files count as picked until the list is cleared', async () => {
  const { workspace, page, level } = await withOpenLevel({ 'game/b.navlevel': '' });
  await page.ask('level.open', { path: workspace.path('game/b.navlevel') });

  const restarted = new TestPage(await workspace.startHost());
  await restarted.ask('level.open', { path: level.path });
  expect(await restarted.ask('recent.list', {})).toEqual({
    paths: [level.path, workspace.path('game/b.navlevel')],
  });

  await restarted.ask('recent.clear', {});
  const afterClearing = new TestPage(await workspace.startHost());
  expect(await afterClearing.codeOf('level.open', { path: level.path })).toBe('not-granted');
});

test('a sample opens as a template and cannot be saved over', async () => {
  const workspace = new Workspace({
    'samples/index.json': JSON.stringify([{ name: 'Maze', description: 'Twisty', file: 'maze.navlevel' }]),
    'samples/maze.navlevel': 'maze',
  });
  const page = new TestPage(await workspace.startHost());
  const path = workspace.path('samples/maze.navlevel');
  expect((await page.ask('session.start', {})).samples).toEqual([
    { name: 'Maze', description: 'Twisty', path },
  ]);
  expect(await page.pickAndOpen(path)).toMatchObject({ isTemplate: true });
  expect(await page.codeOf('level.save', { path, text: '' })).toBe('not-granted');
  expect(await page.ask('recent.list', {})).toEqual({ paths: [] });
});

test.each([
  ['constructor', {}],
  ['dialog.open', { title: '', filters: [] }],
  [7, {}],
  ['file.read', { path: 7 }],
  ['recent.list', { extra: true }],
  ['recovery.discard', { id: '../../settings' }],
])('the request %s with %j is refused', async (name, payload) => {
  const { page } = await withOpenLevel();
  expect(await dispatch(page.session.handlers, name, payload)).toMatchObject({ code: 'bad-request' });
});
