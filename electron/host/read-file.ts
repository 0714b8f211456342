import { subtle } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';
import { decodeText } from '#shared/base/text.ts';
import { describeTooLarge, MOST_FILE_BYTES } from '#shared/protocol/limits.ts';
import { explainFileError, FileError, IS_A_FOLDER, systemCodeOf } from './file-error.ts';

/** Throws a `FileError` unless `path` is an ordinary file of a size that we can read. */
export async function demandReadableFile(path: string): Promise<void> {
  const found = await stat(path).catch((error: unknown) => {
    throw explainFileError(error, path, 'read');
  });
  if (found.isDirectory()) throw new FileError('failed', path, IS_A_FOLDER);
  // Reading a pipe or a device might never end.
  if (!found.isFile()) throw new FileError('failed', path, 'this is not an ordinary file.');
  if (found.size > MOST_FILE_BYTES) throw new FileError('failed', path, describeTooLarge(found.size));
}

/** Throws a `FileError`. */
export async function readBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  await demandReadableFile(path);
  try {
    const { buffer, byteOffset, byteLength } = await readFile(path);
    // A small Buffer may be a window on a shared pool, all of which Electron would send to the page.
    const ownsBuffer = byteLength === buffer.byteLength;
    return new Uint8Array(ownsBuffer ? buffer : buffer.slice(byteOffset, byteOffset + byteLength));
  } catch (error) {
    throw explainFileError(error, path, 'read');
  }
}

export async function readBytesIfPresent(path: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    return await readBytes(path);
  } catch (error) {
    if (error instanceof FileError && error.code === 'not-found') return undefined;
    throw error;
  }
}

/** Reads one of the host's own JSON files. A missing or damaged one gives nothing. */
export async function readRecord<Value>(path: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  try {
    return schema.parse(JSON.parse(decodeText(await readBytes(path))));
  } catch {
    return undefined;
  }
}

/** The sorted paths of a folder's entries that end in `suffix`; none if there is no such folder. */
export async function listFolder(folder: string, suffix = ''): Promise<string[]> {
  try {
    const names = await readdir(folder);
    const matching = names.filter((name) => name.toLowerCase().endsWith(suffix.toLowerCase()));
    return matching.sort().map((name) => join(folder, name));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(systemCodeOf(error))) return [];
    throw explainFileError(error, folder, 'read');
  }
}

/** Names a version by its content, so that touching a file or checking it out again is no change. */
export async function stampOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex', 0, 16);
}
