import { dirname } from 'node:path';
import { InputError } from '#shared/base/input-error.ts';
import { expectSafeTarget, type Exported, exportFiles } from '#shared/formats/export-files.ts';
import type { ExportTarget } from '#shared/level/level.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { writeAtomically } from '../host/atomic-write.ts';
import { readBytesIfPresent } from '../host/read-file.ts';
import { isOpenlyInside, realPathOf } from '../host/real-path.ts';

export interface WriteRules {
  /** The files that the level is made from. */
  readonly sources: readonly string[];
  /** Where targets that the level names may lie. Absent for one that the user named. */
  readonly folders?: readonly string[];
}

/** Every file is made and checked before any is written, so that a target that fails leaves them all as they were. */
export async function writeTargets(
  pack: PackData,
  targets: readonly ExportTarget[],
  { sources, folders }: WriteRules,
): Promise<Exported[]> {
  const exports = targets.map((target) => exportFiles(pack, target));
  const files = exports.flatMap((exported) => exported.files);
  refuseRepeats(files.map(({ path }) => path));
  if (folders) {
    for (const { path } of files) await refuseToLeave(folders, path);
    for (const target of targets) expectSafeTarget(target, await readBytesIfPresent(target.file));
  }
  for (const { path } of files) await refuseToReplace(sources, path);
  for (const { path, bytes } of files) await writeAtomically(path, bytes);
  return exports;
}

function refuseRepeats(paths: readonly string[]): void {
  const file = paths.find((path, index) => paths.indexOf(path) < index);
  if (file === undefined) return;
  throw new InputError({ file, reason: 'two targets would write this file. Give one another name.' });
}

/** A glTF's buffer ends in .bin, as a Detour file does, so this is an easy slip to make. */
async function refuseToReplace(sources: readonly string[], output: string): Promise<void> {
  const [target, ...taken] = await Promise.all(
    [output, ...sources].map((path) => realPathOf(path).catch(() => path)),
  );
  if (!taken.includes(target)) return;
  throw new InputError({ file: output, reason: 'the level is made from this file. Choose another output.' });
}

async function refuseToLeave(folders: readonly string[], output: string): Promise<void> {
  const [real, ...open] = await Promise.all([output, ...folders].map((path) => realPathOf(path)));
  if (open.some((folder) => isOpenlyInside(folder, real))) return;
  const reason = `this target is hidden or outside the level's folder. To write it, add --allow "${dirname(real)}".`;
  throw new InputError({ file: output, reason });
}
