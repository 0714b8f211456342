import { z } from 'zod';
import { StoredValue } from './stored-value.ts';

const MOST_RECENT_FILES = 12;

export class RecentFiles {
  readonly #paths: StoredValue<string[]>;

  constructor(file: string) {
    this.#paths = new StoredValue(file, z.array(z.string()), []);
  }

  /** Newest first. A missing file stays listed: its drive may only be unplugged. */
  list(): Promise<string[]> {
    return this.#paths.read();
  }

  note(path: string): Promise<void> {
    return this.#paths.update((paths) => [...new Set([path, ...paths])].slice(0, MOST_RECENT_FILES));
  }

  clear(): Promise<void> {
    return this.#paths.update(() => []);
  }
}
