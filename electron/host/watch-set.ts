import { resolve } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { messageOf } from '#shared/base/input-error.ts';
import { isTemporaryFile } from './atomic-write.ts';
import { toProtocolPath } from './real-path.ts';

/** How long a file's size must hold still before its writer is taken to have finished. */
const SETTLE_MS = 300;

/** Reports files that are written, made or removed, among a changing set of files and folders. */
export class WatchSet {
  /** One for each path, because chokidar's `unwatch` of a folder also silences watched files in it. */
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #report: (path: string) => void;

  constructor(report: (path: string) => void) {
    this.#report = report;
  }

  /** Resolves once changes will be noticed. Call it again only after that. */
  async replace(paths: readonly string[]): Promise<void> {
    const wanted = new Set(paths);
    for (const [path, watcher] of this.#watchers) {
      if (wanted.has(path)) continue;
      this.#watchers.delete(path);
      await watcher.close();
    }
    const added = [...wanted].filter((path) => !this.#watchers.has(path));
    await Promise.all(added.map((path) => this.#start(path)));
  }

  #start(path: string): Promise<void> {
    const watcher = watch(resolve(path), {
      depth: 0,
      ignoreInitial: true,
      ignored: isTemporaryFile,
      awaitWriteFinish: { stabilityThreshold: SETTLE_MS, pollInterval: 50 },
      ignorePermissionErrors: true,
    });
    this.#watchers.set(path, watcher);
    for (const event of ['add', 'change', 'unlink'] as const) {
      watcher.on(event, (changed) => this.#report(toProtocolPath(changed)));
    }
    return new Promise((started) => {
      watcher.once('ready', started);
      watcher.on('error', (error) => {
        console.warn(`${path}: changes to it will not be noticed (${messageOf(error)}).`);
        started();
      });
    });
  }
}
