import { sameItems } from '#shared/base/same-items.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { changedPlaces } from './changed-places.ts';

type Objects = readonly LevelObject[];

const NONE: Objects = [];

let seen = NONE;
const byKind = new Map<string, Objects>();

/** The usual edit, which needs no pass over the level. */
function replaceOne(before: LevelObject, after: LevelObject): void {
  const ofKind = byKind.get(before.kind) ?? NONE;
  byKind.set(after.kind, ofKind.with(ofKind.indexOf(before), after));
}

/** One pass serves every kind, where a `rememberingFilter` for each would make one apiece. */
function sortAgain(objects: Objects): void {
  const sorted = new Map(Array.from(byKind.keys(), (kind): [string, LevelObject[]] => [kind, []]));
  for (const object of objects) {
    const ofKind = sorted.get(object.kind);
    if (ofKind) ofKind.push(object);
    else sorted.set(object.kind, [object]);
  }
  for (const [kind, ofKind] of sorted) {
    if (!sameItems(ofKind, byKind.get(kind) ?? NONE)) byKind.set(kind, ofKind);
  }
}

/** In the list's order. The same array comes back for as long as no object of that kind changes. */
export function objectsOfKind(objects: Objects, kind: string): Objects {
  if (objects !== seen) {
    const places = changedPlaces(seen, objects);
    const [before, after] = [seen.at(places[0]), objects.at(places[0])];
    if (places.length === 1 && before && after?.kind === before.kind) replaceOne(before, after);
    else sortAgain(objects);
    seen = objects;
  }
  return byKind.get(kind) ?? NONE;
}
