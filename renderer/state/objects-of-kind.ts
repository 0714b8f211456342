import type { LevelObject } from '#shared/level/level.ts';

let seen: readonly LevelObject[] = [];
const byKind = new Map<string, readonly LevelObject[]>();

/** One pass serves every kind, where a `rememberingFilter` for each would make one apiece. */
function forgetChangedKinds(objects: readonly LevelObject[]): void {
  for (let index = 0; index < Math.max(objects.length, seen.length); index++) {
    if (objects[index] === seen[index]) continue;
    byKind.delete(objects[index]?.kind);
    byKind.delete(seen[index]?.kind);
  }
  seen = objects;
}

/** In the list's order. The same array comes back for as long as no object of that kind changes. */
export function objectsOfKind(objects: readonly LevelObject[], kind: string): readonly LevelObject[] {
  if (objects !== seen) forgetChangedKinds(objects);
  const ofKind = byKind.get(kind) ?? objects.filter((object) => object.kind === kind);
  byKind.set(kind, ofKind);
  return ofKind;
}
