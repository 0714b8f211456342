import type { Level, LevelObject } from './level.ts';

type ObjectList = readonly LevelObject[];

const indexes = new WeakMap<ObjectList, ReadonlyMap<string, number>>();

/** Where each id stands in a list of objects. Built once for each list. */
export function indexOfObjects(objects: ObjectList): ReadonlyMap<string, number> {
  const known = indexes.get(objects);
  if (known) return known;
  const index = new Map<string, number>();
  objects.forEach((object, place) => index.set(object.id, place));
  indexes.set(objects, index);
  return index;
}

/** For a list with the same ids in the same order, which is what most edits make. */
export function inheritIndex(objects: ObjectList, from: ObjectList): void {
  indexes.set(objects, indexOfObjects(from));
}

export function findObject(level: Level, id: string | undefined): LevelObject | undefined {
  const place = id === undefined ? undefined : indexOfObjects(level.objects).get(id);
  return place === undefined ? undefined : level.objects[place];
}

/** The objects among `ids` that exist, in the order of `ids`. */
export function findObjects(level: Level, ids: Iterable<string>): LevelObject[] {
  return Array.from(ids, (id) => findObject(level, id)).filter((object) => object !== undefined);
}

/** Hands out ids such as `waypoint-7`, each higher than any with that stem among `existing`. */
export function idMaker(existing: readonly { readonly id: string }[]): (stem: string) => string {
  const highest = highestSerials(existing);
  return (stem) => {
    const serial = (highest.get(stem) ?? 0n) + 1n;
    highest.set(stem, serial);
    return `${stem}-${serial}`;
  };
}

/** By stem. They are big integers because a script's ids may end in a timestamp or a hash. */
function highestSerials(existing: readonly { readonly id: string }[]): Map<string, bigint> {
  const highest = new Map<string, bigint>();
  for (const { id } of existing) {
    const dash = id.lastIndexOf('-');
    const digits = id.slice(dash + 1);
    if (dash < 0 || !/^\d+$/.test(digits)) continue;
    const stem = id.slice(0, dash);
    const serial = BigInt(digits);
    if (serial > (highest.get(stem) ?? 0n)) highest.set(stem, serial);
  }
  return highest;
}
