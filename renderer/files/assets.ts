import type { LevelFiles } from '#shared/compile/level-files.ts';
import { useDocument } from '../state/document.ts';
import { askHost, failedWith } from '../state/host.ts';
import { askToRead } from './pick.tsx';

/** Answers about files outside the level's folder, so that each is asked about once for each level. */
const answers = new Map<string, Promise<boolean>>();

export async function readGrantedFile(path: string): Promise<Uint8Array> {
  return (await askHost('file.read', { path })).bytes;
}

/** Reads a file that the level names, asking first if it lies outside what the user has opened. */
export async function readAsset(path: string): Promise<Uint8Array> {
  try {
    return await readGrantedFile(path);
  } catch (error) {
    if (!failedWith(error, 'not-granted')) throw error;
    const key = `${useDocument.getState().id} ${path}`;
    const answer = answers.get(key) ?? askToRead(path);
    answers.set(key, answer);
    if (!(await answer)) throw error;
    return readGrantedFile(path);
  }
}

export const hostFiles: LevelFiles = {
  readFile: readGrantedFile,
  listFiles: async (path, suffix) => (await askHost('folder.files', { path, suffix })).paths,
};
