import { dirname } from 'node:path';
import { messageOf } from '#shared/base/input-error.ts';
import { encodeText } from '#shared/base/text.ts';
import type { OpenedFile, Replies } from '#shared/protocol/replies.ts';
import type { AccessMode, Payload } from '#shared/protocol/requests.ts';
import { writeAtomically } from './atomic-write.ts';
import { FileError } from './file-error.ts';
import { type Grant, grantKey, type Grants } from './grants.ts';
import type { Host } from './host.ts';
import { readBytes, readBytesIfPresent, stampOf } from './read-file.ts';
import { isInside, realPathOf, toProtocolPath } from './real-path.ts';

/** The level that one page is editing: opening it, saving it, and the access that goes with it. */
export class OpenLevel {
  readonly #host: Host;
  readonly #grants: Grants;
  readonly #onRecent: (path: string) => void;
  #path: string | undefined;
  /** What the user has picked or allowed and this level has then used. */
  #outsideGrants = new Map<string, Grant>();
  /** What came with the file that was opened last. */
  #ownGrants: Grant[] | undefined;

  constructor(host: Host, grants: Grants, onRecent: (path: string) => void) {
    this.#host = host;
    this.#grants = grants;
    this.#onRecent = onRecent;
  }

  async open(path: string): Promise<OpenedFile> {
    const { recentFiles, rememberedAccess } = this.#host;
    const grants = this.#grants;
    if ((await recentFiles.list()).includes(path)) {
      await grants.add(path, { scope: 'file', mode: 'read', origin: 'picked' });
    }
    const covering = await grants.demand(path, 'read');
    const isTemplate = await this.#isTemplate(path);
    if (!isTemplate) demandChosen(path, covering);

    const opened = toProtocolPath(path);
    const bytes = await readBytes(opened);
    const remembered = isTemplate ? [] : await rememberedAccess.of(opened);
    grants.restore(remembered);
    this.#outsideGrants = new Map(remembered.map((grant) => [grantKey(grant), grant]));
    this.#path = undefined;
    const ofItsFolder = isTemplate ? covering.filter(isImplied) : await this.#settleAt(opened);
    this.#ownGrants = [...ofItsFolder, ...remembered];
    return { path: opened, bytes, stamp: await stampOf(bytes), isTemplate };
  }

  /** The file that was opened last may be a stranger's, so it does not inherit what other levels could reach. */
  forgetOthers(): void {
    if (this.#ownGrants) this.#grants.keepOnly(this.#ownGrants);
    this.#ownGrants = undefined;
  }

  save({ path, text, expectedStamp }: Payload<'level.save'>): Promise<Replies['level.save']> {
    return this.#host.inWriteOrder(async () => {
      demandChosen(path, await this.#grants.demand(path, 'write'));
      const target = toProtocolPath(path);
      const bytes = encodeText(text);
      const stamp = await stampOf(bytes);
      const old = await readBytesIfPresent(target);
      const oldStamp = old && (await stampOf(old));

      if (old && oldStamp !== stamp) {
        if (expectedStamp !== undefined && expectedStamp !== oldStamp) {
          throw new FileError('changed-on-disk', target, 'it has changed on disk since it was opened here.');
        }
        await besides('keep a backup', this.#host.backups.keep(target, old));
      }
      await writeAtomically(target, bytes);
      await this.#settleAt(target);
      await this.#rememberAccess();
      return { stamp };
    });
  }

  /** Checks that an asset or export target may be used, and gives the path to use. */
  async reach(path: string, mode: AccessMode): Promise<string> {
    const covering = await this.#grants.demand(path, mode);
    const needsTheUser = !covering.some(isImplied);
    const fresh = covering.filter((grant) => !this.#outsideGrants.has(grantKey(grant)));
    if (needsTheUser && fresh.length > 0) {
      for (const grant of fresh) this.#outsideGrants.set(grantKey(grant), grant);
      await this.#rememberAccess();
    }
    return toProtocolPath(path);
  }

  /** Gives the grants that a level has by where it lies. */
  async #settleAt(path: string): Promise<Grant[]> {
    this.#path = path;
    const granted = [
      // The file too: it may be a link that leads out of its folder.
      await this.#grants.add(path, { scope: 'file', mode: 'write', origin: 'implied' }),
      await this.#grants.add(dirname(path), { scope: 'folder', mode: 'write', origin: 'implied' }),
    ];
    await besides('note a recent file', this.#host.recentFiles.note(path));
    this.#onRecent(path);
    return granted;
  }

  async #rememberAccess(): Promise<void> {
    if (this.#path === undefined || this.#outsideGrants.size === 0) return;
    const grants = [...this.#outsideGrants.values()];
    await besides('remember what was allowed', this.#host.rememberedAccess.set(this.#path, grants));
  }

  async #isTemplate(path: string): Promise<boolean> {
    const { samplesFolder, backups, dropsFolder } = this.#host;
    const real = await realPathOf(path);
    const folders = await Promise.all(
      [samplesFolder, backups.folder, dropsFolder].map((at) => realPathOf(at)),
    );
    return folders.some((folder) => isInside(folder, real));
  }
}

const isImplied = (grant: Grant): boolean => grant.origin === 'implied';

/** A level opens up its folder, so it has to be a picked file or lie in a folder that is open already. */
function demandChosen(path: string, covering: readonly Grant[]): void {
  const isPicked = covering.some((grant) => grant.scope === 'file' && grant.origin === 'picked');
  const isOpenAlready = covering.some((grant) => grant.mode === 'write' && isImplied(grant));
  if (!isPicked && !isOpenAlready)
    throw new FileError('not-granted', path, 'choose it in the file picker first.');
}

/** Trouble in the user data folder must not keep a level from being opened or saved. */
async function besides(what: string, chore: Promise<void>): Promise<void> {
  await chore.catch((error: unknown) => console.warn(`Could not ${what}. ${messageOf(error)}`));
}
