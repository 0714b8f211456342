// Which objects have a model, and the character that it makes.
import { memoize } from '#shared/base/memoize.ts';
import type { Rig } from '#shared/formats/gltf/rig.ts';
import { fieldsOf, type Kind } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import type { RigSettings } from '#shared/level/rig-settings.ts';
import { rigModels } from '../models/libraries.ts';
import { currentLevel, currentResolver } from '../state/document.ts';
import { rememberingFilter } from '../state/remembering-filter.ts';
import { Character } from './rig/character.ts';

/** The values of an object or a prefab that say how it looks. */
export interface Costume {
  readonly model?: string;
  readonly rig?: RigSettings;
}

const NO_SETTINGS: RigSettings = {};

export const canBeRigged = memoize((kind: Kind): boolean =>
  Object.values(fieldsOf(kind)).some(({ type }) => type === 'rig'),
);

export function costumeOf(object: LevelObject, resolver = currentResolver()): Costume {
  return canBeRigged(resolver.kindOf(object)) ? (resolver.resolve(object) as Costume) : {};
}

const wearerFilterOf = memoize((resolver: Resolver) =>
  rememberingFilter<LevelObject>((object) => Boolean(costumeOf(object, resolver).model)),
);

/** The same array for as long as none of them changes. */
export function allWearers(): readonly LevelObject[] {
  return wearerFilterOf(currentResolver())(currentLevel().objects);
}

const charactersOf = memoize((rig: Rig) => {
  const byContent = new Map<string, Character>();
  return memoize((settings: RigSettings): Character => {
    // Objects with equal settings of their own are still drawn in one call.
    const content = JSON.stringify(settings);
    const character = byContent.get(content) ?? new Character(rig, settings);
    byContent.set(content, character);
    return character;
  });
});

/** Undefined while its file is being read, or if it cannot be. */
export function characterIn({ model, rig = NO_SETTINGS }: Costume): Character | undefined {
  const loaded = rigModels.loaded(model);
  return loaded && charactersOf(loaded)(rig);
}
