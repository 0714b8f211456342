// Keeps the model store in step with the level and the prefab editor.
import { destructible } from '#shared/kinds/destructible.ts';
import { propModels } from '../../models/libraries.ts';
import { noteUse } from '../../models/library.ts';
import { workerReader } from '../../models/worker-reader.ts';
import { useDocument } from '../../state/document.ts';
import { valuesOf, watchObjects } from '../../state/object-values.ts';
import { setProblems } from '../../state/problems.ts';
import { watch } from '../../state/watch.ts';
import { usePrefabDraft } from '../prefab/draft.ts';
import { allWithModels } from './users.ts';

function listProblems(): void {
  const { files, users } = propModels.store.getState();
  const problems = [...files].flatMap(([path, { error }]) => {
    const objects = users.get(path) ?? [];
    if (!error || objects.length === 0) return [];
    const message = `A model cannot be shown, so the plain shape stands in. ${error}`;
    return { code: 'broken-model', severity: 'warning', message, object: objects[0], remedies: [] } as const;
  });
  setProblems('models', problems);
}

function findUsers(): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const object of allWithModels()) {
    const { model, brokenModel } = valuesOf(destructible, object);
    noteUse(found, model, object.id);
    noteUse(found, brokenModel, object.id);
  }
  // What has been read for a prefab is kept, so that the next one to be placed shows it at once.
  for (const prefab of useDocument.getState().userPrefabs) {
    for (const path of [prefab.values.model, prefab.values.brokenModel]) {
      if (propModels.store.getState().files.has(String(path))) noteUse(found, path);
    }
  }
  const { values } = usePrefabDraft.getState();
  noteUse(found, values?.model);
  noteUse(found, values?.brokenModel);
  return found;
}

export function startLoadingModels(): void {
  propModels.readWith(workerReader((worker) => worker.readModel));
  const follow = (): void => propModels.want(findUsers());
  propModels.store.subscribe(listProblems);
  watch(
    useDocument,
    (document) => [document.id],
    () => propModels.want(new Map()),
  );
  watchObjects(() => [allWithModels()], follow);
  usePrefabDraft.subscribe(follow);
}
