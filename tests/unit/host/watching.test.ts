import { appendFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeAtomically } from '../../../electron/host/atomic-write.ts';
import { POLL_MS, WatchSet } from '../../../electron/host/watch-set.ts';
import { type TestPage, withOpenLevel, Workspace } from './workspace.ts';

async function expectChanges(page: TestPage, paths: string[]): Promise<void> {
  const expected = paths.map((path) => ({ type: 'file-changed', path }));
  await expect.poll(() => page.events, { timeout: 10_000 }).toEqual(expected);
  page.events.length = 0;
}

test('a file is followed from before its folder exists until it is removed', async () => {
  const { workspace, page } = await withOpenLevel();
  const path = workspace.path('game/not/yet/town.obj');
  await page.ask('watch.set', { paths: [path] });
  workspace.write('game/not/yet/town.obj', 'made');
  await expectChanges(page, [path]);
  await writeAtomically(path, 'same');
  await expectChanges(page, [path]);
  rmSync(workspace.path('game/not'), { recursive: true });
  await expectChanges(page, [path]);
});

test('a folder reports each file once, and no temporary ones', async () => {
  const { workspace, page } = await withOpenLevel();
  const path = workspace.path('game/prefabs/crate.json');
  await page.ask('watch.set', { paths: [workspace.path('game/prefabs'), path] });
  workspace.write('game/prefabs/.navwright-00ff.tmp', '');
  await writeAtomically(path, '{}');
  await expectChanges(page, [path]);
});

test('paths are silent once dropped from the set, and until they are granted', async () => {
  const { workspace, page, level } = await withOpenLevel();
  const outside = workspace.path('art/town.obj');
  await page.ask('watch.set', { paths: [level.path] });
  await page.ask('watch.set', { paths: [outside] });
  workspace.write('game/a.navlevel', 'changed');
  workspace.write('art/town.obj', 'one');
  await sleep(4 * POLL_MS);
  expect(page.events).toEqual([]);

  await page.session.grant(outside, 'read', 'allowed');
  workspace.write('art/town.obj', 'second');
  await expectChanges(page, [outside]);
});

test('a slow write is reported once, when it has settled', async () => {
  const path = new Workspace().write('town.obj', '');
  const reported: string[] = [];
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await new WatchSet((changed) => reported.push(changed)).replace([path]);
  async function pollOnce(): Promise<void> {
    vi.advanceTimersByTime(POLL_MS);
    while (vi.getTimerCount() === 0) await new Promise(setImmediate);
  }

  for (let piece = 0; piece < 4; piece++) {
    appendFileSync(path, 'v 0 0 0\n');
    await pollOnce();
  }
  expect(reported).toEqual([]);
  await pollOnce();
  await pollOnce();
  expect(reported).toEqual([path]);
});

test('the settings file starts empty and announces edits', async () => {
  const { workspace, page } = await withOpenLevel();
  await page.ask('session.start', {});
  expect(await page.ask('settings.read', {})).toEqual({
    path: workspace.path('user-data/settings.json'),
    text: '',
  });
  await page.ask('settings.write', { text: '{}' });
  await expect.poll(() => page.events, { timeout: 10_000 }).toEqual([{ type: 'settings-changed' }]);
  expect((await page.ask('settings.read', {})).text).toBe('{}');
});
