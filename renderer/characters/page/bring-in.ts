import { stemOf } from '#shared/base/paths.ts';
import { npc } from '#shared/kinds/npc.ts';
import { ANY_FILTER, levelFolder, pickFile } from '../../files/pick.tsx';
import { prefabIdOfName } from '../../files/prefab-files.ts';
import { savePrefab } from '../../files/save-as-prefab.ts';
import { rigModels } from '../../models/libraries.ts';
import { RIG_FILTER } from '../../models/ModelFileEditor.tsx';
import { currentResolver } from '../../state/document.ts';
import { useSession } from '../../state/session.ts';
import { Character } from '../rig/character.ts';
import { CHARACTERS_PAGE, keyOfPrefab, useWorkshop } from './workshop.ts';

/** The file's name, numbered if a prefab has it. */
function nameFor(path: string): string {
  const stem = stemOf(path).replaceAll('_', ' ');
  let name = stem;
  for (let number = 2; currentResolver().prefabs.has(prefabIdOfName(name)); number++)
    name = `${stem.slice(0, 70)} ${number}`;
  return name;
}

/** Asks for a model, and makes an NPC prefab of it with its ground speeds measured. */
export async function bringCharacterIn(): Promise<void> {
  const filters = [RIG_FILTER, ANY_FILTER];
  const model = await pickFile('read', {
    title: 'Choose a rigged model',
    filters,
    defaultPath: levelFolder(),
  });
  if (!model) return;
  useSession.setState({ page: CHARACTERS_PAGE });
  useWorkshop.setState({ arriving: model });
  try {
    const rig = new Character(await rigModels.whenRead(model)).measuredSettings();
    const name = nameFor(model);
    const id = prefabIdOfName(name);
    if (!(await savePrefab({ id, kind: npc.name, name, values: { model, rig } }))) return;
    useWorkshop.setState({ chosen: keyOfPrefab(id), part: 'Actions', showing: { action: 'walk' } });
  } finally {
    useWorkshop.setState({ arriving: undefined });
  }
}
