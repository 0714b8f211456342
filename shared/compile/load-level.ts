import type { BakeInput } from '../bake/bake-input.ts';
import { messageOf } from '../base/input-error.ts';
import { importGeometry } from '../formats/import-geometry.ts';
import { type PlacedGeometry, placeGeometry } from '../formats/place-geometry.ts';
import { type Level, levelOfGeometry } from '../level/level.ts';
import { prefabIdOfFile } from '../level/prefab.ts';
import { LevelCompiler } from './level-compiler.ts';
import type { LevelFiles } from './level-files.ts';
import { loadPrefabs } from './load-prefabs.ts';
import { isLevelFile, readLevel } from './read-level.ts';

export interface LoadedLevel {
  readonly level: Level;
  readonly geometry: readonly PlacedGeometry[];
  readonly compiler: LevelCompiler;
  readonly bakeInput: BakeInput;
  /** What is wrong with the prefab files that the level does not use. */
  readonly warnings: readonly string[];
}

/**
 * Loads a level, or a geometry file as a level, with everything that it names. `adjust` changes the
 * level before its geometry is placed.
 */
export async function loadLevel(
  file: string,
  files: LevelFiles,
  adjust: (level: Level) => Level = (level) => level,
): Promise<LoadedLevel> {
  const bytes = await files.readFile(file);
  const isLevel = isLevelFile(file, bytes);
  const level = adjust(isLevel ? readLevel(bytes, file) : levelOfGeometry({ file }));

  const { prefabs, failures } = isLevel ? await loadPrefabs(file, files) : { prefabs: [], failures: [] };
  const compiler = new LevelCompiler(prefabs, level.settings.seed);
  const used = new Set(level.objects.map((object) => compiler.resolver.prefabIdOf(object)));
  const needed = failures.find((failure) => used.has(prefabIdOfFile(failure.file)));
  if (needed) throw needed.error;
  const warnings = failures.map(({ error }) => `${messageOf(error)} The level does not use this prefab.`);

  const geometry: PlacedGeometry[] = [];
  for (const source of level.settings.geometry) {
    const content = isLevel ? await files.readFile(source.file) : bytes;
    const context = { file: source.file, readFile: files.readFile, withAppearance: false };
    geometry.push(placeGeometry(await importGeometry(content, context), source));
  }

  const solids = geometry.map((placed) => placed.solid);
  return { level, geometry, compiler, bakeInput: compiler.bakeInput(level, solids), warnings };
}
