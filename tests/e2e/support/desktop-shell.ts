// With NAVWRIGHT_E2E=electron the tests run in Electron. No test can click a native menu or dialog, so these are
// answered in the main process, and all else is still done with the mouse and the keyboard.
import { _electron, type ElectronApplication, expect, type Page } from '@playwright/test';
import { APP_FOLDER } from '../../../electron/host/folders.ts';
import { electronSwitches, findElectron } from '../../../electron/launch/electron-binary.ts';
import { SOFTWARE_WEBGL } from './browser.ts';

export const IN_ELECTRON = process.env.NAVWRIGHT_E2E === 'electron';

/** What the main process holds while a dialog waits: a path for a picker, or a button's label. */
type Waiting = { answerDialog?: (answer: string) => void };

export class DesktopShell {
  readonly app: ElectronApplication;
  readonly page: Page;

  private constructor(app: ElectronApplication, page: Page) {
    this.app = app;
    this.page = page;
  }

  static async launch(cwd: string, userData: string, ...files: string[]): Promise<DesktopShell> {
    const binary = findElectron();
    if (binary.path === undefined) throw new Error(`${binary.whyNot}. Run \`npx install-electron\`.`);
    const { ELECTRON_RUN_AS_NODE: _runAsNode, ...environment } = process.env;
    const app = await _electron.launch({
      executablePath: binary.path,
      args: [...electronSwitches(), ...SOFTWARE_WEBGL, APP_FOLDER, ...files],
      cwd,
      env: { ...environment, NAVWRIGHT_USER_DATA: userData },
    });
    await app.evaluate(({ dialog }) => {
      const ask = () => new Promise<string>((resolve) => ((globalThis as Waiting).answerDialog = resolve));
      Object.assign(dialog, {
        showOpenDialog: async () => ({ canceled: false, filePaths: [await ask()] }),
        showSaveDialog: async () => ({ canceled: false, filePath: await ask() }),
        showMessageBox: async (_window, { buttons }) => ({ response: buttons.indexOf(await ask()) }),
      });
    });
    const page = await app.firstWindow();
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.waitForLoadState();
    return new DesktopShell(app, page);
  }

  /** Loads the page afresh, so that it reads what the test has written, and opens a file as the system would. */
  async start(file: string | undefined): Promise<void> {
    await this.page.reload();
    if (file)
      await this.app.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), file);
  }

  async answerDialog(answer: string): Promise<void> {
    const tryToAnswer = () =>
      this.app.evaluate((_electron, text) => {
        const waiting = globalThis as Waiting;
        const { answerDialog } = waiting;
        waiting.answerDialog = undefined;
        answerDialog?.(text);
        return answerDialog !== undefined;
      }, answer);
    await expect.poll(tryToAnswer).toBe(true);
  }

  /** The menus follow the page a moment later, so it waits for the item to be there and enabled. */
  async clickMenu(names: readonly (string | RegExp)[]): Promise<void> {
    const patterns = names.map((name) =>
      typeof name === 'string' ? { exact: name } : { source: name.source },
    );
    const tryToClick = () =>
      this.app.evaluate(({ Menu }, steps) => {
        let items = Menu.getApplicationMenu()?.items;
        let item;
        for (const { exact, source } of steps) {
          item = items?.find(({ label }) => (source ? new RegExp(source).test(label) : label === exact));
          items = item?.submenu?.items;
        }
        if (item?.enabled) item.click({});
        return item?.enabled === true;
      }, patterns);
    await expect.poll(tryToClick).toBe(true);
  }

  async close(): Promise<void> {
    // Past the prompt that an unsaved level would bring up.
    await this.app
      .evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().at(0)?.destroy())
      .catch(() => undefined);
    await this.app.close();
  }
}
