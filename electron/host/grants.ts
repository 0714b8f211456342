import { dirname, isAbsolute, parse, relative, resolve } from 'node:path';
import { z } from 'zod';
import { extensionOf } from '#shared/base/paths.ts';
import { ACCESS_MODES, type AccessMode } from '#shared/protocol/requests.ts';
import { FileError } from './file-error.ts';
import { isInside, isOpenlyInside, realPathOf } from './real-path.ts';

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

/** Whether being let read this file extends to its folder: geometry names buffers and textures beside it. */
export function bringsNeighbours(path: string, mode: AccessMode): boolean {
  return mode === 'read' && extensionOf(path) !== '.navlevel';
}

/** Real paths. */
interface AppFolders {
  readonly userDataFolder: string;
  readonly samplesFolder: string;
}

/** What one page may read and write. Paths are compared by where they really lead. */
export class Grants {
  readonly #grants = new Map<string, Grant>();
  readonly #usedRoots = new Set<string>();
  readonly #folders: AppFolders;

  constructor(folders: AppFolders) {
    this.#folders = folders;
    this.keepOnly([]);
  }

  /** The samples stay readable. */
  keepOnly(grants: readonly Grant[]): void {
    this.#grants.clear();
    const samples: Grant = {
      path: this.#folders.samplesFolder,
      scope: 'folder',
      mode: 'read',
      origin: 'implied',
    };
    this.restore([samples, ...grants]);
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

  async add(path: string, terms: Omit<Grant, 'path'>): Promise<Grant> {
    this.#usedRoots.add(rootOf(path));
    const grant = { ...terms, path: await realPathOf(path) };
    this.restore([grant]);
    return grant;
  }

  /** Only for a file that the user has picked or allowed. */
  async addChosen(path: string, mode: AccessMode, origin: 'picked' | 'allowed'): Promise<void> {
    await this.add(path, { scope: 'file', mode, origin });
    if (bringsNeighbours(path, mode)) await this.add(dirname(path), { scope: 'folder', mode, origin });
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
    if (grant.scope === 'file') return relative(grant.path, real) === '';
    // A level kept in the home folder must not reach the records that say what is granted.
    const { userDataFolder } = this.#folders;
    if (isInside(userDataFolder, real) && !isInside(userDataFolder, grant.path)) return false;
    return isOpenlyInside(grant.path, real);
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
