// Keeps the model store in step with the level and the prefab editor.
import { messageOf } from '#shared/base/input-error.ts';
import { sameItems } from '#shared/base/same-items.ts';
import { destructible } from '#shared/kinds/destructible.ts';
import { readAsset } from '../../files/assets.ts';
import { useDocument } from '../../state/document.ts';
import { setProblems } from '../../state/problems.ts';
import { watch } from '../../state/watch.ts';
import { lendReader } from '../../workers/geometry-client.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import { usePrefabDraft } from '../prefab/draft.ts';
import { allWithModels, valuesOf, watchObjects } from '../values.ts';
import type { ModelApi } from './model.worker.ts';
import { type ModelFile, useModels } from './store.ts';

const client = new WorkerClient<ModelApi>(
  () => new Worker(new URL('./model.worker.ts', import.meta.url), { type: 'module' }),
);

/** For each file, the objects that use it. */
let users = new Map<string, string[]>();
/** For each file, the reading that counts. */
const readings = new Map<string, Promise<ModelFile>>();

function publish(files: ReadonlyMap<string, ModelFile>): void {
  useModels.setState({ files });
  const problems = [...files].flatMap(([path, { error }]) => {
    const objects = users.get(path) ?? [];
    if (!error || objects.length === 0) return [];
    const message = `A model cannot be shown, so the plain shape stands in. ${error}`;
    return { code: 'broken-model', severity: 'warning', message, objects, remedies: [] } as const;
  });
  setProblems('models', problems);
}

async function load(path: string): Promise<void> {
  const reading = client
    .call((worker) => worker.readModel(path, lendReader(readAsset)))
    .then(
      (model): ModelFile => ({ model }),
      (error: unknown): ModelFile => ({ error: messageOf(error) }),
    );
  readings.set(path, reading);
  const file = await reading;
  if (readings.get(path) !== reading) return;
  readings.delete(path);
  const { files } = useModels.getState();
  if (files.has(path)) publish(new Map(files).set(path, file));
}

function findUsers(): Map<string, string[]> {
  const found = new Map<string, string[]>();
  const note = (path: unknown, ...ids: string[]): void => {
    if (typeof path !== 'string' || !path) return;
    if (found.has(path)) found.get(path)?.push(...ids);
    else found.set(path, ids);
  };
  for (const object of allWithModels()) {
    const { model, brokenModel } = valuesOf(destructible, object);
    note(model, object.id);
    note(brokenModel, object.id);
  }
  // What has been read for a prefab is kept, so that the next one to be placed shows it at once.
  for (const prefab of useDocument.getState().userPrefabs) {
    for (const path of [prefab.values.model, prefab.values.brokenModel]) {
      if (useModels.getState().files.has(String(path))) note(path);
    }
  }
  const { values } = usePrefabDraft.getState();
  note(values?.model);
  note(values?.brokenModel);
  return found;
}

function follow(): void {
  const known = useModels.getState().files;
  const before = users;
  users = findUsers();
  const isSame = ([path, ids]: [string, string[]]): boolean =>
    known.has(path) && sameItems(before.get(path) ?? [], ids);
  if (users.size === known.size && [...users].every(isSame)) return;
  publish(new Map(Array.from(users.keys(), (path) => [path, known.get(path) ?? {}])));
  // A level with no models has no use for the worker, or for the decoders that it holds.
  if (users.size === 0) client.stop();
  for (const path of users.keys()) {
    if (!known.has(path)) void load(path);
  }
}

/** Reads again every model that is, or depends on, `changed`, and those that could not be read. */
export function reloadModels(changed: string): void {
  for (const [path, { model, error }] of useModels.getState().files) {
    if (path === changed || error || model?.dependencies.includes(changed)) void load(path);
  }
}

export function startLoadingModels(): void {
  watch(
    useDocument,
    (document) => [document.id],
    () => publish(new Map()),
  );
  watchObjects(() => [allWithModels()], follow);
  usePrefabDraft.subscribe(follow);
}
