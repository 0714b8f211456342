import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, utimesSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { TestPage, withOpenLevel } from './workspace.ts';

const id = 'unsaved-1';
const work = { id, name: 'Untitled', text: 'work' };

async function offeredTo(page: TestPage): Promise<string[]> {
  const { entries } = await page.ask('recovery.list', {});
  return entries.map((entry) => entry.id);
}

test('work is offered only once its page has gone', async () => {
  const { workspace, host, page } = await withOpenLevel();
  const pages = [new TestPage(host), new TestPage(await workspace.startHost())];
  await page.ask('recovery.write', work);
  expect(await Promise.all([page, ...pages].map(offeredTo))).toEqual([[], [], []]);

  await page.session.close();
  expect(await Promise.all(pages.map(offeredTo))).toEqual([[id], [id]]);
  expect(await pages[0].ask('recovery.read', { id })).toMatchObject(work);
});

test('another process holds its work while it runs and keeps its claim fresh', async () => {
  const { workspace, host, page } = await withOpenLevel();
  await page.ask('recovery.write', work);
  await page.session.close();
  const other = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)']);
  onTestFinished(() => void other.kill());
  const claim = workspace.write(
    `user-data/recovery/${id}.claim`,
    JSON.stringify({ pid: other.pid, token: '' }),
  );
  const next = new TestPage(host);
  expect(await offeredTo(next)).toEqual([]);

  utimesSync(claim, 1, 1);
  expect(await offeredTo(next)).toEqual([id]);

  utimesSync(claim, new Date(), new Date());
  other.kill('SIGKILL');
  await once(other, 'exit');
  expect(await offeredTo(next)).toEqual([id]);
});

test('work that one page has restored cannot be discarded by another', async () => {
  const { host, page } = await withOpenLevel();
  await page.ask('recovery.write', work);
  await page.session.close();
  const [restorer, bystander] = [new TestPage(host), new TestPage(host)];
  await restorer.ask('recovery.read', { id });
  await bystander.ask('recovery.discard', { id });
  await restorer.session.close();
  expect(await offeredTo(bystander)).toEqual([id]);
});

test('restoring gives back the access that the level had, and no more', async () => {
  const { workspace, page, level } = await withOpenLevel({ 'elsewhere/b.navlevel': '' });
  const levelPath = workspace.path('elsewhere/b.navlevel');
  await page.ask('recovery.write', { ...work, levelPath });
  await page.session.close();

  const restarted = new TestPage(await workspace.startHost());
  expect(await restarted.codeOf('level.save', { path: level.path, text: '' })).toBe('not-granted');
  await restarted.ask('recovery.read', { id });
  expect(await restarted.codeOf('level.save', { path: level.path, text: '' })).toBe('ok');
  expect(await restarted.codeOf('file.read', { path: levelPath })).toBe('not-granted');
});

test('damaged entries are passed over', async () => {
  const { host, page } = await withOpenLevel({
    'user-data/recovery/cut-short.json': '{ "id": "cut-sh',
    'user-data/recovery/wrong-shape.json': '[]',
    'user-data/recovery/a-folder.json/file': '',
  });
  await page.ask('recovery.write', work);
  await page.session.close();
  const next = new TestPage(host);
  expect(await offeredTo(next)).toEqual([id]);
  expect(await next.codeOf('recovery.read', { id: 'cut-short' })).toBe('not-found');
});

test('a discard does not overtake the write before it', async () => {
  const { workspace, page } = await withOpenLevel();
  await Promise.all([page.ask('recovery.write', work), page.ask('recovery.discard', { id })]);
  expect(readdirSync(workspace.path('user-data/recovery'))).toEqual([]);
});
