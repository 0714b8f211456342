// Each change on the Characters page is a step of the level's history, also that of a prefab, which is in a file.
import { sameValue } from '#shared/base/values.ts';
import { displayName, isLocked, type LevelObject } from '#shared/level/level.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import type { RigSettings } from '#shared/level/rig-settings.ts';
import { currentLevel, currentResolver, edit, editOutside } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { useSession } from '../../state/session.ts';
import type { Character } from '../rig/character.ts';
import { latestRigOf, writeRig } from './rig-files.ts';
import { CHARACTERS_PAGE, keyOfPrefab, type Subject, useWorkshop } from './workshop.ts';

function changeOwnRig(object: LevelObject, rig: RigSettings): void {
  const name = displayName(object);
  if (isLocked(currentLevel(), object)) return notify(`${name} is locked. Unlock it in the outliner.`);
  // Undo turns to the page of what was selected, from which the rig is out of sight.
  useSession.setState({ selection: new Set() });
  edit(`Change the rig of ${name}`, (transaction) => transaction.update([object.id], { rig }));
}

export function changePrefabRig(prefab: Prefab, rig: RigSettings): void {
  const before = latestRigOf(prefab);
  if (sameValue(before, rig)) return;
  editOutside(`Change the rig of ${prefab.name}`, (isDone) => {
    // Its other values may have been edited since.
    const current = currentResolver().prefabs.get(prefab.id);
    if (!current) return notify(`The prefab ${prefab.name} is no longer there.`);
    writeRig(current, isDone ? rig : before);
    useWorkshop.setState({ chosen: keyOfPrefab(prefab.id) });
    useSession.setState({ page: CHARACTERS_PAGE });
  });
}

/** A prefab's is written down with its ground speeds. */
export function changeRig({ prefab, object }: Subject, character: Character): void {
  if (useWorkshop.getState().scrub) useWorkshop.setState({ scrub: { rig: character.settings } });
  else if (object) changeOwnRig(object, character.settings);
  else if (prefab) changePrefabRig(prefab, character.measuredSettings());
}
