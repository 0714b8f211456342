import { folderOf, relativePath } from '#shared/base/paths.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { askChoice, askName } from '../dialogs/ask.tsx';
import { currentResolver, edit, useDocument } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { selectedObjects } from '../state/selection.ts';
import { prefabFrom, reloadPrefabs, writePrefab } from './prefab-files.ts';
import { saveLevel } from './save-level.ts';

async function levelPathOnceSaved(): Promise<string | undefined> {
  if (!useDocument.getState().path) {
    const message = 'Prefabs are kept in a folder beside the level, and this level has no file yet.';
    if (await askChoice({ title: 'Save the level first?', message, choices: ['Save level'] }))
      await saveLevel();
  }
  return useDocument.getState().path;
}

/** Says whether it was saved. It asks before it takes the place of another. */
export async function savePrefab(prefab: Prefab, { mayReplace = false } = {}): Promise<boolean> {
  const levelPath = await levelPathOnceSaved();
  if (!levelPath) return false;
  const existing = mayReplace ? undefined : currentResolver().prefabs.get(prefab.id);
  if (existing) {
    const title = `Replace the prefab ${existing.name}?`;
    const message = 'Every object made from it changes too, in all the levels of this folder.';
    if (!(await askChoice({ title, message, choices: ['Replace'], risky: true }))) return false;
  }
  const path = await writePrefab(prefab, levelPath);
  await reloadPrefabs();
  notify(`Saved ${relativePath(folderOf(levelPath), path)}`);
  return true;
}

/** Writes the selected object's values to a prefab file, and makes the object an instance of it. */
export async function saveAsPrefab(): Promise<void> {
  const object = selectedObjects().at(-1);
  const levelPath = object && (await levelPathOnceSaved());
  if (!object || !levelPath) return;
  const name = await askName({
    title: 'Save as prefab',
    suggestion: object.name ?? `My ${currentResolver().kindOf(object).label.toLowerCase()}`,
    action: 'Save prefab',
    note: 'It goes into the prefabs folder beside the level, as JSON that you can edit.',
  });
  if (!name) return;

  const prefab = prefabFrom(object, name);
  if (!(await savePrefab(prefab))) return;
  const inherited = Object.fromEntries(Object.keys(prefab.values).map((key) => [key, undefined]));
  edit('Save as prefab', (level) => level.update([object.id], { ...inherited, prefab: prefab.id }));
}
