import { KINDS } from '../kinds/index.ts';
import { parsePrefab, type Prefab, PREFAB_SUFFIX, prefabFolderOf } from '../level/prefab.ts';
import type { LevelFiles } from './level-files.ts';

export interface LoadedPrefabs {
  readonly prefabs: readonly Prefab[];
  /** The files that could not be read. The others still load. */
  readonly failures: readonly { readonly file: string; readonly error: unknown }[];
}

/** The user's own prefabs, from the `prefabs` folder beside a level. */
export async function loadPrefabs(levelFile: string, files: LevelFiles): Promise<LoadedPrefabs> {
  const paths = await files.listFiles(prefabFolderOf(levelFile), PREFAB_SUFFIX);
  const prefabs: Prefab[] = [];
  const failures: { file: string; error: unknown }[] = [];
  for (const file of paths.toSorted()) {
    try {
      prefabs.push(parsePrefab(await files.readFile(file), file, KINDS));
    } catch (error) {
      failures.push({ file, error });
    }
  }
  return { prefabs, failures };
}
