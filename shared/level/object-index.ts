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
  const highest = new Map<string, number>();
  return (stem) => {
    const serial = (highest.get(stem) ?? highestSerial(existing, `${stem}-`)) + 1;
    highest.set(stem, serial);
    return `${stem}-${serial}`;
  };
}

function highestSerial(existing: readonly { readonly id: string }[], prefix: string): number {
  let highest = 0;
  for (const { id } of existing) {
    const serial = id.startsWith(prefix) ? Number(id.slice(prefix.length)) : 0;
    // Past this size, adding one may no longer give a new number.
    if (Number.isInteger(serial) && serial > highest && serial < 1e15) highest = serial;
  }
  return highest;
}
