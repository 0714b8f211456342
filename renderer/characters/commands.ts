import { Drama, FileUp } from 'lucide-react';
import type { LevelObject } from '#shared/level/level.ts';
import { inCategory } from '../commands/command.ts';
import { selectedObjects } from '../state/selection.ts';
import { bringCharacterIn } from './page/bring-in.ts';
import { showCharacterOf } from './page/workshop.ts';
import { costumeOf } from './wardrobe.ts';

function selectedWearer(): LevelObject | undefined {
  return selectedObjects().findLast((object) => costumeOf(object).model);
}

export const CHARACTER_COMMANDS = inCategory('Level', [
  { id: 'character.new', label: 'New character from a model…', icon: FileUp, run: bringCharacterIn },
  {
    id: 'character.edit',
    label: 'Edit its clips and bones',
    icon: Drama,
    enabled: () => selectedWearer() !== undefined,
    run: () => showCharacterOf(selectedWearer()),
  },
]);
