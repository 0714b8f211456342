// The open level's objects of one kind, for what shows them.
import { shallow } from 'zustand/shallow';
import type { Kind, Resolved } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { currentLevel, currentResolver, useDocument } from './document.ts';
import { objectsOfKind } from './objects-of-kind.ts';

/** `object` must be of that kind. */
export function valuesOf<Values extends Resolved>(_kind: Kind<Values>, object: LevelObject): Values {
  return currentResolver().resolve(object) as unknown as Values;
}

/** With any drag in progress. The same array for as long as none of them changes. */
export function allOf({ name }: { readonly name: string }): readonly LevelObject[] {
  return objectsOfKind(currentLevel().objects, name);
}

/** Calls `listener` when the prefabs or one of the lists change, and not for other edits. */
export function watchObjects(lists: () => (readonly LevelObject[])[], listener: () => void): void {
  let seen: unknown[] = [];
  useDocument.subscribe(({ id, compiler }) => {
    const now = [id, compiler, ...lists()];
    if (shallow(now, seen)) return;
    seen = now;
    listener();
  });
}
