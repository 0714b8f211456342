// Keeps the characters' files, their problems and the markers that they replace in step with the level.
import { fileNameOf } from '#shared/base/paths.ts';
import { npc } from '#shared/kinds/npc.ts';
import { findObject } from '#shared/level/object-index.ts';
import { rigModels } from '../models/libraries.ts';
import { noteUse } from '../models/library.ts';
import { workerReader } from '../models/worker-reader.ts';
import { useDocument } from '../state/document.ts';
import { setPresence } from '../state/markers.ts';
import { watchObjects } from '../state/object-values.ts';
import { type ListedProblem, setProblems } from '../state/problems.ts';
import { watch } from '../state/watch.ts';
import { resetWorkshop, showCharacterOf, useWorkshop } from './page/workshop.ts';
import type { Character } from './rig/character.ts';
import { allWearers, characterIn, costumeOf } from './wardrobe.ts';

/** Further NPCs keep their markers while the level is edited. */
const MOST_STANDING = 200;

function findUsers(): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const object of allWearers()) noteUse(found, costumeOf(object).model, object.id);
  // What has been read for a prefab is kept, so that the next one to be placed shows it at once.
  for (const { values } of useDocument.getState().userPrefabs) {
    if (rigModels.loaded(values.model as string | undefined)) noteUse(found, values.model);
  }
  noteUse(found, useWorkshop.getState().file);
  noteUse(found, useWorkshop.getState().arriving);
  return found;
}

function cannotWalk(character: Character | undefined): boolean {
  return character !== undefined && ['walk', 'run', 'sprint'].every((gait) => !character.pick(gait, 0));
}

function listProblems(): void {
  const { files, users } = rigModels.store.getState();
  const { level } = useDocument.getState();
  const problems = [...files].flatMap(([path, { error }]): ListedProblem[] => {
    const objects = users.get(path) ?? [];
    if (error && objects.length > 0) {
      const message = `A character cannot be shown, so the mannequin stands in. ${error}`;
      return [{ code: 'broken-model', severity: 'warning', message, object: objects[0], remedies: [] }];
    }
    const gliding = objects
      .flatMap((id) => findObject(level, id) ?? [])
      .filter((object) => cannotWalk(characterIn(costumeOf(object))));
    if (gliding.length === 0) return [];
    const message = `No clip of ${fileNameOf(path)} is matched to walking or running, so it glides.`;
    const remedies = [{ label: 'Match its clips', run: () => showCharacterOf(gliding[0]) }];
    return [{ code: 'no-walk-clip', severity: 'warning', message, object: gliding[0].id, remedies }];
  });
  setProblems('characters', problems);
}

function publish(): void {
  const standing = allWearers().filter(
    (object) => object.kind === npc.name && characterIn(costumeOf(object)),
  );
  setPresence('characters', new Map(standing.slice(0, MOST_STANDING).map(({ id }) => [id, 'replaced'])));
  listProblems();
}

export function startCharacters(): void {
  rigModels.readWith(workerReader((worker) => worker.readTexturedRig));
  const follow = (): void => {
    rigModels.want(findUsers());
    publish();
  };
  watch(
    useDocument,
    (document) => [document.id],
    () => {
      rigModels.want(new Map());
      resetWorkshop();
    },
  );
  watchObjects(() => [allWearers()], follow);
  watch(useWorkshop, (workshop) => [workshop.file, workshop.arriving], follow);
  rigModels.store.subscribe(publish);
}
