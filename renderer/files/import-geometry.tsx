import { fileNameOf } from '#shared/base/paths.ts';
import type { GeometrySource } from '#shared/level/geometry-source.ts';
import type { Agent } from '#shared/nav/agent.ts';
import { updateGeometry } from '../actions/geometry-sources.ts';
import { reloadGeometry } from '../derived/load-geometry.ts';
import { frameWhenLoaded } from '../actions/framing.ts';
import { ImportDialog } from '../dialogs/ImportDialog.tsx';
import { showDialog } from '../state/dialogs.ts';
import { currentLevel, edit, useDocument } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { callWorker } from '../workers/call-worker.ts';
import { geometryWorker, lendReader } from '../workers/geometry-client.ts';
import type { Examination } from '../workers/geometry.worker.ts';
import { readAsset } from './assets.ts';
import { ANY_FILTER, GEOMETRY_FILTER, levelFolder, pickFile } from './pick.tsx';

/** Reads a file through, so that a bad one is refused before the level is touched. */
function examine(file: string, agent: Agent): Promise<Examination> {
  return callWorker(`Reading ${fileNameOf(file)}`, geometryWorker, (worker) =>
    worker.examine(file, agent, lendReader(readAsset)),
  );
}

/** Undefined if the user cancels. With `onlyInDoubt`, a file that looks right as it is needs no dialog. */
export async function chooseImportSettings(
  file: string,
  agent: Agent,
  { onlyInDoubt }: { onlyInDoubt: boolean },
): Promise<GeometrySource | undefined> {
  const examination = await examine(file, agent);
  if (onlyInDoubt && examination.suggestion.reasons.length === 0) return { file };
  return showDialog<GeometrySource>((close) => <ImportDialog file={file} {...examination} close={close} />);
}

/** Adds a file to the open level. */
export async function addGeometry(file: string): Promise<void> {
  const { id, level } = useDocument.getState();
  const source = await chooseImportSettings(file, level.settings.agents[0], { onlyInDoubt: false });
  if (!source || useDocument.getState().id !== id) return;
  edit(`Import ${fileNameOf(file)}`, (transaction) => {
    transaction.updateSettings({ geometry: [...transaction.level.settings.geometry, source] });
  });
  useSession.setState({ page: 'level' });
  frameWhenLoaded();
}

export function pickGeometry(title: string): Promise<string | undefined> {
  return pickFile('read', { title, defaultPath: levelFolder(), filters: [GEOMETRY_FILTER, ANY_FILTER] });
}

export async function importWithPicker(): Promise<void> {
  const file = await pickGeometry('Import geometry');
  if (file) await addGeometry(file);
}

/** Points an entry at another file. Its settings, and everything placed on it, stay. */
export async function locateGeometry(index: number): Promise<void> {
  const { geometry, agents } = currentLevel().settings;
  const file = await pickGeometry(`Locate ${fileNameOf(geometry[index].file)}`);
  if (!file) return;
  await examine(file, agents[0]);
  // Reading takes a while, in which the entry may have moved or gone.
  const place = currentLevel().settings.geometry.indexOf(geometry[index]);
  if (place < 0) return;
  if (file === geometry[index].file) reloadGeometry(file);
  else edit(`Locate ${fileNameOf(file)}`, (transaction) => updateGeometry(transaction, place, { file }));
}
