import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { createQueue } from '#shared/base/queue.ts';
import type { RecoveryEntry } from '#shared/protocol/replies.ts';
import { commonRequests } from '#shared/protocol/requests.ts';
import { writeAtomically } from './atomic-write.ts';
import { type Claim, isClaimed, takeClaim } from './claim.ts';
import { FileError } from './file-error.ts';
import { grantSchema } from './grants.ts';
import { listFolder, readRecord } from './read-file.ts';

const recordSchema = z.object({
  ...commonRequests['recovery.write'].shape,
  savedAt: z.number(),
  /** Written by the host, so that an entry can give back no more access than there was. */
  grants: z.array(grantSchema),
});
export type RecoveryRecord = z.infer<typeof recordSchema>;

export function describeRecord({ id, name, levelPath, stamp, savedAt }: RecoveryRecord): RecoveryEntry {
  return { id, name, levelPath, stamp, savedAt };
}

/** Unsaved work on disk. A page claims the entries that it uses; those that nobody claims have crashed. */
export class Recovery {
  readonly #folder: string;
  readonly #claims = new Map<string, { page: object; claim: Claim }>();
  /** A discard must not overtake the write before it, nor a listing the release of a dead page. */
  readonly #inTurn = createQueue();

  constructor(folder: string) {
    this.#folder = folder;
  }

  write(page: object, record: RecoveryRecord): Promise<void> {
    return this.#inTurn(async () => {
      await this.#claim(page, record.id);
      await writeAtomically(this.#recordFile(record.id), JSON.stringify(record));
    });
  }

  /** Newest first. */
  listCrashed(): Promise<RecoveryEntry[]> {
    return this.#inTurn(async () => {
      const entries: RecoveryEntry[] = [];
      for (const file of await listFolder(this.#folder, '.json')) {
        const id = basename(file, '.json');
        if (await isClaimed(this.#claimFile(id))) continue;
        const record = await readRecord(file, recordSchema);
        if (record?.id === id) entries.push(describeRecord(record));
      }
      return entries.sort((a, b) => b.savedAt - a.savedAt);
    });
  }

  read(page: object, id: string): Promise<RecoveryRecord> {
    return this.#inTurn(async () => {
      const file = this.#recordFile(id);
      const record = await readRecord(file, recordSchema);
      if (!record) throw new FileError('not-found', file, 'this recovery copy is gone or damaged.');
      // Work must still come back on a disk too full to hold the claim.
      if (!(await this.#belongsToAnother(page, id))) await this.#claim(page, id).catch(() => undefined);
      return record;
    });
  }

  /** Leaves alone an entry that another window has restored in the meantime. */
  discard(page: object, id: string): Promise<void> {
    return this.#inTurn(async () => {
      if (await this.#belongsToAnother(page, id)) return;
      await rm(this.#recordFile(id), { force: true });
      await this.#release(id);
      await rm(this.#claimFile(id), { force: true });
    });
  }

  /** The page has gone: what it left is on offer from now on. */
  abandon(page: object): Promise<void> {
    return this.#inTurn(async () => {
      for (const [id, held] of this.#claims) {
        if (held.page === page) await this.#release(id);
      }
    });
  }

  async #belongsToAnother(page: object, id: string): Promise<boolean> {
    return this.#claims.get(id)?.page !== page && (await isClaimed(this.#claimFile(id)));
  }

  async #claim(page: object, id: string): Promise<void> {
    const claim = this.#claims.get(id)?.claim ?? (await takeClaim(this.#claimFile(id)));
    this.#claims.set(id, { page, claim });
  }

  async #release(id: string): Promise<void> {
    const held = this.#claims.get(id);
    this.#claims.delete(id);
    await held?.claim.release();
  }

  #recordFile(id: string): string {
    return join(this.#folder, `${id}.json`);
  }

  #claimFile(id: string): string {
    return join(this.#folder, `${id}.claim`);
  }
}
