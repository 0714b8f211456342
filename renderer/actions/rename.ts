// Some fields name an object by a word, which may be its name: an NPC's faction. They follow a new name.
import { fieldsOf } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import type { Transaction } from '#shared/level/transaction.ts';

export function rename(transaction: Transaction, resolver: Resolver, id: string, name?: string): void {
  const renamed = findObject(transaction.level, id);
  if (!renamed || renamed.name === name) return;
  const naming = [...resolver.kinds.values()].flatMap((kind) =>
    Object.entries(fieldsOf(kind))
      .filter(([, field]) => 'names' in field && field.names === renamed.kind)
      .map(([key]) => ({ kind: kind.name, key })),
  );
  const { objects } = transaction.level;
  transaction.update([id], { name });
  if (naming.length === 0) return;

  const peers = objects.filter(({ kind }) => kind === renamed.kind);
  const meaningOf = (word: unknown): LevelObject | undefined =>
    peers.find((peer) => peer.id === word) ?? peers.find((peer) => peer.name === word);
  const isMeant = (word: unknown): boolean => Boolean(word) && meaningOf(word) === renamed;
  // A name that another has too would lead to that one.
  const newWord = name && !meaningOf(name) ? name : id;
  for (const { kind, key } of naming) {
    const ids = objects.filter((object) => object.kind === kind).map((object) => object.id);
    transaction.update(ids, (object) => {
      const value = resolver.declared(object, key);
      if (Array.isArray(value))
        return value.some(isMeant)
          ? { [key]: value.map((word: unknown) => (isMeant(word) ? id : word)) }
          : {};
      const isIdFromPrefab = object[key] === undefined && value === id;
      return isMeant(value) && !isIdFromPrefab ? { [key]: newWord } : {};
    });
  }
}
