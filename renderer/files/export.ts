import { create } from 'zustand';
import { fileNameOf, folderOf, resolvePath } from '#shared/base/paths.ts';
import { compileStage } from '#shared/compile/compile-stage.ts';
import type { Exporter } from '#shared/formats/exporter.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { bakeSettled } from '../derived/auto-bake.ts';
import { useDocument } from '../state/document.ts';
import { useGeometry } from '../state/geometry.ts';
import { askHost } from '../state/host.ts';
import { shownNav } from '../state/nav.ts';
import { Cancelled, notify } from '../state/notices.ts';
import { useSession } from '../state/session.ts';
import { formatBytes } from '../ui/number-text.ts';
import { filterOf, levelFolder, pickFile } from './pick.tsx';

export interface WrittenExport {
  readonly documentId: string;
  readonly path: string;
  /** Whose mesh the file holds, where the level has several and the format holds one. */
  readonly agent?: string;
  readonly size: number;
  readonly writtenAt: number;
  /** What the format could not hold. */
  readonly warnings: readonly string[];
}

/** The last file written in each format, by the exporter's id. */
export const useExports = create<Readonly<Record<string, WrittenExport | undefined>>>(() => ({}));

export function lastExportOf(exporter: Exporter): WrittenExport | undefined {
  const written = useExports.getState()[exporter.id];
  return written?.documentId === useDocument.getState().id ? written : undefined;
}

/** The level as a pack, once the bake has caught up. A mesh that is stale, partial or empty is refused. */
async function currentPack(): Promise<PackData> {
  const { id } = useDocument.getState();
  const { status, bake, error } = await bakeSettled();
  if (status === 'cancelled' || useDocument.getState().id !== id) throw new Cancelled();
  const unread = useGeometry.getState().files.find((file) => file.status === 'failed');
  if (unread) throw new Error(`Nothing was exported, because geometry is missing. ${unread.error}`);
  if (!bake) throw new Error(`Nothing was exported, because the bake failed. ${error}`);
  if (bake.meshes.every((mesh) => mesh.polygonCount === 0)) {
    throw new Error('Nothing was exported, because nothing in this level is walkable.');
  }
  const { level, compiler } = useDocument.getState();
  return compileStage({ level, compiler, bakeInput: bake.input, meshes: bake.meshes });
}

export function agentToExport(exporter: Exporter): string | undefined {
  const hasChoice = exporter.isPerAgent && useDocument.getState().level.settings.agents.length > 1;
  return hasChoice ? shownNav()?.mesh.agent.id : undefined;
}

export async function exportTo(exporter: Exporter, path: string, agent: string | undefined): Promise<void> {
  const pack = await currentPack();
  const options = { agent };
  const bytes = exporter.write(pack, options);
  const warnings = exporter.warnings?.(pack, options) ?? [];
  const size = bytes.length;
  await askHost('file.write', { path, bytes });
  const documentId = useDocument.getState().id;
  useExports.setState({ [exporter.id]: { documentId, path, agent, size, writtenAt: Date.now(), warnings } });
  if (warnings.length > 0) useSession.setState({ page: 'export' });
  notify(`Exported ${fileNameOf(path)}${agent === undefined ? '' : ` for ${agent}`}: ${formatBytes(size)}`);
}

export async function exportWithPicker(exporter: Exporter): Promise<void> {
  const agent = agentToExport(exporter);
  const last = lastExportOf(exporter);
  const name = useDocument.getState().name + (agent === undefined ? '' : `-${agent}`) + exporter.extension;
  const suggested = resolvePath(last ? folderOf(last.path) : (levelFolder() ?? ''), name);
  const path = await pickFile('write', {
    title: `Export ${exporter.label}`,
    defaultPath: last && last.agent === agent ? last.path : suggested,
    filters: [filterOf(exporter.label, [exporter.extension])],
  });
  if (path) await exportTo(exporter, path, agent);
}
