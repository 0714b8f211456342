import { readlink, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { FileError } from './file-error.ts';

const MOST_LINKS = 40;

/**
 * Where a path really leads, with every symbolic link followed. It need not exist: a link whose target
 * is missing is followed too, because writing to it would make that target.
 */
export async function realPathOf(path: string, linksFollowed = 0): Promise<string> {
  const absolute = resolve(path);
  const existing = await realpath(absolute).catch(() => undefined);
  if (existing !== undefined) return existing;
  if (dirname(absolute) === absolute) return absolute;

  const folder = await realPathOf(dirname(absolute), linksFollowed);
  const entry = join(folder, basename(absolute));
  const target = await readlink(entry).catch(() => undefined);
  if (target === undefined) return entry;
  if (linksFollowed >= MOST_LINKS) {
    throw new FileError('failed', path, 'its symbolic links go round in a circle.');
  }
  return realPathOf(resolve(folder, target), linksFollowed + 1);
}

/** The names that lead from `folder` down to `path`, or nothing if it lies elsewhere. */
export function stepsInto(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  if (way === '') return [];
  const steps = way.split(sep);
  return isAbsolute(way) || steps[0] === '..' ? undefined : steps;
}

export function isInside(folder: string, path: string): boolean {
  return stepsInto(folder, path) !== undefined;
}

/** Inside, and not by way of a hidden name: those hold keys, hooks and settings that other programs act on. */
export function isOpenlyInside(folder: string, path: string): boolean {
  return stepsInto(folder, path)?.every((name) => !name.startsWith('.')) ?? false;
}

/** A path as the renderer spells it: absolute, with forward slashes. */
export function toProtocolPath(path: string): string {
  return resolve(path).replaceAll(sep, '/');
}
