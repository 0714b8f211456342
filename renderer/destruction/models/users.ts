import { memoize } from '#shared/base/memoize.ts';
import { destructible } from '#shared/kinds/destructible.ts';
import type { LevelObject } from '#shared/level/level.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import { currentLevel, currentResolver } from '../../state/document.ts';
import { rememberingFilter } from '../../state/remembering-filter.ts';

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
