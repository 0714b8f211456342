import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DROP_CHANNEL, EVENT_CHANNEL, REQUEST_CHANNEL } from '#shared/protocol/ipc.ts';
import { APP_URL, serveAppScheme } from '../../../electron/main/app-scheme.ts';
import { startApp } from '../../../electron/main/app.ts';
import { Requester, Workspace } from '../host/workspace.ts';
import {
  app,
  BrowserWindow,
  dialog,
  ipcMain,
  isPrevented,
  protocol,
  resetElectron,
  session,
} from './fake-electron.ts';

vi.mock('electron', () => import('./fake-electron.ts'));
afterEach(() => {
  resetElectron();
  vi.unstubAllEnvs();
});

const recoveryId = 'unsaved-1';

function makeWorkspace(): Workspace {
  const workspace = new Workspace({ 'game/a.navlevel': 'level', 'art/town.obj': 'v' });
  vi.stubEnv('NAVWRIGHT_USER_DATA', workspace.path('user-data'));
  return workspace;
}

async function launch(workspace = makeWorkspace(), words: string[] = []) {
  await startApp(['electron', '--some-switch', 'app-folder', ...words]);
  const window = BrowserWindow.latest;
  if (!window) throw new Error(`No window opened: ${dialog.showErrorBox.mock.lastCall?.join(': ')}`);
  const fromPage = { sender: window.webContents, senderFrame: { parent: null, url: APP_URL } };
  const invoke = async (channel: string, event: object, ...values: unknown[]): Promise<unknown> =>
    ipcMain.handle.mock.calls.find(([name]) => name === channel)?.[1](event, ...values);
  const page = new Requester((name, payload) => invoke(REQUEST_CHANNEL, fromPage, name, payload));
  return { workspace, window, page, fromPage, invoke };
}

async function launchWithUnsavedWork() {
  const launched = await launch();
  await launched.page.ask('recovery.write', { id: recoveryId, name: 'Keep', text: 'work' });
  await launched.page.ask('window.state', { name: 'Keep', unsaved: true, recoveryId });
  return launched;
}

function answerWith(button: string): void {
  dialog.showMessageBox.mockImplementationOnce(async (_window, { buttons }) => ({
    response: buttons.indexOf(button),
  }));
}

describe('security', () => {
  test('the page is sandboxed, goes nowhere and is permitted nothing', async () => {
    const { window } = await launch();
    const contents = window.webContents;
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(window.loadURL).toHaveBeenCalledWith(APP_URL);
    expect(isPrevented(contents, 'will-frame-navigate', { isMainFrame: true, url: 'file:///a.html' })).toBe(
      true,
    );
    expect(isPrevented(contents, 'will-frame-navigate', { isMainFrame: true, url: APP_URL })).toBe(false);
    expect(isPrevented(contents, 'will-attach-webview')).toBe(true);
    expect(contents.setWindowOpenHandler.mock.lastCall?.[0]()).toEqual({ action: 'deny' });

    const answer = vi.fn();
    session.defaultSession.setPermissionRequestHandler.mock.lastCall?.[0](contents, 'media', answer);
    session.defaultSession.setPermissionRequestHandler.mock.lastCall?.[0](contents, 'pointerLock', answer);
    expect(answer.mock.calls).toEqual([[false], [true]]);
    expect(session.defaultSession.setPermissionCheckHandler.mock.lastCall?.[0](contents, 'media')).toBe(
      false,
    );
  });

  test('the scheme is registered before ready and serves the renderer alone', async () => {
    const { workspace } = await launch();
    expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledBefore(app.whenReady);
    workspace.write('page/index.html', 'editor');
    serveAppScheme(workspace.path('page'));
    const load = (url: string): Promise<Response> => protocol.handle.mock.lastCall?.[1]({ url });
    const response = await load(APP_URL);
    expect(await response.text()).toBe('editor');
    expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");
    expect((await load(`${APP_URL}..%2Fgame%2Fa.navlevel`)).status).toBe(404);
    expect((await load('navwright://other/index.html')).status).toBe(404);
  });

  test('a packaged app ignores the development address', async () => {
    const workspace = makeWorkspace();
    app.isPackaged = true;
    Object.assign(process, { resourcesPath: workspace.root });
    vi.stubEnv('NAVWRIGHT_DEV_URL', 'http://127.0.0.1:1/');
    expect((await launch(workspace)).window.loadURL).toHaveBeenCalledWith(APP_URL);
  });

  test('only the top frame of our own page is answered, and only with valid messages', async () => {
    const { workspace, page, fromPage, invoke } = await launch();
    const path = workspace.path('art/town.obj');
    const refused = { ok: false, code: 'bad-request' };
    for (const change of [
      { sender: {} },
      { senderFrame: null },
      { senderFrame: { parent: {}, url: APP_URL } },
      { senderFrame: { parent: null, url: 'navwright://editor.other/' } },
    ]) {
      expect(await invoke(REQUEST_CHANNEL, { ...fromPage, ...change }, 'recent.list', {})).toMatchObject(
        refused,
      );
      expect(await invoke(DROP_CHANNEL, { ...fromPage, ...change }, [path])).toMatchObject(refused);
    }
    expect(await invoke(DROP_CHANNEL, fromPage, ['relative.obj'])).toMatchObject(refused);
    expect(await invoke(DROP_CHANNEL, fromPage, [workspace.path('game')])).toMatchObject({ code: 'failed' });
    expect(await page.request('browse.choose', { path, mode: 'read' })).toMatchObject(refused);
    expect(await page.codeOf('file.read', { path })).toBe('not-granted');

    expect(await invoke(DROP_CHANNEL, fromPage, [path])).toEqual({ ok: true, value: [path] });
    expect(await page.codeOf('file.read', { path })).toBe('ok');
  });
});

