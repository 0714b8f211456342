import { shallow } from 'zustand/shallow';
import { memoize } from '#shared/base/memoize.ts';
import { destructible } from '#shared/kinds/destructible.ts';
import type { Kind, Resolved } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import { currentLevel, currentResolver, useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { rememberingFilter } from '../state/remembering-filter.ts';

/** `object` must be of that kind. */
export function valuesOf<Values extends Resolved>(_kind: Kind<Values>, object: LevelObject): Values {
  return useDocument.getState().compiler.resolver.resolve(object) as unknown as Values;
}

/** With any drag in progress. The same array for as long as none of them changes. */
export function allOf({ name }: { readonly name: string }): readonly LevelObject[] {
  return objectsOfKind(useDocument.getState().level.objects, name);
}

const modelFilterOf = memoize((resolver: Resolver) =>
  rememberingFilter<LevelObject>((object) => {
    if (object.kind !== destructible.name) return false;
    const { model, brokenModel } = resolver.resolve(object);
    return Boolean(model || brokenModel);
  }),
);

/** The destructibles that name a model file. The same array for as long as none of them changes. */
export function allWithModels(): readonly LevelObject[] {
  return modelFilterOf(currentResolver())(currentLevel().objects);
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
