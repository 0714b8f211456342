import { InputError } from '#shared/base/input-error.ts';
import { extensionOf } from '#shared/base/paths.ts';
import { counted, formatCount } from '#shared/base/text.ts';
import { checkObjects } from '#shared/checks/objects.ts';
import type { Problem } from '#shared/checks/problem.ts';
import { compileStage } from '#shared/compile/compile-stage.ts';
import { ExportError, type Exporter } from '#shared/formats/exporter.ts';
import { exporterFor, EXPORTERS } from '#shared/formats/exporters.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { writeAtomically } from '../../host/atomic-write.ts';
import { realPathOf } from '../../host/real-path.ts';
import { bakeLevel, problemsOf } from '../bake-level.ts';
import { EXIT } from '../exit-codes.ts';
import type { LevelFlags } from '../flags.ts';
import { describeMesh, summarizeAgents, summarizeMesh } from '../mesh-summary.ts';
import { readInput } from '../open-input.ts';
import { describeFacts, describeProblem, print } from '../output.ts';

export interface BakeFlags extends LevelFlags {
  readonly output: string;
  readonly format?: string;
}

export async function bake(file: string, flags: BakeFlags): Promise<void> {
  const { output } = flags;
  const exporter = chooseExporter(flags);
  const input = await readInput(file);
  if (input.isPack)
    throw new InputError({ file, reason: 'a pack is baked already. Give its level instead.' });

  const { loaded, meshes, ms, tileCount } = await bakeLevel(input, flags, 'all');
  const problems = [
    ...(await problemsOf(loaded, meshes[0].polygonCount)),
    ...checkObjects(loaded.level, loaded.compiler.resolver),
  ];
  const isWalkable = meshes[0].polygonCount > 0;
  if (isWalkable) {
    await refuseToReplace(loaded.sources, output);
    const pack = compileStage({ ...loaded, meshes });
    await writeAtomically(output, exportPack(exporter, pack, output));
    problems.push(...exportWarnings(exporter, pack));
  } else {
    process.exitCode = EXIT.levelFault;
  }

  print(flags, { ...summarizeMesh(meshes[0]), ms, problems, agents: summarizeAgents(meshes) }, () => [
    `Baked ${tileCount > 0 ? `${counted(tileCount, 'tile')} ` : ''}in ${formatCount(ms)} ms`,
    ...describeFacts(meshes.map(describeMesh)),
    ...problems.map(describeProblem),
    isWalkable ? `Wrote ${output} (${exporter.label})` : `${output} was not written.`,
  ]);
}

function chooseExporter({ format, output }: BakeFlags): Exporter {
  const exporter = exporterFor(extensionOf(output), format);
  if (exporter) return exporter;
  const known = [...new Set(EXPORTERS.map(({ extension }) => extension))].join(', ');
  throw new InputError({
    file: output,
    reason: `its extension names no format. End it in ${known}, or give --format.`,
  });
}

function exportPack(exporter: Exporter, pack: PackData, output: string): Uint8Array {
  try {
    return exporter.write(pack, {});
  } catch (error) {
    throw error instanceof ExportError ? new InputError({ file: output, reason: error.message }) : error;
  }
}

function exportWarnings(exporter: Exporter, pack: PackData): Problem[] {
  const messages = exporter.warnings?.(pack, {}) ?? [];
  return messages.map((message) => ({ code: 'lossy-export', severity: 'warning', message, fixes: [] }));
}

/** A glTF's buffer ends in .bin, as a Detour file does, so this is an easy slip to make. */
async function refuseToReplace(sources: readonly string[], output: string): Promise<void> {
  const [target, ...taken] = await Promise.all(
    [output, ...sources].map((path) => realPathOf(path).catch(() => path)),
  );
  if (taken.includes(target))
    throw new InputError({
      file: output,
      reason: 'the level is made from this file. Choose another output.',
    });
}
