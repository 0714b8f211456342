import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { BRIDGE_GLOBAL, type HostBridge, type HostEvent } from '#shared/protocol/bridge.ts';
import { DROP_CHANNEL, EVENT_CHANNEL, REQUEST_CHANNEL } from '#shared/protocol/ipc.ts';

/** Empty for anything but a file that came from the disk: a script cannot make one up. */
function pathOfDropped(file: unknown): string {
  try {
    return webUtils.getPathForFile(file as File);
  } catch {
    return '';
  }
}

const bridge: HostBridge = {
  shell: 'desktop',
  request: (name, payload) => ipcRenderer.invoke(REQUEST_CHANNEL, name, payload),
  subscribe(listener) {
    // Electron's own event object would hand the page all of ipcRenderer.
    const forward = (_ipcEvent: unknown, event: HostEvent): void => listener(event);
    ipcRenderer.on(EVENT_CHANNEL, forward);
    return () => void ipcRenderer.removeListener(EVENT_CHANNEL, forward);
  },
  acceptDrop(files) {
    const paths = files.map(pathOfDropped).filter((path) => path !== '');
    return ipcRenderer.invoke(DROP_CHANNEL, paths);
  },
};

contextBridge.exposeInMainWorld(BRIDGE_GLOBAL, bridge);
