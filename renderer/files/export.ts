import { create } from 'zustand';
import { messageOf } from '#shared/base/input-error.ts';
import { fileNameOf, folderOf, relativePath, resolvePath } from '#shared/base/paths.ts';
import { counted } from '#shared/base/text.ts';
import { expectSafeTarget } from '#shared/formats/export-files.ts';
import type { Exporter } from '#shared/formats/exporter.ts';
import { packExporter } from '#shared/formats/navpack.ts';
import type { ExportTarget } from '#shared/level/level.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { bakeSettled } from '../derived/auto-bake.ts';
import { currentStage } from '../derived/current-stage.ts';
import { currentLevel, edit, useDocument } from '../state/document.ts';
import { useGeometry } from '../state/geometry.ts';
import { askHost, failedWith } from '../state/host.ts';
import { shownNav } from '../state/nav.ts';
import { Cancelled, notify } from '../state/notices.ts';
import { useSession } from '../state/session.ts';
import { formatBytes } from '../ui/number-text.ts';
import { exportInWorker } from '../workers/file-client.ts';
import type { ExportedBytes } from '../workers/file.worker.ts';
import { readGrantedFile, withPermission } from './assets.ts';
import { filterOf, levelFolder, pickFile } from './pick.tsx';

export interface ExportOutcome {
  readonly documentId: string;
  /** Absent if it failed. */
  readonly written?: { readonly size: number; readonly at: number };
  /** What the format could not hold, or why it failed. */
  readonly warnings: readonly string[];
}

/** How the last export to each path went, the latest last. */
export const useExports = create<{ outcomes: ReadonlyMap<string, ExportOutcome> }>(() => ({
  outcomes: new Map(),
}));

function noteOutcome(path: string, outcome: Omit<ExportOutcome, 'documentId'>): void {
  const documentId = useDocument.getState().id;
  const others = [...useExports.getState().outcomes].filter(
    ([other, { documentId: owner }]) => other !== path && owner === documentId,
  );
  useExports.setState({ outcomes: new Map([...others, [path, { ...outcome, documentId }]]) });
}

/** The level as a pack, once the bake has caught up. A mesh that is stale, partial or empty is refused. */
async function currentPack(): Promise<PackData> {
  const { id, pending } = useDocument.getState();
  pending?.commit();
  const { status, bake, error } = await bakeSettled();
  if (status === 'cancelled' || useDocument.getState().id !== id) throw new Cancelled();
  const unread = useGeometry.getState().files.find((file) => file.status === 'failed');
  if (unread) throw new Error(`Nothing was exported, because geometry is missing. ${unread.error}`);
  if (!bake) throw new Error(`Nothing was exported, because the bake failed. ${error}`);
  if (bake.meshes.every((mesh) => mesh.polygonCount === 0)) {
    throw new Error('Nothing was exported, because nothing in this level is walkable.');
  }
  const folder = levelFolder();
  const fromLevel = (path: string): string => (folder ? relativePath(folder, path) : fileNameOf(path));
  return currentStage(bake, fromLevel);
}

/** Gives the size of all its files. */
async function write({ files, warnings }: ExportedBytes): Promise<number> {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  for (const { path, bytes } of files)
    await withPermission(path, 'write', () => askHost('file.write', { path, bytes }));
  noteOutcome(files[0].path, { written: { size, at: Date.now() }, warnings });
  return size;
}

/** To a file that the user has just picked. */
async function exportPicked(target: ExportTarget): Promise<void> {
  const exported = await exportInWorker(await currentPack(), target);
  const size = await write(exported);
  if (exported.warnings.length > 0) useSession.setState({ page: 'export' });
  const whose = target.agent === undefined ? '' : ` for ${target.agent}`;
  notify(`Exported ${fileNameOf(target.file)}${whose}: ${formatBytes(size)}`);
}

async function pickTarget(exporter: Exporter, axes: string | undefined): Promise<ExportTarget | undefined> {
  const { name, level, id } = useDocument.getState();
  const agent =
    exporter.isPerAgent && level.settings.agents.length > 1 ? shownNav()?.mesh.agent.id : undefined;
  const last = [...useExports.getState().outcomes].findLast(([, outcome]) => outcome.documentId === id)?.[0];
  const stem = [name, agent, exporter.nameEnding].filter(Boolean).join('-');
  const file = await pickFile('write', {
    title: `Export ${exporter.label}`,
    defaultPath: resolvePath(last ? folderOf(last) : (levelFolder() ?? ''), stem + exporter.extension),
    filters: [filterOf(exporter.label, [exporter.extension])],
  });
  return file === undefined ? undefined : { file, format: exporter.id, agent, axes };
}

export async function exportOnce(exporter: Exporter, axes?: string): Promise<void> {
  const target = await pickTarget(exporter, axes);
  if (target) await exportPicked(target);
}

/** Asks for a file, keeps it in the level as a target, and writes it. */
export async function addTarget(exporter: Exporter, axes?: string): Promise<void> {
  const target = await pickTarget(exporter, axes);
  if (!target) return;
  expectSafeTarget(target, undefined);
  edit(`Export to ${fileNameOf(target.file)}`, (transaction) => {
    const others = transaction.level.settings.exports.filter(({ file }) => file !== target.file);
    transaction.updateSettings({ exports: [...others, target] });
  });
  await exportPicked(target);
}

async function existingFile(path: string): Promise<Uint8Array | undefined> {
  try {
    return await withPermission(path, 'write', () => readGrantedFile(path));
  } catch (error) {
    if (failedWith(error, 'not-found')) return undefined;
    throw error;
  }
}

/** One that fails does not keep the others from being written. */
export async function exportTargets(targets: readonly ExportTarget[]): Promise<void> {
  const pack = await currentPack();
  const failures: string[] = [];
  let [size, warnings] = [0, 0];
  for (const target of targets) {
    try {
      expectSafeTarget(target, await existingFile(target.file));
      const exported = await exportInWorker(pack, target);
      size += await write(exported);
      warnings += exported.warnings.length;
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      failures.push(messageOf(error));
      noteOutcome(target.file, { warnings: [messageOf(error)] });
    }
  }
  if (failures.length > 0) {
    throw new Error(
      `${failures.length} of ${counted(targets.length, 'target')} could not be exported. ${failures[0]}`,
    );
  }
  const what = targets.length === 1 ? fileNameOf(targets[0].file) : counted(targets.length, 'target');
  const caveat = warnings > 0 ? `. The Export page has ${counted(warnings, 'warning')}.` : '';
  notify(`Exported ${what}: ${formatBytes(size)}${caveat}`);
}

/** A level with no targets gets a pack as its first. */
export function exportAll(): Promise<void> {
  const { exports } = currentLevel().settings;
  return exports.length > 0 ? exportTargets(exports) : addTarget(packExporter);
}
