// A change to a prefab's rig goes straight to its file, so that there is never one to lose.
import { create } from 'zustand';
import { withChanges } from '#shared/base/values.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import type { RigSettings } from '#shared/level/rig-settings.ts';
import { reloadPrefabs, writePrefab } from '../../files/prefab-files.ts';
import { useDocument } from '../../state/document.ts';
import { reportError } from '../../state/notices.ts';

/** Both by the prefab's id. */
interface RigFiles {
  /** On their way to their files. */
  readonly writing: ReadonlyMap<string, RigSettings>;
  /** As they were before the first change since the level was opened. */
  readonly originals: ReadonlyMap<string, RigSettings>;
}

const UNTOUCHED: RigFiles = { writing: new Map(), originals: new Map() };

export const useRigFiles = create<RigFiles>(() => UNTOUCHED);

let writes = Promise.resolve();

export function forgetRigChanges(): void {
  useRigFiles.setState(UNTOUCHED);
}

function isLatest(id: string, rig: RigSettings): boolean {
  return useRigFiles.getState().writing.get(id) === rig;
}

async function write(prefab: Prefab, rig: RigSettings, levelPath: string): Promise<void> {
  const { id } = prefab;
  // A key that is held gives many. With none waiting the level has closed, and it is still written.
  if (useRigFiles.getState().writing.has(id) && !isLatest(id, rig)) return;
  try {
    await writePrefab({ ...prefab, values: withChanges(prefab.values, { rig }) }, levelPath);
    await reloadPrefabs();
  } catch (error) {
    reportError(error);
  }
  if (!isLatest(id, rig)) return;
  const writing = new Map(useRigFiles.getState().writing);
  writing.delete(id);
  useRigFiles.setState({ writing });
}

export function latestRigOf({ id, values }: Prefab): RigSettings {
  return useRigFiles.getState().writing.get(id) ?? (values.rig as RigSettings | undefined) ?? {};
}

/** If the file cannot be written, that is said, and the page goes back to what the file has. */
export function writeRig(prefab: Prefab, rig: RigSettings): void {
  const { path } = useDocument.getState();
  if (!path) return;
  const { writing, originals } = useRigFiles.getState();
  const original = originals.get(prefab.id) ?? latestRigOf(prefab);
  useRigFiles.setState({
    writing: new Map(writing).set(prefab.id, rig),
    originals: new Map(originals).set(prefab.id, original),
  });
  writes = writes.then(() => write(prefab, rig, path));
}
