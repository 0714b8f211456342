import { dirname, join, resolve } from 'node:path';
import { app, BrowserWindow, type WebContents } from 'electron';
import type { HostEvent } from '#shared/protocol/bridge.ts';
import { EVENT_CHANNEL } from '#shared/protocol/ipc.ts';
import type { AccessMode, commonRequests, desktopRequests, Payload } from '#shared/protocol/requests.ts';
import type { Handlers } from '../host/dispatch.ts';
import { APP_FOLDER } from '../host/folders.ts';
import type { Host } from '../host/host.ts';
import { demandReadableFile } from '../host/read-file.ts';
import { Session } from '../host/session.ts';
import { Dialogs } from './dialogs.ts';
import { MenuBar } from './menu-bar.ts';

/** A second crash this soon after the first would only repeat if we reloaded unasked. */
const CRASH_LOOP_MS = 30_000;

/** What is known of the page now loaded. A reload or a crash starts afresh. */
interface Page {
  readonly session: Session;
  hasStarted: boolean;
  state?: Payload<'window.state'>;
}

export class EditorWindow {
  readonly #host: Host;
  readonly #window = createWindow();
  readonly #dialogs = new Dialogs(this.#window, app.isPackaged ? app.getPath('documents') : process.cwd());
  readonly #menuBar = new MenuBar(this.#window, (id) => this.#send({ type: 'command', id }));
  #page: Page;
  /** What the next page to start will open. */
  #file: string | undefined;
  #phase: 'open' | 'asking' | 'closing' = 'open';
  #lastCrashAt = -Infinity;
  /** While the user is being asked about a page that does not respond. */
  #hang: AbortController | undefined;

