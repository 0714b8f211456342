// Polls, where the system's notifications would miss too much: files in folders that do not exist yet,
// folders replaced whole, network drives. A level has few files, so looking at each costs little.
import { stat } from 'node:fs/promises';
import { isTemporaryFile } from './atomic-write.ts';
import { listFolder } from './read-file.ts';
import { toProtocolPath } from './real-path.ts';

/** A file that looks the same twice running, this far apart, is taken to be fully written. */
export const POLL_MS = 300;

/** For each file that exists, a text that changes whenever the file does. */
type Snapshot = Map<string, string>;

interface Watch {
  readonly reported: Snapshot;
  lastSeen: Snapshot;
}

/** Reports files that are written, made or removed, among a changing set of files and folders. */
export class WatchSet {
  readonly #watches = new Map<string, Watch>();
  readonly #report: (path: string) => void;
  #isPolling = false;

  constructor(report: (path: string) => void) {
    this.#report = report;
  }

  /** Resolves once changes will be noticed. Call it again only after that. */
  async replace(paths: readonly string[]): Promise<void> {
    const wanted = new Set(paths);
    for (const path of this.#watches.keys()) {
      if (!wanted.has(path)) this.#watches.delete(path);
    }
    for (const path of wanted) {
      if (this.#watches.has(path)) continue;
      const snapshot = await takeSnapshot(path);
      this.#watches.set(path, { reported: new Map(snapshot), lastSeen: snapshot });
    }
    if (!this.#isPolling) this.#schedulePoll();
  }

  #schedulePoll(): void {
    this.#isPolling = this.#watches.size > 0;
    if (this.#isPolling) setTimeout(() => void this.#poll(), POLL_MS).unref();
  }

  async #poll(): Promise<void> {
    const changed = new Set<string>();
    for (const [path, watch] of this.#watches) {
      const snapshot = await takeSnapshot(path);
      if (!this.#watches.has(path)) continue;
      for (const file of takeSettledChanges(watch, snapshot)) changed.add(file);
    }
    this.#schedulePoll();
    for (const file of changed) this.#report(toProtocolPath(file));
  }
}

function takeSettledChanges(watch: Watch, snapshot: Snapshot): string[] {
  const { reported, lastSeen } = watch;
  watch.lastSeen = snapshot;
  const settled: string[] = [];
  for (const file of new Set([...reported.keys(), ...snapshot.keys()])) {
    const look = snapshot.get(file);
    if (look === reported.get(file) || look !== lastSeen.get(file)) continue;
    if (look === undefined) reported.delete(file);
    else reported.set(file, look);
    settled.push(file);
  }
  return settled;
}

async function takeSnapshot(path: string): Promise<Snapshot> {
  const snapshot: Snapshot = new Map();
  const inFolder = await listFolder(path).catch(() => []);
  for (const file of [path, ...inFolder.filter((entry) => !isTemporaryFile(entry))]) {
    const found = await stat(file).catch(() => undefined);
    if (found?.isFile()) snapshot.set(file, `${found.ino} ${found.size} ${found.mtimeMs} ${found.ctimeMs}`);
  }
  return snapshot;
}
