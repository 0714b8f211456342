import { useDocument } from '../state/document.ts';
import type { Kind, Resolved } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';

/** `object` must be of that kind. */
export function valuesOf<Values extends Resolved>(_kind: Kind<Values>, object: LevelObject): Values {
  return useDocument.getState().compiler.resolver.resolve(object) as unknown as Values;
}

/** With any drag in progress. The same array for as long as none of them changes. */
export function allOf({ name }: { readonly name: string }): readonly LevelObject[] {
  return objectsOfKind(useDocument.getState().level.objects, name);
}
