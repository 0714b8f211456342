// Never imports the electron package: that would start a download with no time limit.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { APP_FOLDER } from '../host/folders.ts';

const DOWNLOAD_SECONDS = 120;

/** Electron's program, or why there is none. */
export type ElectronBinary = { readonly path: string } | { readonly path?: never; readonly whyNot: string };

export function hasDisplay(): boolean {
  if (process.platform === 'win32' || process.platform === 'darwin') return true;
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Chromium refuses to start as root with its sandbox on. */
export function electronSwitches(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

/** Looks without downloading. */
export function findElectron(appFolder = APP_FOLDER): ElectronBinary {
  const folder = packageFolder(appFolder);
  if (!folder) return { whyNot: 'Electron is not installed with this copy of Navwright' };
  const pathFile = join(folder, 'path.txt');
  const program = existsSync(pathFile) ? readFileSync(pathFile, 'utf8').trim() : defaultProgram();
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const path = join(override || join(folder, 'dist'), program);
  // The installer writes path.txt last, so without it the unpacking may have been cut short.
  const isWhole = Boolean(override) || existsSync(pathFile);
  return isWhole && existsSync(path) ? { path } : { whyNot: 'Electron’s binary has not been downloaded' };
}

export function obtainElectron(appFolder = APP_FOLDER, seconds = DOWNLOAD_SECONDS): ElectronBinary {
  const folder = packageFolder(appFolder);
  const present = findElectron(appFolder);
  if (present.path || !folder) return present;

  console.log(`Downloading Electron (at most ${seconds} s; --browser does without it)…`);
  const { signal } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    stdio: 'ignore',
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  });
  const downloaded = findElectron(appFolder);
  if (downloaded.path) return downloaded;
  const how = signal ? `within ${seconds} s (\`npx install-electron\` has no limit)` : 'here';
  return { whyNot: `Electron’s binary could not be downloaded ${how}` };
}

function packageFolder(appFolder: string): string | undefined {
  try {
    return dirname(createRequire(join(appFolder, 'package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

function defaultProgram(): string {
  if (process.platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron';
  return process.platform === 'win32' ? 'electron.exe' : 'electron';
}
