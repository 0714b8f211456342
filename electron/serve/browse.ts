import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { FolderListing } from '#shared/protocol/replies.ts';
import { explainFileError, FileError } from '../host/file-error.ts';
import { toProtocolPath } from '../host/real-path.ts';

const byName = new Intl.Collator('en', { numeric: true });

/** Makes sense of a path typed into the picker, which may be relative or start with `~`. */
export function resolveTyped(workingFolder: string, typed: string): string {
  const isFromHome = /^~(?:$|[/\\])/.test(typed);
  return toProtocolPath(isFromHome ? join(homedir(), typed.slice(1)) : resolve(workingFolder, typed));
}

/** What the page's file picker shows: folders first, hidden entries left out. */
export async function browseFolder(workingFolder: string, typed = '.'): Promise<FolderListing> {
  const folder = await folderToList(resolveTyped(workingFolder, typed));
  const names = await readdir(folder).catch((error: unknown) => {
    throw explainFileError(error, folder, 'read');
  });
  const described = names
    .filter((name) => !name.startsWith('.'))
    .map(async (name) => {
      const found = await stat(join(folder, name)).catch(() => undefined);
      return found ? [{ name, isFolder: found.isDirectory(), size: found.isFile() ? found.size : 0 }] : [];
    });
  const entries = (await Promise.all(described)).flat();
  entries.sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName.compare(a.name, b.name));
  const parent = toProtocolPath(dirname(folder));
  return {
    path: folder,
    parent: parent === folder ? undefined : parent,
    entries,
    places: places(workingFolder),
  };
}

/** A file's path lists its folder, also when it is only a name suggested for saving. */
async function folderToList(path: string): Promise<string> {
  for (const candidate of [path, dirname(path)]) {
    const found = await stat(candidate).catch(() => undefined);
    if (found?.isDirectory()) return toProtocolPath(candidate);
  }
  throw new FileError('not-found', dirname(path), 'there is no such folder.');
}

function places(workingFolder: string): FolderListing['places'] {
  const drives = 'CDEFGHIJKLMNOPQRSTUVWXYZ'
    .split('')
    .map((letter) => ({ name: `${letter}:`, path: `${letter}:/` }));
  const roots = process.platform === 'win32' ? drives : [{ name: 'Computer', path: '/' }];
  return [
    { name: 'Working folder', path: toProtocolPath(workingFolder) },
    { name: 'Home', path: toProtocolPath(homedir()) },
    ...roots.filter((root) => existsSync(root.path)),
  ];
}
