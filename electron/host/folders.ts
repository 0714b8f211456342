import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of package.json. This file and every bundle made from it lie two levels below. */
export const APP_FOLDER = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
export const RENDERER_FOLDER = join(APP_FOLDER, 'dist/renderer');
export const SAMPLES_FOLDER = join(APP_FOLDER, 'resources/samples');

/** Where Electron would put it, worked out without Electron so that both shells agree. */
export function userDataFolder(environment = process.env, platform = process.platform): string {
  if (environment.NAVWRIGHT_USER_DATA) return resolve(environment.NAVWRIGHT_USER_DATA);
  if (platform === 'darwin') return join(homedir(), 'Library/Application Support/Navwright');
  if (platform === 'win32')
    return join(environment.APPDATA || join(homedir(), 'AppData/Roaming'), 'Navwright');
  return join(environment.XDG_CONFIG_HOME || join(homedir(), '.config'), 'Navwright');
}
