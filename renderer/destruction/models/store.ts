import { create } from 'zustand';
import type { Model } from './read-model.ts';

/** With neither, it is being read. */
export interface ModelFile {
  readonly model?: Model;
  readonly error?: string;
}

/** The files that the level's destructibles and the prefab editor name, by full path. */
export const useModels = create<{ files: ReadonlyMap<string, ModelFile> }>(() => ({ files: new Map() }));

export function loadedModel(path: string): Model | undefined {
  return useModels.getState().files.get(path)?.model;
}

/** The files whose changes are followed. */
export function modelPaths(): string[] {
  return [...useModels.getState().files].flatMap(([path, { model }]) => [
    path,
    ...(model?.dependencies ?? []),
  ]);
}