describe('files from the system', () => {
  test('one from the command line opens first and becomes a recent document', async () => {
    const workspace = makeWorkspace();
    const path = workspace.path('game/a.navlevel');
    const { page } = await launch(workspace, [path]);
    expect((await page.ask('session.start', {})).initialPath).toBe(path);
    await page.ask('level.open', { path });
    expect(app.addRecentDocument).toHaveBeenCalledWith(resolve(path));
  });

  test('one that macOS hands over before the app is ready opens first', async () => {
    const workspace = makeWorkspace();
    const launching = launch(workspace);
    expect(isPrevented(app, 'open-file', {}, workspace.path('art/town.obj'))).toBe(true);
    const { page } = await launching;
    expect((await page.ask('session.start', {})).initialPath).toBe(workspace.path('art/town.obj'));
  });

  test('a second instance passes its file on and quits', async () => {
    const { workspace, window, page } = await launch();
    const path = workspace.path('game/a.navlevel');
    await page.ask('session.start', {});
    app.requestSingleInstanceLock.mockImplementationOnce(
      (data) => !app.emit('second-instance', {}, [], '', data),
    );
    await startApp(['electron', 'app-folder', path]);
    expect(app.quit).toHaveBeenCalled();
    expect(BrowserWindow.latest).toBe(window);
    await expect
      .poll(() => window.webContents.send.mock.lastCall)
      .toEqual([EVENT_CHANNEL, { type: 'open', path }]);
    expect(await page.codeOf('level.open', { path })).toBe('ok');
  });
});

describe('dialogs', () => {
  test('pickers grant what was picked and start where the last one ended', async () => {
    const { workspace, page } = await launch();
    const options = { title: 'Level', filters: [{ name: 'Levels', extensions: ['navlevel'] }] };
    const path = workspace.path('game/a.navlevel');
    dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths: [] });
    expect(await page.ask('dialog.open', options)).toEqual({});
    dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [path] });
    expect(await page.ask('dialog.open', options)).toEqual({ path });
    expect(await page.codeOf('file.read', { path })).toBe('ok');

    // "a" would become a.navlevel, which exists, so the user is asked again.
    dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath: workspace.path('game/a') });
    dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath: workspace.path('game/b') });
    const saved = await page.ask('dialog.save', { ...options, defaultPath: 'new.navlevel' });
    expect(dialog.showSaveDialog.mock.calls[0][1].defaultPath).toBe(
      resolve(workspace.path('game/new.navlevel')),
    );
    expect(saved).toEqual({ path: workspace.path('game/b.navlevel') });
    expect(await page.codeOf('level.save', { path: saved.path ?? '', text: '' })).toBe('ok');
  });

  test('a file elsewhere is granted only on Allow, and asked for once', async () => {
    const { workspace, page } = await launch();
    const access = { path: workspace.path('art/town.obj'), mode: 'read' } as const;
    answerWith('Don’t Allow');
    expect(await page.ask('dialog.allow', access)).toEqual({ allowed: false });
    expect(await page.codeOf('file.read', { path: access.path })).toBe('not-granted');
    answerWith('Allow');
    await page.ask('dialog.allow', access);
    expect(await page.ask('dialog.allow', access)).toEqual({ allowed: true });
    expect(dialog.showMessageBox).toHaveBeenCalledTimes(2);
  });
});

