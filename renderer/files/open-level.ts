import { folderOf, stemOf } from '#shared/base/paths.ts';
import { encodeText } from '#shared/base/text.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { loadPrefabs } from '#shared/compile/load-prefabs.ts';
import { isLevelFile } from '#shared/compile/read-level.ts';
import { EMPTY_LEVEL, LEVEL_EXTENSION, type Level, levelOfGeometry } from '#shared/level/level.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import type { OpenedFile } from '#shared/protocol/replies.ts';
import { prepareObject } from '../derived/prepare-object.ts';
import { askChoice } from '../dialogs/ask.tsx';
import { addScenariosToOpenMap, movingAiOpeningOf, SCENARIO_EXTENSION } from '../graphs/moving-ai-files.ts';
import { useApp } from '../state/app.ts';
import { closeDocument, type DocumentOrigin, openDocument, useDocument } from '../state/document.ts';
import { askHost } from '../state/host.ts';
import { inSlices } from '../state/slices.ts';
import { levelOfBytes } from '../workers/file-client.ts';
import { hostFiles, readGrantedFile } from './assets.ts';
import { updateRecoveryCopy } from './autosave.ts';
import { chooseImportSettings } from './import-geometry.tsx';
import {
  ANY_FILTER,
  filterOf,
  GEOMETRY_EXTENSIONS,
  GEOMETRY_FILTER,
  LEVEL_FILTER,
  levelFolder,
  pickFile,
} from './pick.tsx';
import { reloadPrefabs } from './prefab-files.ts';
import { mayCloseLevel, refreshRecentFiles } from './save-level.ts';

interface Opening {
  readonly level: Level;
  readonly origin: DocumentOrigin;
  /** The level file beside which its prefabs lie. */
  readonly prefabsBeside?: string;
  readonly unsaved?: boolean;
  /** Sets the editor up for it, once it is open. */
  readonly arrange?: () => void;
}

/** By now the new level has been read, so a bad file has changed nothing. */
async function replaceLevel({ level, origin, prefabsBeside, unsaved, arrange }: Opening): Promise<void> {
  const userPrefabs = prefabsBeside ? (await loadPrefabs(prefabsBeside, hostFiles)).prefabs : [];
  const compiler = new LevelCompiler(userPrefabs, level.settings.seed);
  await inSlices(level.objects, (object) => prepareObject(object, compiler));
  openDocument(level, origin, { userPrefabs, compiler, unsaved });
  arrange?.();
  await reloadPrefabs();
}

async function openingOf({ path, bytes, stamp, isTemplate }: OpenedFile): Promise<Opening | undefined> {
  const name = stemOf(path);
  if (isLevelFile(path, bytes)) {
    const origin = isTemplate ? { name } : { name, path, stamp };
    return { level: await levelOfBytes(bytes, path), origin, prefabsBeside: path };
  }
  const folder = isTemplate ? undefined : folderOf(path);
  const map = await movingAiOpeningOf({ path, bytes });
  if (map) return { ...map, origin: { name: map.name, folder } };
  const source = await chooseImportSettings(path, DEFAULT_AGENT, { onlyInDoubt: true });
  return source && { level: levelOfGeometry(source), origin: { name, folder } };
}

/** Opens a level, or starts a new one from a geometry file. */
export async function openPath(path: string): Promise<void> {
  if (await addScenariosToOpenMap(path)) return;
  if (!(await mayCloseLevel())) return;
  const opening = await openingOf(await askHost('level.open', { path }));
  if (opening) {
    await askHost('level.adopt', {});
    await replaceLevel(opening);
  }
  await refreshRecentFiles();
}

export async function openWithPicker(): Promise<void> {
  const either = filterOf('Levels and geometry', [
    LEVEL_EXTENSION,
    ...GEOMETRY_EXTENSIONS,
    SCENARIO_EXTENSION,
  ]);
  const filters = [either, LEVEL_FILTER, GEOMETRY_FILTER, ANY_FILTER];
  const path = await pickFile('read', { title: 'Open', defaultPath: levelFolder(), filters });
  if (path) await openPath(path);
}

export async function newLevel(): Promise<void> {
  if (await mayCloseLevel()) await replaceLevel({ level: EMPTY_LEVEL, origin: { name: 'Untitled' } });
}

export async function closeLevel(): Promise<void> {
  if (!(await mayCloseLevel())) return;
  closeDocument();
  await Promise.all([reloadPrefabs(), refreshRecoveries()]);
}

/** Shows an earlier version as unsaved work on the open level. The file is untouched until it is saved. */
export async function restoreBackup(backupPath: string): Promise<void> {
  if (!(await mayCloseLevel())) return;
  const { name, path, stamp } = useDocument.getState();
  const level = await levelOfBytes(await readGrantedFile(backupPath), path ?? backupPath);
  await replaceLevel({ level, origin: { name, path, stamp }, prefabsBeside: path, unsaved: true });
}

export async function refreshRecoveries(): Promise<void> {
  const { entries } = await askHost('recovery.list', {});
  useApp.setState({ recoveries: entries.filter((entry) => entry.id !== useDocument.getState().id) });
}

export async function discardRecovery(id: string): Promise<void> {
  await askHost('recovery.discard', { id });
  await refreshRecoveries();
}

export async function restoreRecovery(id: string): Promise<void> {
  if (!(await mayCloseLevel())) return;
  const { name, levelPath: path, stamp, text } = await askHost('recovery.read', { id });
  const level = await levelOfBytes(encodeText(text), path ?? name);
  await replaceLevel({ level, origin: { name, path, stamp }, prefabsBeside: path, unsaved: true });
  // The old copy goes only once the new one is safe.
  await updateRecoveryCopy();
  await discardRecovery(id);
}

/** Takes the version that something else has written, in place of the one being edited. */
export async function reloadFromDisk(): Promise<void> {
  const { path, unsaved } = useDocument.getState();
  const question = {
    title: 'Give up your unsaved changes?',
    message: 'The version on disk replaces them.',
    choices: ['Load that version'],
    risky: true,
  };
  if (!path || (unsaved && !(await askChoice(question)))) return;
  const opening = await openingOf(await askHost('level.open', { path }));
  if (opening) await replaceLevel(opening);
}
