import { expect, test, vi } from 'vitest';
import { BRIDGE_GLOBAL, type HostBridge } from '#shared/protocol/bridge.ts';
import { DROP_CHANNEL, EVENT_CHANNEL, REQUEST_CHANNEL } from '#shared/protocol/ipc.ts';
import '../../../electron/preload/preload.ts';
import { contextBridge, ipcRenderer, webUtils } from './fake-electron.ts';

vi.mock('electron', () => import('./fake-electron.ts'));

const [name, bridge] = contextBridge.exposeInMainWorld.mock.calls[0] as [string, HostBridge];

test('the page gets the bridge and nothing more', async () => {
  expect(name).toBe(BRIDGE_GLOBAL);
  expect(Object.keys(bridge).sort()).toEqual(['acceptDrop', 'request', 'shell', 'subscribe']);
  await bridge.request('file.read', { path: '/a' });
  expect(ipcRenderer.invoke).toHaveBeenLastCalledWith(REQUEST_CHANNEL, 'file.read', { path: '/a' });
});

test('events come without Electron’s own event object, until the subscription ends', () => {
  const listener = vi.fn();
  const unsubscribe = bridge.subscribe(listener);
  ipcRenderer.emit(EVENT_CHANNEL, { sender: ipcRenderer }, { type: 'settings-changed' });
  unsubscribe();
  ipcRenderer.emit(EVENT_CHANNEL, { sender: ipcRenderer }, { type: 'save-and-close' });
  expect(listener.mock.calls).toEqual([[{ type: 'settings-changed' }]]);
});

test('only files that came from the disk are reported as dropped', async () => {
  const fromDisk = new File([], 'town.obj');
  webUtils.getPathForFile.mockImplementation((file) => {
    if (!(file instanceof File)) throw new TypeError('Not a File');
    return file === fromDisk ? '/art/town.obj' : '';
  });
  await bridge.acceptDrop([fromDisk, new File([], 'made-up.obj'), { path: '/made-up' }, '/made-up']);
  expect(ipcRenderer.invoke).toHaveBeenLastCalledWith(DROP_CHANNEL, ['/art/town.obj']);
});
