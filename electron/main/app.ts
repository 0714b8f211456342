import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, dialog } from 'electron';
import { z } from 'zod';
import { messageOf } from '#shared/base/input-error.ts';
import { SAMPLES_FOLDER, userDataFolder } from '../host/folders.ts';
import { createHost } from '../host/host.ts';
import { APP_URL, registerAppScheme, serveAppScheme } from './app-scheme.ts';
import { EditorWindow } from './editor-window.ts';
import { listenToPage } from './ipc.ts';
import { denyPermissions, forbidNavigation } from './lockdown.ts';

const secondInstanceSchema = z.object({ file: z.string().min(1) });

/** Everything before the first `await` has to happen before Electron is ready. */
export async function startApp(commandLine: readonly string[]): Promise<void> {
  try {
    shareUserDataFolder();
    let firstFile = fileOnCommandLine(commandLine);
    if (!app.requestSingleInstanceLock({ file: firstFile ?? '' })) return app.quit();

    // Until there is a window, a file that the system hands over becomes the first one.
    let open = (file: string | undefined): void => {
      firstFile = file ?? firstFile;
    };
    app.on('second-instance', (_event, _commandLine, _folder, data) => {
      open(secondInstanceSchema.safeParse(data).data?.file);
    });
    app.on('open-file', (event, file) => {
      event.preventDefault();
      open(file);
    });
    // On macOS too: with one window there is nothing to do without it, and a quit that waited for a
    // save is completed here.
    app.on('window-all-closed', () => app.quit());

    const pageUrl = (!app.isPackaged && process.env.NAVWRIGHT_DEV_URL) || APP_URL;
    app.on('web-contents-created', (_event, contents) => forbidNavigation(contents, pageUrl));
    registerAppScheme();

    await app.whenReady();
    denyPermissions();
    serveAppScheme();
    const samplesFolder = app.isPackaged ? join(process.resourcesPath, 'samples') : SAMPLES_FOLDER;
    const host = await createHost({ samplesFolder });
    const editor = new EditorWindow(host, pageUrl, firstFile);
    open = (file) => void editor.bringForward(file).catch(console.warn);
    listenToPage(editor, pageUrl);
  } catch (error) {
    dialog.showErrorBox('Navwright could not start', messageOf(error));
    app.exit(1);
  }
}

/** The single-instance lock lives in this folder, so it has to be set first. */
function shareUserDataFolder(): void {
  const browserData = join(userDataFolder(), 'chromium');
  mkdirSync(browserData, { recursive: true });
  app.setPath('userData', userDataFolder());
  app.setPath('sessionData', browserData);
}

function fileOnCommandLine(commandLine: readonly string[]): string | undefined {
  const words = commandLine.slice(1).filter((word) => !word.startsWith('-'));
  // Unpackaged, the first word is the app's own folder.
  const file = words.at(app.isPackaged ? 0 : 1);
  return file ? resolve(file) : undefined;
}
