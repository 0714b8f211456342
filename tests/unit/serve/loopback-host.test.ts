import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { get, type IncomingMessage, request } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { decodeText, encodeText } from '#shared/base/text.ts';
import type { HostEvent } from '#shared/protocol/bridge.ts';
import { startLoopbackHost } from '../../../electron/serve/loopback-host.ts';
import { createHttpBridge } from '../../../renderer/host/http-bridge.ts';
import { Requester, Workspace } from '../host/workspace.ts';

async function startHost(files: Record<string, string> = {}) {
  const workspace = new Workspace({ 'page/index.html': 'editor', 'game/a.navlevel': 'level', ...files });
  const host = await startLoopbackHost({
    port: 0,
    file: 'a.navlevel',
    workingFolder: workspace.path('game'),
    userDataFolder: workspace.path('user-data'),
    rendererFolder: workspace.path('page'),
  });
  onTestFinished(() => host.close());
  return { workspace, host };
}

/** The renderer's real bridge. `leave` does what a browser does to a page that is closed. */
function openPage(url: string) {
  const window = new EventTarget();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  const bridge = createHttpBridge(url);
  const events: HostEvent[] = [];
  bridge.subscribe((event) => events.push(event));
  const page = new Requester((name, payload) => bridge.request(name, payload as never));
  return { page, bridge, events, leave: () => window.dispatchEvent(new Event('pagehide')) };
}

/** Not `fetch`, which would tidy the path and the Host header. */
async function statusOf(url: string, path: string, headers: Record<string, string> = {}): Promise<unknown> {
  const [response] = (await once(get(url, { path, headers }), 'response')) as [IncomingMessage];
  response.destroy();
  return response.statusCode;
}

describe('the door', () => {
  test('serves the page on loopback, isolated and under its policy', async () => {
    const { host } = await startHost();
    expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
    const response = await fetch(host.url);
    expect(await response.text()).toBe('editor');
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-security-policy': expect.stringContaining("script-src 'self' 'wasm-unsafe-eval';"),
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    });
  });

  test('refuses a missing or wrong token and a foreign Host or Origin', async () => {
    const { host } = await startHost();
    const { pathname, origin, port } = new URL(host.url);
    for (const route of ['', 'api/events']) {
      expect(await statusOf(origin, pathname + route, { origin })).toBe(200);
      expect(await statusOf(origin, `/${route}`)).toBe(403);
      expect(await statusOf(origin, `/${'x'.repeat(32)}/${route}`)).toBe(403);
      expect(await statusOf(origin, pathname + route, { host: `elsewhere.test:${port}` })).toBe(403);
      expect(await statusOf(origin, pathname + route, { origin: 'http://elsewhere.test' })).toBe(403);
      expect(await statusOf(origin, pathname + route, { origin: 'null' })).toBe(403);
    }
  });

  test('does nothing that such a request asks for', async () => {
    const { workspace, host } = await startHost();
    const { pathname, origin, port } = new URL(host.url);
    const route = 'api/request/settings.write';
    const post = async (path: string, headers: Record<string, string>) => {
      const sent = request(origin, { method: 'POST', path, headers }).end('{ "text": "changed" }');
      const [response] = (await once(sent, 'response')) as [IncomingMessage];
      return response.resume().statusCode;
    };
    expect(await post(`/${route}`, {})).toBe(403);
    expect(await post(pathname + route, { host: `elsewhere.test:${port}` })).toBe(403);
    expect(await post(pathname + route, { origin: 'http://elsewhere.test' })).toBe(403);
    expect(existsSync(workspace.path('user-data/settings.json'))).toBe(false);
    expect(await post(pathname + route, { origin })).toBe(200);
    expect(workspace.read('user-data/settings.json')).toBe('changed');
  });

  test.each(['..%2Fgame%2Fa.navlevel', '%', 'missing.js'])('has no page file %s', async (name) => {
    const { host } = await startHost();
    expect(await statusOf(host.url, new URL(host.url).pathname + name)).toBe(404);
  });

  test('answers a body that is not JSON', async () => {
    const { host } = await startHost();
    const response = await fetch(`${host.url}api/request/recent.list`, { method: 'POST', body: '{' });
    expect(await response.json()).toMatchObject({ ok: false, code: 'bad-request' });
  });

  test('says when its port is taken', async () => {
    const { workspace, host } = await startHost();
    const options = { port: Number(new URL(host.url).port), userDataFolder: workspace.path('user-data') };
    await expect(startLoopbackHost(options)).rejects.toThrow('is in use');
  });
});

