import { dirname } from 'node:path';
import { InputError } from '#shared/base/input-error.ts';
import { expectSafeTarget, type Exported, exportFiles } from '#shared/formats/export-files.ts';
import type { ExportTarget } from '#shared/level/level.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { writeAtomically } from '../host/atomic-write.ts';
import { readBytesIfPresent } from '../host/read-file.ts';
import { realPathOf, stepsInto } from '../host/real-path.ts';

/** Every file is made before any is written, so that a target that fails leaves them all as they were. */
export async function writeTargets(
  pack: PackData,
  targets: readonly ExportTarget[],
  sources: readonly string[],
): Promise<Exported[]> {
  const exports = targets.map((target) => exportFiles(pack, target));
  const files = exports.flatMap((exported) => exported.files);
  for (const { path } of files) await refuseToReplace(sources, path);
  for (const { path, bytes } of files) await writeAtomically(path, bytes);
  return exports;
}

/** A glTF's buffer ends in .bin, as a Detour file does, so this is an easy slip to make. */
async function refuseToReplace(sources: readonly string[], output: string): Promise<void> {
  const [target, ...taken] = await Promise.all(
    [output, ...sources].map((path) => realPathOf(path).catch(() => path)),
  );
  if (!taken.includes(target)) return;
  throw new InputError({ file: output, reason: 'the level is made from this file. Choose another output.' });
}

/** The level, not the user, names these files. They keep to its folder and to those in `allowed`. */
export async function expectAllowedTargets(
  levelFile: string,
  targets: readonly ExportTarget[],
  allowed: readonly string[],
): Promise<void> {
  if (targets.length === 0) {
    const reason = 'it has no export targets. Give -o FILE, or add targets on the Export page.';
    throw new InputError({ file: levelFile, reason });
  }
  const folders = await Promise.all([dirname(levelFile), ...allowed].map((folder) => realPathOf(folder)));
  for (const target of targets) {
    const real = await realPathOf(target.file);
    // A hidden folder holds hooks and settings that other programs act on.
    const isOpen = (folder: string): boolean =>
      stepsInto(folder, real)?.every((name) => !name.startsWith('.')) ?? false;
    if (!folders.some(isOpen)) {
      const reason = `this target is hidden or outside the level's folder. To write it, add --allow "${dirname(real)}".`;
      throw new InputError({ file: target.file, reason });
    }
    expectSafeTarget(target, await readBytesIfPresent(real));
  }
}
