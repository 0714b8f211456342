// Some fields name an object by a word, which may be its name: an NPC's faction. They follow a new name.
import { fieldsOf, type Kinds } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import type { Transaction } from '#shared/level/transaction.ts';

/** The fields, of any kind, that name objects of this one. */
function fieldsNaming(kindName: string, kinds: Kinds): { kind: string; key: string }[] {
  return [...kinds.values()].flatMap((kind) =>
    Object.entries(fieldsOf(kind))
      .filter(([, field]) => 'names' in field && field.names === kindName)
      .map(([key]) => ({ kind: kind.name, key })),
  );
}

/** One change for all those that nothing names, since a change for each of thousands would take seconds. */
export function renameAll(
  transaction: Transaction,
  resolver: Resolver,
  objects: readonly LevelObject[],
  nameOf: (object: LevelObject) => string | undefined,
): void {
  const kinds = new Set(objects.map(({ kind }) => kind));
  const named = [...kinds].filter((kind) => fieldsNaming(kind, resolver.kinds).length > 0);
  const plain: string[] = [];
  for (const object of objects) {
    if (named.includes(object.kind)) rename(transaction, resolver, object.id, nameOf(object));
    else plain.push(object.id);
  }
  transaction.update(plain, (object) => ({ name: nameOf(object) }));
}

export function rename(transaction: Transaction, resolver: Resolver, id: string, name?: string): void {
  const renamed = findObject(transaction.level, id);
  if (!renamed || renamed.name === name) return;
  const naming = fieldsNaming(renamed.kind, resolver.kinds);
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
