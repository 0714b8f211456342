// Scripts to and from .lua files, for other editors and other levels.
import { fileNameOf, resolvePath, stemOf } from '#shared/base/paths.ts';
import { encodeText } from '#shared/base/text.ts';
import { readLuaFile } from '#shared/formats/lua-file.ts';
import { readGrantedFile } from '../files/assets.ts';
import { ANY_FILTER, filterOf, levelFolder, pickFile } from '../files/pick.tsx';
import { askHost } from '../state/host.ts';
import { notify } from '../state/notices.ts';
import { addScript, goToCode } from './actions.ts';
import { commitDrafts, noteTyped } from './drafts.ts';
import type { Script } from './state.ts';

const LUA_FILTER = filterOf('Lua', ['.lua']);

async function pickLua(title: string): Promise<{ path: string; text: string } | undefined> {
  const filters = [LUA_FILTER, ANY_FILTER];
  const path = await pickFile('read', { title, defaultPath: levelFolder(), filters });
  return path === undefined ? undefined : { path, text: readLuaFile(await readGrantedFile(path), path) };
}

export async function importScript(): Promise<void> {
  const file = await pickLua('Import a script');
  if (file) addScript(stemOf(file.path), file.text);
}

/** Whatever uses the script goes on using it. */
export async function replaceFromFile({ id, name }: Script): Promise<void> {
  const file = await pickLua(`Replace the code of ${name}`);
  if (!file) return;
  // A step of its own, so that undo brings back what was typed.
  commitDrafts([id]);
  noteTyped(id, file.text);
  commitDrafts([id]);
  goToCode(id);
}

export async function exportScript({ name, text }: Script): Promise<void> {
  const fileName = `${name.replace(/[^\p{L}\p{N} _-]/gu, '_')}.lua`;
  const defaultPath = resolvePath(levelFolder() ?? '', fileName);
  const path = await pickFile('write', { title: `Export ${name}`, defaultPath, filters: [LUA_FILTER] });
  if (!path) return;
  await askHost('file.write', { path, bytes: encodeText(text) });
  notify(`Exported ${fileNameOf(path)}`);
}
