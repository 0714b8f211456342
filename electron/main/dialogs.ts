import { existsSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import type { AccessMode, PickerOptions } from '#shared/protocol/requests.ts';
import { bringsNeighbours } from '../host/grants.ts';
import { realPathOf } from '../host/real-path.ts';

const CLOSE_CHOICES = ['save', 'discard', 'cancel'] as const;

/** The native dialogs of one window. */
export class Dialogs {
  /** Where a picker starts. Left to itself, Electron opens them in Downloads. */
  folder: string;
  readonly #window: BrowserWindow;

  constructor(window: BrowserWindow, folder: string) {
    this.#window = window;
    this.folder = folder;
  }

  async pickFile(options: PickerOptions): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.#window, {
      ...this.#withStartFolder(options),
      properties: ['openFile'],
    });
    return canceled ? undefined : this.#noteFolderOf(filePaths[0]);
  }

  async pickSaveTarget(options: PickerOptions): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      ...this.#withStartFolder(options),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return undefined;
    const extension = options.filters.at(0)?.extensions.at(0) ?? '';
    if (extname(filePath) !== '' || !/^\w+$/.test(extension)) return this.#noteFolderOf(filePath);

    // Linux's dialogs add no extension, and so have not asked about replacing the file that has one.
    const completed = `${filePath}.${extension}`;
    if (existsSync(completed)) return this.pickSaveTarget({ ...options, defaultPath: completed });
    return this.#noteFolderOf(completed);
  }

  async askToAllow(path: string, mode: AccessMode): Promise<boolean> {
    // Show where links really lead, but do not contact a network share before the user has agreed.
    const absolute = resolve(path);
    const shown = absolute.startsWith('\\\\') ? absolute : await realPathOf(absolute);
    const { response } = await dialog.showMessageBox(this.#window, {
      type: 'question',
      message: `Let this level ${mode} a file outside its folder?`,
      detail: bringsNeighbours(path, mode)
        ? `${shown}\n\nIt may then read the rest of that folder too.`
        : shown,
      buttons: ['Allow', 'Don’t Allow'],
      defaultId: 1,
      cancelId: 1,
      noLink: true,
    });
    return response === 0;
  }

  async askBeforeClosing(levelName: string): Promise<(typeof CLOSE_CHOICES)[number]> {
    const { response } = await dialog.showMessageBox(this.#window, {
      type: 'warning',
      message: `Save the changes to ${levelName}?`,
      detail: 'They are lost if you close without saving.',
      buttons: ['Save', 'Don’t Save', 'Cancel'],
      defaultId: 0,
      cancelId: 2,
      noLink: true,
    });
    return CLOSE_CHOICES[response];
  }

  async askToReload(): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.#window, {
      type: 'error',
      message: 'The editor has crashed again.',
      detail: 'Unsaved work is kept, and is offered the next time the editor starts.',
      buttons: ['Reload', 'Quit'],
      defaultId: 0,
      cancelId: 1,
      noLink: true,
    });
    return response === 0;
  }

  /** `recovered` closes the dialog, as if the user had chosen to wait. */
  async askToEndHungPage(recovered: AbortSignal): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.#window, {
      type: 'warning',
      message: 'The editor is not responding.',
      detail: 'If you reload it, it offers the work that was autosaved.',
      buttons: ['Wait', 'Reload'],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
      signal: recovered,
    });
    return response === 1;
  }

  #withStartFolder(options: PickerOptions): PickerOptions {
    return { ...options, defaultPath: resolve(this.folder, options.defaultPath ?? '.') };
  }

  #noteFolderOf(path: string): string {
    this.folder = dirname(path);
    return path;
  }
}
