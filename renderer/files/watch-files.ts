// Follows the level's files on disk: geometry and prefabs reload, and a changed level is pointed out.
import { prefabFolderOf } from '#shared/level/prefab.ts';
import { reloadGeometry } from '../derived/load-geometry.ts';
import { LIBRARIES } from '../models/libraries.ts';
import { markFileGone, useDocument } from '../state/document.ts';
import { useGeometry } from '../state/geometry.ts';
import { host } from '../state/host.ts';
import { coalesced, watch } from '../state/watch.ts';
import { reloadPrefabs } from './prefab-files.ts';
import { savesFinished } from './save-level.ts';

let watched = '';

function watchLevelFiles(): void {
  const { path } = useDocument.getState();
  const { files } = useGeometry.getState();
  const geometry = files.flatMap(({ source, loaded, tried = [] }) => [
    source.file,
    ...(loaded?.dependencies ?? []),
    ...tried,
  ]);
  const modelPaths = LIBRARIES.flatMap((library) => library.paths());
  const paths = [...new Set([...(path ? [path, prefabFolderOf(path)] : []), ...geometry, ...modelPaths])];
  // A file that was out of reach may be within it once it has loaded, so that counts as a change too.
  const models = modelPaths.map((file) => LIBRARIES.some((library) => library.loaded(file)));
  const signature = JSON.stringify([paths, files.map((file) => file.loaded !== undefined), models]);
  if (signature === watched) return;
  watched = signature;
  void host.request('watch.set', { paths });
}

async function noticeChangeToLevel(path: string): Promise<void> {
  await savesFinished();
  const { stamp } = useDocument.getState();
  const onDisk = await host.request('file.read', { path });
  const document = useDocument.getState();
  if (document.path !== path || document.stamp !== stamp) return;
  if (onDisk.ok) useDocument.setState({ onDisk: onDisk.value.stamp === stamp ? undefined : 'changed' });
  else if (onDisk.code === 'not-found') markFileGone();
}

export async function handleFileChange(changed: string): Promise<void> {
  const { path } = useDocument.getState();
  if (changed === path) await noticeChangeToLevel(path);
  else if (path && `${changed}/`.startsWith(`${prefabFolderOf(path)}/`)) await reloadPrefabs();
  else reloadGeometry(changed);
  if (changed !== path) LIBRARIES.forEach((library) => library.reload(changed));
}

export function startWatchingFiles(): void {
  const watchSoon = coalesced(watchLevelFiles);
  watch(useDocument, (document) => [document.path], watchSoon);
  useGeometry.subscribe(watchSoon);
  for (const { store } of LIBRARIES) store.subscribe(watchSoon);
}
