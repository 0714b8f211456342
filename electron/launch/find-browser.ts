import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** A browser of the Chromium family for the end-to-end tests: NAVWRIGHT_BROWSER, Playwright's, or the system's. */
export function findBrowser(environment = process.env): string | undefined {
  const chosen = environment.NAVWRIGHT_BROWSER;
  if (chosen && !existsSync(chosen))
    throw new Error(`NAVWRIGHT_BROWSER names ${chosen}, which does not exist.`);
  if (chosen) return chosen;

  const inFolders = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  const programFolders = [
    environment.PROGRAMFILES,
    environment['PROGRAMFILES(X86)'],
    environment.LOCALAPPDATA,
  ];
  const candidates = [
    chromium.executablePath(),
    ...inFolders(environment.PATH?.split(delimiter) ?? [], COMMANDS),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...inFolders(programFolders, WINDOWS_PROGRAMS),
  ];
  return candidates.find((path) => existsSync(path));
}
