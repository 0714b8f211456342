import { copier, type CopyOptions } from '#shared/level/copies.ts';
import type { LevelObject } from '#shared/level/level.ts';
import type { Transaction } from '#shared/level/transaction.ts';

/** Gives the ids of the copies. */
export function insertCopies(
  transaction: Transaction,
  originals: readonly LevelObject[],
  options: CopyOptions,
): string[] {
  const copies = originals.map(copier(transaction.level, originals, transaction.kinds, options));
  transaction.insert(copies);
  return copies.map(({ id }) => id);
}
