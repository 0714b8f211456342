import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const succeeds = (program: string, ...words: string[]) => spawnSync(program, words).status === 0;

/** A real file system in memory, small enough to fill. */
export class SmallDrive {
  private readonly folder: string;

  private constructor(folder: string) {
    this.folder = folder;
  }

  /** Undefined where this user may not mount one. */
  static mount(folder: string): SmallDrive | undefined {
    mkdirSync(folder, { recursive: true });
    const isMounted = succeeds('mount', '-t', 'tmpfs', '-o', 'size=256k', 'tmpfs', folder);
    return isMounted ? new SmallDrive(folder) : undefined;
  }

  fill(): void {
    try {
      writeFileSync(join(this.folder, 'filler'), new Uint8Array(1_000_000));
    } catch (error: any) {
      if (error.code !== 'ENOSPC') throw error;
    }
  }

  free(): void {
    rmSync(join(this.folder, 'filler'));
  }

  setReadOnly(isReadOnly: boolean): void {
    if (!succeeds('mount', '-o', `remount,${isReadOnly ? 'ro' : 'rw'}`, this.folder)) {
      throw new Error('The drive could not be mounted again.');
    }
  }

  unmount(): void {
    succeeds('umount', '--lazy', this.folder);
  }
}
