import { propModels } from '../../models/libraries.ts';
import type { Model } from './read-model.ts';

/** The files that the level's destructibles and the prefab editor name. */
export const useModels = propModels.store;

export function loadedModel(path: string): Model | undefined {
  return propModels.loaded(path);
}
