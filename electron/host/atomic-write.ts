// Not the write-file-atomic package: it does not check for a short write, so on a full disk it puts
// half a file in the place of a whole one.
import { randomBytes } from 'node:crypto';
import { access, constants, mkdir, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { explainFileError, FileError, IS_A_FOLDER, systemCodeOf } from './file-error.ts';
import { realPathOf } from './real-path.ts';

const TEMPORARY_NAME = /\.navwright-[0-9a-f]+\.tmp$/;
const RENAME_ATTEMPTS = 8;

export function isTemporaryFile(path: string): boolean {
  return TEMPORARY_NAME.test(path);
}

/**
 * Leaves the old file or the new one, whole, whenever the process dies. Makes missing folders, writes
 * through symbolic links and keeps the file's permissions. Throws a `FileError`.
 */
export async function writeAtomically(path: string, content: Uint8Array | string): Promise<void> {
  try {
    const target = await realPathOf(path);
    const existing = await stat(target).catch(() => undefined);
    if (existing?.isDirectory()) throw new FileError('failed', path, IS_A_FOLDER);
    // A device or a pipe, such as /dev/null, must be written to and never replaced.
    if (existing && !existing.isFile()) return await writeFile(target, content);
    // A rename would replace a read-only file, which is how some version control marks a locked one.
    if (existing) await access(target, constants.W_OK);
    await mkdir(dirname(target), { recursive: true });
    await replace(target, content, existing?.mode);
  } catch (error) {
    throw explainFileError(error, path, 'write');
  }
}

async function replace(target: string, content: Uint8Array | string, mode?: number): Promise<void> {
  const temporary = join(dirname(target), `.navwright-${randomBytes(6).toString('hex')}.tmp`);
  const file = await open(temporary, 'wx');
  try {
    try {
      await file.writeFile(content);
      // Some drives have no permissions to set.
      if (mode !== undefined) await file.chmod(mode).catch(() => undefined);
      await file.sync();
    } finally {
      await file.close();
    }
    await renamePatiently(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** On Windows a virus scanner or an indexer often holds a fresh file for a moment. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await rename(from, to);
    } catch (error) {
      const mayPass =
        process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(systemCodeOf(error));
      if (!mayPass || attempt === RENAME_ATTEMPTS) throw error;
      await sleep(attempt * 40);
    }
  }
}
