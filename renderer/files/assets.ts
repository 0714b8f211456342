import type { LevelFiles } from '#shared/compile/level-files.ts';
import type { AccessMode } from '#shared/protocol/requests.ts';
import { useDocument } from '../state/document.ts';
import { askHost, failedWith } from '../state/host.ts';
import { askForAccess } from './pick.tsx';

/** Answers about files outside the level's folder, so that each is asked about once for each level. */
const answers = new Map<string, Promise<boolean>>();

export async function readGrantedFile(path: string): Promise<Uint8Array> {
  return (await askHost('file.read', { path })).bytes;
}

/** Uses a file that the level names, asking first if it lies outside what the user has opened. */
export async function withPermission<Result>(
  path: string,
  mode: AccessMode,
  access: () => Promise<Result>,
): Promise<Result> {
  try {
    return await access();
  } catch (error) {
    if (!failedWith(error, 'not-granted')) throw error;
    const key = `${useDocument.getState().id} ${mode} ${path}`;
    const answer = answers.get(key) ?? askForAccess(path, mode);
    answers.set(key, answer);
    if (await answer) return access();
    // Reading goes on by itself and must not nag, but an export is asked for each time.
    if (mode === 'write') answers.delete(key);
    throw error;
  }
}

export function readAsset(path: string): Promise<Uint8Array> {
  return withPermission(path, 'read', () => readGrantedFile(path));
}

export const hostFiles: LevelFiles = {
  readFile: readGrantedFile,
  listFiles: async (path, suffix) => (await askHost('folder.files', { path, suffix })).paths,
};