describe('closing', () => {
  test('with nothing unsaved quits without a question', async () => {
    const { window } = await launch();
    window.close();
    expect(app.quit).toHaveBeenCalled();
    expect(dialog.showMessageBox).not.toHaveBeenCalled();
  });

  test('Cancel keeps the window; Save leaves the closing to the page', async () => {
    const { window, page } = await launchWithUnsavedWork();
    answerWith('Cancel');
    window.close();
    window.close();
    await new Promise(setImmediate);
    expect(dialog.showMessageBox).toHaveBeenCalledTimes(1);
    expect(window.webContents.send).not.toHaveBeenCalled();

    answerWith('Save');
    window.close();
    await expect
      .poll(() => window.webContents.send.mock.lastCall)
      .toEqual([EVENT_CHANNEL, { type: 'save-and-close' }]);
    expect(window.isDestroyed()).toBe(false);
    await page.ask('window.close', {});
    expect(window.isDestroyed()).toBe(true);
  });

  test('Don’t Save discards the recovery entry for good', async () => {
    const { workspace, window, page } = await launchWithUnsavedWork();
    answerWith('Don’t Save');
    window.close();
    await new Promise(setImmediate);
    await page.request('recovery.write', { id: recoveryId, name: 'Keep', text: 'a late autosave' });
    await expect.poll(() => window.isDestroyed()).toBe(true);
    expect(readdirSync(workspace.path('user-data/recovery'))).toEqual([]);
  });
});

describe('a lost page', () => {
  test.each(['render-process-gone', 'did-navigate'])('after %s, its work is offered', async (event) => {
    const { window, page } = await launchWithUnsavedWork();
    expect(await page.ask('recovery.list', {})).toEqual({ entries: [] });
    window.webContents.emit(event);
    expect(await page.ask('recovery.list', {})).toMatchObject({ entries: [{ id: recoveryId }] });
  });

  test('that hangs is ended only if the user says so, and its work is offered', async () => {
    const { window, page } = await launchWithUnsavedWork();
    const contents = window.webContents;
    dialog.showMessageBox.mockImplementationOnce(async (_window, { signal, cancelId }) => {
      await once(signal, 'abort');
      return { response: cancelId };
    });
    contents.emit('unresponsive');
    contents.emit('unresponsive');
    contents.emit('responsive');
    await dialog.showMessageBox.mock.results[0].value;
    await new Promise(setImmediate);
    expect(dialog.showMessageBox).toHaveBeenCalledTimes(1);
    expect(contents.forcefullyCrashRenderer).not.toHaveBeenCalled();

    answerWith('Reload');
    contents.emit('unresponsive');
    await expect.poll(() => contents.reload.mock.calls.length).toBe(1);
    expect((await page.ask('recovery.list', {})).entries).toMatchObject([{ id: recoveryId }]);
  });

  test('is reloaded once unasked, but not in a loop', async () => {
    const { window } = await launchWithUnsavedWork();
    window.webContents.emit('render-process-gone');
    await expect.poll(() => window.webContents.reload.mock.calls.length).toBe(1);
    answerWith('Quit');
    window.webContents.emit('render-process-gone');
    await expect.poll(() => window.isDestroyed()).toBe(true);
    expect(window.webContents.reload).toHaveBeenCalledTimes(1);
  });
});
