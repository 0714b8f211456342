import { InputError } from '#shared/base/input-error.ts';
import { prefabFolderOf } from '#shared/level/prefab.ts';
import { WatchSet } from '../host/watch-set.ts';
import type { LevelFlags } from './flags.ts';

/** Any long time: the timer is only there to keep the process alive. */
const IDLE_MS = 3_600_000;

/**
 * Runs `work` now, and again after each change to the level or to a file that `work` has told of, until the process
 * is stopped. Bad input is reported and waited out, since the next save may mend it.
 */
export async function watchLevel(
  file: string,
  { json }: LevelFlags,
  work: (onRead: (path: string) => Promise<void>) => Promise<unknown>,
): Promise<never> {
  let noteChange = (_path: string): void => {};
  const watches = new WatchSet((path) => noteChange(path));
  const always = [file, prefabFolderOf(file)];
  setInterval(() => {}, IDLE_MS);
  let watched = new Set(always);
  for (;;) {
    // Both come before the files are read, so that a save during the work is not missed.
    const change = new Promise<string>((resolve) => (noteChange = resolve));
    await watches.replace([...watched]);
    const read = new Set(always);
    try {
      await work((path) => {
        read.add(path);
        return watches.replace([...watched.add(path)]);
      });
      watched = read;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`error: ${error.message}`);
    }
    if (!json) console.log('Watching for changes. Ctrl+C stops.');
    const changed = await change;
    if (!json) console.log(`\n${changed} has changed.`);
  }
}
