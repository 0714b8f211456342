import { dirname, resolve } from 'node:path';
import { InputError } from '#shared/base/input-error.ts';
import { relativePath } from '#shared/base/paths.ts';
import { counted, formatCount } from '#shared/base/text.ts';
import { checkObjects } from '#shared/checks/objects.ts';
import type { Problem } from '#shared/checks/problem.ts';
import { compileStage } from '#shared/compile/compile-stage.ts';
import { type Exported, exporterOfTarget } from '#shared/formats/export-files.ts';
import type { ExportTarget } from '#shared/level/level.ts';
import { bakeLevel, problemsOf } from '../bake-level.ts';
import { EXIT } from '../exit-codes.ts';
import type { LevelFlags } from '../flags.ts';
import { describeMesh, summarizeAgents, summarizeMesh } from '../mesh-summary.ts';
import { readInput } from '../open-input.ts';
import { describeFacts, describeProblem, print } from '../output.ts';
import { watchLevel } from '../watch-level.ts';
import { writeTargets } from '../write-targets.ts';

export interface BakeFlags extends LevelFlags {
  /** Omitted: the level's own targets are written. */
  readonly output?: string;
  readonly format?: string;
  readonly axes?: string;
  /** Folders outside the level's that its targets may be in. */
  readonly allow?: readonly string[];
  readonly watch?: boolean;
}

export async function bake(file: string, flags: BakeFlags): Promise<void> {
  const asked = askedTarget(flags);
  if (flags.watch) await watchLevel(file, flags, (onRead) => bakeOnce(file, flags, asked, onRead));
  else if (!(await bakeOnce(file, flags, asked))) process.exitCode = EXIT.levelFault;
}

/** Checked before the bake, which may be long. */
function askedTarget({ output, format, axes }: BakeFlags): ExportTarget | undefined {
  if (output === undefined) {
    if (format === undefined && axes === undefined) return undefined;
    throw new InputError({
      file: 'navwright bake',
      reason: '--format and --axes describe the file of -o, so give that too.',
    });
  }
  const target = { file: output, format, axes };
  exporterOfTarget(target);
  return target;
}

/** Whether anything is walkable. */
async function bakeOnce(
  file: string,
  flags: BakeFlags,
  asked: ExportTarget | undefined,
  onRead?: (path: string) => Promise<void>,
): Promise<boolean> {
  const input = await readInput(file);
  if (input.isPack)
    throw new InputError({ file, reason: 'a pack is baked already. Give its level instead.' });

  const { loaded, meshes, ms, tileCount } = await bakeLevel({ ...input, onRead }, flags, 'all');
  const targets = asked ? [asked] : loaded.level.settings.exports;
  if (targets.length === 0) {
    const reason = 'it has no export targets. Give -o FILE, or add targets on the Export page.';
    throw new InputError({ file, reason });
  }
  const folders = asked ? undefined : [dirname(file), ...(flags.allow ?? [])];
  const isWalkable = meshes[0].polygonCount > 0;
  const fromLevel = (path: string): string => relativePath(dirname(resolve(file)), resolve(path));
  const exports = isWalkable
    ? await writeTargets(compileStage({ ...loaded, meshes, fromLevel }), targets, {
        sources: loaded.sources,
        folders,
      })
    : [];
  const problems = [
    ...(await problemsOf(loaded, meshes[0].polygonCount)),
    ...checkObjects(loaded.level, loaded.compiler.resolver),
    ...exports.flatMap((exported) => problemsOfExport(exported, targets.length > 1)),
  ];

  const files = exports.flatMap((exported) => exported.files.map(({ path }) => path));
  print(flags, { ...summarizeMesh(meshes[0]), ms, problems, agents: summarizeAgents(meshes), files }, () => [
    `Baked ${tileCount > 0 ? `${counted(tileCount, 'tile')} ` : ''}in ${formatCount(ms)} ms`,
    ...describeFacts(meshes.map(describeMesh)),
    ...problems.map(describeProblem),
    ...(isWalkable
      ? exports.map(describeExport)
      : targets.map((target) => `${target.file} was not written.`)),
  ]);
  return isWalkable;
}

function problemsOfExport({ files, warnings }: Exported, isOneOfMany: boolean): Problem[] {
  return warnings.map((warning) => ({
    code: 'lossy-export',
    severity: 'warning',
    message: isOneOfMany ? `${files[0].path}: ${warning}` : warning,
    fixes: [],
  }));
}

function describeExport({ exporter, files }: Exported): string {
  return `Wrote ${files.map(({ path }) => path).join(' and ')} (${exporter.label})`;
}