describe('a page', () => {
  test('opens the first file, moves bytes both ways and hears of changes', async () => {
    const { workspace, host } = await startHost();
    const { page, events } = openPage(host.url);
    const { initialPath = '' } = await page.ask('session.start', {});
    expect(decodeText((await page.ask('level.open', { path: initialPath })).bytes)).toBe('level');

    const path = workspace.path('game/été 地図.navpack');
    const bytes = Uint8Array.from({ length: 3_000_000 }, (_, index) => index * 7);
    await page.ask('watch.set', { paths: [path] });
    await page.ask('file.write', { path, bytes });
    expect(Buffer.compare((await page.ask('file.read', { path })).bytes, bytes)).toBe(0);
    await expect.poll(() => events, { timeout: 10_000 }).toEqual([{ type: 'file-changed', path }]);
    expect(await page.codeOf('file.read', { path: workspace.path('page/index.html') })).toBe('not-granted');
  });

  test('leaves its unsaved work to the next one', async () => {
    const { host } = await startHost();
    const first = openPage(host.url);
    await first.page.ask('recovery.write', { id: 'unsaved-1', name: 'Untitled', text: 'work' });
    const { page } = openPage(host.url);
    expect(await page.ask('recovery.list', {})).toEqual({ entries: [] });
    first.leave();
    await expect.poll(() => page.ask('recovery.list', {})).toMatchObject({ entries: [{ id: 'unsaved-1' }] });
  });

  test('is told when the host has gone', async () => {
    const { host } = await startHost();
    const { page, events } = openPage(host.url);
    await page.ask('session.start', {});
    await host.close();
    expect(await page.codeOf('recent.list', {})).toBe('disconnected');
    await expect.poll(() => events).toEqual([{ type: 'connection', connected: false }]);
  });

  test('browses folders, which grants nothing until a file is chosen', async () => {
    const { workspace, host } = await startHost({ 'game/z/b.obj': 'v', 'game/.hidden': '' });
    const { page } = openPage(host.url);
    expect(await page.ask('browse.list', {})).toMatchObject({
      path: workspace.path('game'),
      parent: workspace.path(''),
      entries: [
        { name: 'z', isFolder: true },
        { name: 'a.navlevel', isFolder: false, size: 5 },
      ],
    });
    const path = workspace.path('game/z/b.obj');
    expect((await page.ask('browse.list', { path })).path).toBe(workspace.path('game/z'));
    expect(await page.codeOf('browse.list', { path: 'no/such/folder' })).toBe('not-found');
    expect(await page.codeOf('file.read', { path })).toBe('not-granted');
    expect(await page.ask('browse.choose', { path: 'z/b.obj', mode: 'read' })).toEqual({
      path,
      exists: true,
    });
    expect(await page.codeOf('file.read', { path })).toBe('ok');
    expect(await page.codeOf('browse.choose', { path: 'z', mode: 'write' })).toBe('failed');
  });

  test('keeps a drop beside a level without overwriting anything', async () => {
    const { workspace, host } = await startHost({ 'taken/town.bin': 'theirs' });
    const { page, bridge } = openPage(host.url);
    const dropped = await bridge.acceptDrop([
      new File(['scene'], 'town.gltf'),
      new File(['mine'], 'town.bin'),
    ]);
    const path = dropped.ok ? dropped.value[0] : '';
    expect(await page.ask('level.open', { path })).toMatchObject({ isTemplate: true });

    const folder = workspace.path('taken');
    expect(await page.codeOf('drop.keep', { path, folder })).toBe('not-granted');
    await page.ask('browse.choose', { path: `${folder}/town.navlevel`, mode: 'write' });
    const kept = { path: `${folder}/town-1/town.gltf` };
    expect(await page.ask('drop.keep', { path, folder })).toEqual(kept);
    expect(await page.ask('drop.keep', { path, folder })).toEqual(kept);
    expect(await page.ask('drop.keep', { ...kept, folder })).toEqual(kept);
    expect([workspace.read('taken/town.bin'), workspace.read('taken/town-1/town.bin')]).toEqual([
      'theirs',
      'mine',
    ]);
  });

  test('cannot give a dropped file a path for a name', async () => {
    const { workspace, host } = await startHost();
    const payload = { drop: 'some-drop', name: '../../recent.json', bytes: encodeText('[]') };
    expect(await openPage(host.url).page.codeOf('drop.store', payload)).toBe('bad-request');
    expect(existsSync(workspace.path('user-data/recent.json'))).toBe(false);
  });
});
