import { dirname, isAbsolute, parse, resolve } from 'node:path';
import { z } from 'zod';
import { ACCESS_MODES, type AccessMode } from '#shared/protocol/requests.ts';
import { FileError } from './file-error.ts';
import { isInside, realPathOf, stepsInto } from './real-path.ts';

export const grantSchema = z.object({
  /** A real path. */
  path: z.string(),
  /** A folder grant covers all that lies below it. */
  scope: z.enum(['file', 'folder']),
  /** Writing includes reading. */
  mode: z.enum(ACCESS_MODES),
  /** `picked`: in a file picker. `allowed`: when asked. `implied`: it came with a level or with the app. */
  origin: z.enum(['picked', 'allowed', 'implied']),
});
export type Grant = z.infer<typeof grantSchema>;

export const grantKey = (grant: Grant): string =>
  [grant.origin, grant.mode, grant.scope, grant.path].join(' ');

/** What the renderer may read and write. Paths are compared by where they really lead. */
export class Grants {
  readonly #grants = new Map<string, Grant>();
  readonly #usedRoots = new Set<string>();
  readonly #userDataFolder: string;

  /** Takes the real path of the user data folder. */
  constructor(userDataFolder: string) {
    this.#userDataFolder = userDataFolder;
  }

  all(): Grant[] {
    return [...this.#grants.values()];
  }

  restore(grants: readonly Grant[]): void {
    for (const grant of grants) {
      this.#grants.set(grantKey(grant), grant);
      this.#usedRoots.add(rootOf(grant.path));
    }
  }

  async add(path: string, terms: Omit<Grant, 'path'>): Promise<void> {
    this.#usedRoots.add(rootOf(path));
    this.restore([{ ...terms, path: await realPathOf(path) }]);
  }

  /** Every grant that lets `path` be used so. */
  async covering(path: string, mode: AccessMode): Promise<Grant[]> {
    if (!isAbsolute(path) || path.includes('\0') || this.#isUnknownShare(path)) return [];
    const real = await realPathOf(path);
    return this.all().filter((grant) => this.#covers(grant, real, mode));
  }

  async allows(path: string, mode: AccessMode): Promise<boolean> {
    return (await this.covering(path, mode)).length > 0;
  }

  /** As `covering`, but throws where there is none. */
  async demand(path: string, mode: AccessMode): Promise<Grant[]> {
    const grants = await this.covering(path, mode);
    if (grants.length > 0) return grants;
    throw new FileError('not-granted', path, `Navwright has not been given permission to ${mode} this.`);
  }

  /** Whether the user has chosen to save a file directly in `folder`. */
  async isSavingInto(folder: string): Promise<boolean> {
    const real = await realPathOf(folder);
    return this.all().some((grant) => grant.mode === 'write' && dirname(grant.path) === real);
  }

  #covers(grant: Grant, real: string, mode: AccessMode): boolean {
    if (mode === 'write' && grant.mode === 'read') return false;
    const steps = stepsInto(grant.path, real);
    if (!steps) return false;
    if (grant.scope === 'file') return steps.length === 0;
    // A level kept in the home folder must not reach the records that say what is granted,
    if (isInside(this.#userDataFolder, real) && !isInside(this.#userDataFolder, grant.path)) return false;
    // nor export over a git hook or a shell's start-up file.
    return mode === 'read' || !steps.some((name) => name.startsWith('.'));
  }

  /** Merely looking at a network share makes Windows offer it the user's credentials. */
  #isUnknownShare(path: string): boolean {
    const root = rootOf(path);
    return root.startsWith('\\\\') && !this.#usedRoots.has(root);
  }
}

function rootOf(path: string): string {
  return parse(resolve(path)).root.toLowerCase();
}
