// Stands in for the electron module. It records what it is told; it cannot show how Electron would act.
import { EventEmitter } from 'node:events';
import type { BrowserWindowConstructorOptions, MenuItemConstructorOptions } from 'electron';
import { vi } from 'vitest';

/** Emits a cancellable event and says whether a listener cancelled it. */
export function isPrevented(emitter: EventEmitter, name: string, details = {}, ...rest: unknown[]): boolean {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...details, preventDefault }, ...rest);
  return preventDefault.mock.calls.length > 0;
}

class WebContents extends EventEmitter {
  send = vi.fn();
  reload = vi.fn();
  forcefullyCrashRenderer = vi.fn(() => this.emit('render-process-gone'));
  setWindowOpenHandler = vi.fn();
}

export class BrowserWindow extends EventEmitter {
  static latest: BrowserWindow | undefined;
  readonly options: BrowserWindowConstructorOptions;
  readonly webContents = new WebContents();
  loadURL = vi.fn(async (_url: string) => undefined);
  setDocumentEdited = vi.fn();
  focus = vi.fn();
  isFocused = vi.fn(() => true);
  isMinimized = vi.fn(() => false);
  #isDestroyed = false;

  constructor(options: BrowserWindowConstructorOptions) {
    super();
    this.options = options;
    BrowserWindow.latest = this;
    app.emit('web-contents-created', {}, this.webContents);
  }

  close(): void {
    if (!isPrevented(this, 'close')) this.destroy();
  }

  destroy(): void {
    this.#isDestroyed = true;
    app.emit('window-all-closed');
  }

  isDestroyed(): boolean {
    return this.#isDestroyed;
  }
}

export const app = Object.assign(new EventEmitter(), {
  isPackaged: false,
  whenReady: vi.fn(async () => undefined),
  requestSingleInstanceLock: vi.fn((_data: object) => true),
  getPath: vi.fn(() => '.'),
  setPath: vi.fn(),
  addRecentDocument: vi.fn(),
  clearRecentDocuments: vi.fn(),
  quit: vi.fn(),
  exit: vi.fn(),
});

export const dialog = {
  showOpenDialog: vi.fn(),
  showSaveDialog: vi.fn(),
  showMessageBox: vi.fn(),
  showErrorBox: vi.fn(),
};

export const Menu = {
  buildFromTemplate: vi.fn((template: MenuItemConstructorOptions[]) => template),
  setApplicationMenu: vi.fn<(template: MenuItemConstructorOptions[]) => void>(),
  sendActionToFirstResponder: vi.fn(),
};

export const session = {
  defaultSession: {
    setPermissionRequestHandler: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setDevicePermissionHandler: vi.fn(),
  },
};

export const protocol = { registerSchemesAsPrivileged: vi.fn(), handle: vi.fn() };
export const ipcMain = { handle: vi.fn() };
export const ipcRenderer = Object.assign(new EventEmitter(), { invoke: vi.fn() });
export const contextBridge = { exposeInMainWorld: vi.fn() };
export const webUtils = { getPathForFile: vi.fn() };

export function resetElectron(): void {
  vi.resetAllMocks();
  app.removeAllListeners();
  app.isPackaged = false;
  BrowserWindow.latest = undefined;
}
