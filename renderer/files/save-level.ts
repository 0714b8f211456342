import { fileNameOf, folderOf, resolvePath, stemOf } from '#shared/base/paths.ts';
import { LEVEL_EXTENSION } from '#shared/level/level.ts';
import { askChoice } from '../dialogs/ask.tsx';
import { useApp } from '../state/app.ts';
import { currentLevel, currentRevision, edit, markSaved, useDocument } from '../state/document.ts';
import { askHost, failedWith, host } from '../state/host.ts';
import { attempt, notify } from '../state/notices.ts';
import { textOfLevel } from '../workers/file-client.ts';
import { exportTargets } from './export.ts';
import { LEVEL_FILTER, levelFolder, pickFile } from './pick.tsx';
import { carryPrefabsTo, reloadPrefabs } from './prefab-files.ts';

let saving: Promise<unknown> = Promise.resolve();

/** Resolves once no save is under way, when the file on disk and our stamp of it agree again. */
export function savesFinished(): Promise<unknown> {
  return saving;
}

export async function refreshRecentFiles(): Promise<void> {
  useApp.setState({ recent: (await askHost('recent.list', {})).paths });
}

/** A file dropped into a browser is only a passing copy, so it is put beside the level that uses it. */
async function keepDroppedGeometry(folder: string): Promise<void> {
  if (host.shell !== 'browser') return;
  const kept = new Map<string, string>();
  for (const { file } of currentLevel().settings.geometry) {
    const { path } = await askHost('drop.keep', { path: file, folder });
    if (path !== file) kept.set(file, path);
  }
  if (kept.size === 0) return;
  edit('Copy geometry beside the level', (transaction) => {
    const { geometry } = transaction.level.settings;
    const moved = geometry.map((source) => ({ ...source, file: kept.get(source.file) ?? source.file }));
    transaction.updateSettings({ geometry: moved });
  });
}

async function write(path: string, guarded: boolean): Promise<void> {
  useDocument.getState().pending?.commit();
  await keepDroppedGeometry(folderOf(path));
  const { id, committed, stamp: expected, path: oldPath } = useDocument.getState();
  const revision = currentRevision();
  const text = await textOfLevel(committed, path);
  const { stamp } = await askHost('level.save', {
    path,
    text,
    expectedStamp: guarded ? expected : undefined,
  });
  if (useDocument.getState().id !== id) return;
  markSaved({ name: stemOf(path), path, stamp }, revision);
  notify(`Saved ${fileNameOf(path)}`);
  const { exports, exportOnSave } = committed.settings;
  // Not awaited: it waits for the bake, and the next save must not.
  if (exportOnSave && exports.length > 0) attempt(() => exportTargets(exports));
  if (path === oldPath) return;
  await carryPrefabsTo(path);
  await Promise.all([reloadPrefabs(), refreshRecentFiles()]);
}

function writeInTurn(path: string, guarded: boolean): Promise<void> {
  const written = saving.then(() => write(path, guarded));
  saving = written.catch(() => undefined);
  return written;
}

/** Says whether it was saved. */
export async function saveLevelAs(): Promise<boolean> {
  const { name, path: current } = useDocument.getState();
  const defaultPath = current ?? resolvePath(levelFolder() ?? '', name + LEVEL_EXTENSION);
  const path = await pickFile('write', { title: 'Save level as', defaultPath, filters: [LEVEL_FILTER] });
  if (path) await writeInTurn(path, false);
  return path !== undefined;
}

/** Says whether it was saved. */
export async function saveLevel(): Promise<boolean> {
  const { path } = useDocument.getState();
  if (!path) return saveLevelAs();
  try {
    await writeInTurn(path, true);
    return true;
  } catch (error) {
    if (!failedWith(error, 'changed-on-disk')) throw error;
  }
  const choice = await askChoice({
    title: `${fileNameOf(path)} has changed on disk`,
    message:
      'Something else has written it since you opened it. If you overwrite it, that version is kept as a backup.',
    choices: ['Save as…', 'Overwrite'],
  });
  if (choice === 'Overwrite') await writeInTurn(path, false);
  return choice === 'Save as…' ? saveLevelAs() : choice !== undefined;
}

/** Says whether the open level may be closed, after offering to save any unsaved work. */
export async function mayCloseLevel(): Promise<boolean> {
  const { unsaved, name } = useDocument.getState();
  if (!unsaved) return true;
  const choice = await askChoice({
    title: `Save the changes to ${name}?`,
    message: 'They are lost if you do not save them.',
    choices: ['Save', 'Don’t save'],
  });
  return choice === 'Save' ? saveLevel() : choice !== undefined;
}
