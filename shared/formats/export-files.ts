// One export, from its description to the bytes of its files. The editor and the command line both come here.
import { InputError } from '../base/input-error.ts';
import { extensionOf, folderOf, resolvePath, stemOf } from '../base/paths.ts';
import type { ExportTarget } from '../level/level.ts';
import type { PackData } from '../pack/pack-data.ts';
import { ExportError, type Exporter } from './exporter.ts';
import { exporterFor, EXPORTERS } from './exporters.ts';
import { OWN_AXES } from './writing/axes.ts';

interface ExportedFile {
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface Exported {
  readonly exporter: Exporter;
  /** The target's own file comes first. */
  readonly files: readonly ExportedFile[];
  /** What the format could not hold. */
  readonly warnings: readonly string[];
}

/** As much of a file as it takes to tell what wrote it. */
const OPENING_BYTES = 400;

/** Throws an `InputError` for a format, or for axes, that there are not. */
export function exporterOfTarget({ file, format, axes = OWN_AXES.id }: ExportTarget): Exporter {
  const exporter = exporterFor(extensionOf(file), format);
  if (!exporter) throw new InputError({ file, reason: describeFormats(format) });
  const known = (exporter.axes ?? [OWN_AXES]).map(({ id }) => id);
  if (known.includes(axes)) return exporter;
  const advice = exporter.axes ? `Choose from ${known.join(', ')}.` : 'The format fixes its axes.';
  throw new InputError({
    file,
    reason: `${exporter.label} cannot be written in the axes "${axes}". ${advice}`,
  });
}

function describeFormats(format: string | undefined): string {
  const extensions = [...new Set(EXPORTERS.map(({ extension }) => extension))];
  return format === undefined
    ? `its extension names no format. End it in ${extensions.join(', ')}, or give the format.`
    : `there is no format "${format}". Choose from ${EXPORTERS.map(({ id }) => id).join(', ')}.`;
}

/** Throws an `InputError` that names the target's file. */
export function exportFiles(pack: PackData, target: ExportTarget): Exported {
  const exporter = exporterOfTarget(target);
  const { file, agent, axes } = target;
  const agents = pack.meshes.map((mesh) => mesh.agent.id);
  if (exporter.isPerAgent && agent !== undefined && !agents.includes(agent)) {
    throw new InputError({ file, reason: `there is no agent "${agent}". The agents: ${agents.join(', ')}.` });
  }
  try {
    const options = { agent, axes };
    const own = { path: file, bytes: exporter.write(pack, options) };
    const companions = (exporter.companions?.(pack, options) ?? []).map(({ suffix, bytes }) => ({
      path: resolvePath(folderOf(file), stemOf(file) + suffix),
      bytes,
    }));
    return { exporter, files: [own, ...companions], warnings: exporter.warnings?.(pack, options) ?? [] };
  } catch (error) {
    throw error instanceof ExportError ? new InputError({ file, reason: error.message }) : error;
  }
}

/**
 * A level's targets are written without a question, and the level may be a stranger's. So a target must have its
 * format's extension, and replaces only an earlier export. `existing` is absent where there is no file yet.
 */
export function expectSafeTarget(target: ExportTarget, existing: Uint8Array | undefined): void {
  const { file } = target;
  const { extension, label, opening } = exporterOfTarget(target);
  if (extensionOf(file) !== extension) {
    throw new InputError({ file, reason: `a target in the format ${label} has to end in ${extension}.` });
  }
  if (!existing?.length || opening.test(String.fromCharCode(...existing.subarray(0, OPENING_BYTES)))) return;
  const reason = `it is not an earlier export in the format ${label}, so it was left as it is. Delete it, or choose another file.`;
  throw new InputError({ file, reason });
}