  constructor(host: Host, pageUrl: string, file?: string) {
    this.#host = host;
    this.#file = file;
    this.#page = this.#newPage();
    this.#menuBar.show([]);

    const contents = this.#window.webContents;
    contents.on('did-navigate', () => this.#replacePage());
    contents.on('render-process-gone', () => void this.#recoverFromCrash());
    contents.on('unresponsive', () => void this.#offerToEndHungPage());
    contents.on('responsive', () => this.#hang?.abort());
    // A `beforeunload` handler would cancel the close without a word; the prompt below does its job.
    contents.on('will-prevent-unload', (event) => event.preventDefault());
    this.#window.on('close', (event) => {
      if (this.#phase === 'closing' || !this.#page.state?.unsaved) return;
      event.preventDefault();
      if (this.#phase === 'open') void this.#askBeforeClosing(this.#page.state);
    });
    this.#window.loadURL(pageUrl).catch(console.error);
  }

  /** Not once it is closing: a late autosave would bring back the work that was just discarded. */
  listensTo(sender: WebContents): boolean {
    return this.#phase !== 'closing' && !this.#window.isDestroyed() && sender === this.#window.webContents;
  }

  handlers(): Handlers<keyof typeof commonRequests | keyof typeof desktopRequests> {
    const page = this.#page;
    const grantPicked = async (path: string | undefined, mode: AccessMode): Promise<{ path?: string }> =>
      path ? { path: await page.session.grant(path, mode, 'picked') } : {};
    return {
      ...page.session.handlers,
      'recent.clear': (payload) => {
        app.clearRecentDocuments();
        return page.session.handlers['recent.clear'](payload);
      },
      'dialog.open': async (options) => grantPicked(await this.#dialogs.pickFile(options), 'read'),
      'dialog.save': async (options) => grantPicked(await this.#dialogs.pickSaveTarget(options), 'write'),
      'dialog.allow': async ({ path, mode }) => {
        if (await page.session.grants.allows(path, mode)) return { allowed: true };
        const allowed = await this.#dialogs.askToAllow(path, mode);
        if (allowed) await page.session.grant(path, mode, 'allowed');
        return { allowed };
      },
      'window.menu': ({ menus }) => {
        this.#menuBar.show(menus);
        return {};
      },
      'window.state': (state) => {
        page.state = state;
        if (process.platform === 'darwin') this.#window.setDocumentEdited(state.unsaved);
        return {};
      },
      'window.close': () => {
        this.#close();
        return {};
      },
    };
  }

  async acceptDrop(paths: readonly string[]): Promise<string[]> {
    await Promise.all(paths.map(demandReadableFile));
    return Promise.all(paths.map((path) => this.#page.session.grant(path, 'read', 'picked')));
  }

  /** The user has started the app again, or opened a file with it. */
  async bringForward(file?: string): Promise<void> {
    if (this.#window.isDestroyed()) return;
    if (this.#window.isMinimized()) this.#window.restore();
    this.#window.focus();
    if (file === undefined) return;
    if (!this.#page.hasStarted) this.#file = file;
    else this.#send({ type: 'open', path: await this.#page.session.grant(file, 'read', 'picked') });
  }

  #newPage(): Page {
    const session = new Session(this.#host, {
      send: (event) => this.#send(event),
      initialPath: () => {
        page.hasStarted = true;
        return this.#file;
      },
      onRecent: (path) => {
        this.#file = path;
        this.#dialogs.folder = dirname(path);
        app.addRecentDocument(resolve(path));
      },
    });
    const page: Page = { session, hasStarted: false };
    return page;
  }

  #replacePage(): void {
    this.#page.session.close().catch(console.warn);
    this.#page = this.#newPage();
  }

  #send(event: HostEvent): void {
    if (!this.#window.isDestroyed()) this.#window.webContents.send(EVENT_CHANNEL, event);
  }

  async #askBeforeClosing({ name, recoveryId }: Payload<'window.state'>): Promise<void> {
    this.#phase = 'asking';
    const choice = await this.#dialogs.askBeforeClosing(name);
    this.#phase = choice === 'discard' ? 'closing' : 'open';
    if (choice === 'save') this.#send({ type: 'save-and-close' });
    if (choice !== 'discard') return;
    await this.#host.recovery.discard(this.#page.session, recoveryId).catch(console.warn);
    // Not `close`, which waits for the page, and the page may be what the user is giving up on.
    if (!this.#window.isDestroyed()) this.#window.destroy();
  }

  async #offerToEndHungPage(): Promise<void> {
    if (this.#hang || this.#phase !== 'open') return;
    this.#hang = new AbortController();
    const isGivenUp = await this.#dialogs.askToEndHungPage(this.#hang.signal);
    this.#hang = undefined;
    // It is reloaded as after any other crash.
    if (isGivenUp && !this.#window.isDestroyed()) this.#window.webContents.forcefullyCrashRenderer();
  }

  #close(): void {
    this.#phase = 'closing';
    if (!this.#window.isDestroyed()) this.#window.close();
  }

  async #recoverFromCrash(): Promise<void> {
    if (this.#phase === 'closing' || this.#window.isDestroyed()) return;
    this.#replacePage();
    const isRepeat = performance.now() - this.#lastCrashAt < CRASH_LOOP_MS;
    this.#lastCrashAt = performance.now();
    if (isRepeat) {
      // The level itself may be what crashes it.
      this.#file = undefined;
      if (!(await this.#dialogs.askToReload())) return this.#close();
    }
    // Not from within the event, while Chromium is still taking the old process down.
    setImmediate(() => {
      if (!this.#window.isDestroyed()) this.#window.webContents.reload();
    });
  }
}

function createWindow(): BrowserWindow {
  return new BrowserWindow({
    // Electron remembers the window's bounds under this name.
    name: 'editor',
    windowStatePersistence: true,
    title: 'Navwright',
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: '#14171c',
    icon: join(APP_FOLDER, 'resources/icons/icon.png'),
    webPreferences: {
      preload: join(APP_FOLDER, 'dist/preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });
}
