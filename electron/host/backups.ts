import { createHash } from 'node:crypto';
import { rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { stemOf } from '#shared/base/paths.ts';
import type { Backup } from '#shared/protocol/replies.ts';
import { writeAtomically } from './atomic-write.ts';
import { listFolder } from './read-file.ts';
import { realPathOf, toProtocolPath } from './real-path.ts';

export const BACKUPS_KEPT = 20;
const NUMBERED_BACKUP = /-(\d{6,})\.navlevel$/;

/** The versions that saves have replaced: a folder for each level, with numbered files. */
export class Backups {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  async folderFor(level: string): Promise<string> {
    const real = await realPathOf(level);
    const digest = createHash('sha256').update(real).digest('hex');
    return join(this.folder, `${shortName(real)}-${digest.slice(0, 12)}`);
  }

  /** Keeps `bytes`, which the file `level` holds now, and drops the oldest backups. */
  async keep(level: string, bytes: Uint8Array): Promise<void> {
    const earlier = await this.#newestFirst(level);
    const number = String(earlier.length > 0 ? numberOf(earlier[0]) + 1 : 1).padStart(6, '0');
    const path = join(await this.folderFor(level), `${shortName(level)}-${number}.navlevel`);
    await writeAtomically(path, bytes);
    // A backup is dated by when its version was saved, not by when it was replaced.
    const { mtime } = await stat(level);
    await utimes(path, mtime, mtime);
    await Promise.all(earlier.slice(BACKUPS_KEPT - 1).map((old) => rm(old, { force: true })));
  }

  /** Newest first. */
  async list(level: string): Promise<Backup[]> {
    const backups: Backup[] = [];
    for (const path of await this.#newestFirst(level)) {
      const found = await stat(path).catch(() => undefined);
      if (found) backups.push({ path: toProtocolPath(path), savedAt: found.mtime.getTime() });
    }
    return backups;
  }

  async #newestFirst(level: string): Promise<string[]> {
    const paths = await listFolder(await this.folderFor(level));
    return paths.filter((path) => NUMBERED_BACKUP.test(path)).sort((a, b) => numberOf(b) - numberOf(a));
  }
}

function numberOf(backup: string): number {
  return Number(NUMBERED_BACKUP.exec(backup)?.[1]);
}

function shortName(level: string): string {
  return stemOf(level).slice(0, 40);
}
