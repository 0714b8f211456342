import type { Kind } from '#shared/level/kind.ts';
import { findObject, idMaker } from '#shared/level/object-index.ts';
import { currentLevel, edit } from '../state/document.ts';
import { currentCharacters } from './characters.ts';

/**
 * Copies a built-in brain or weapon into the level, and gives the copy's id. With the same id it stands in for
 * the built-in one. If something else has that id, those who use it are pointed at the copy.
 */
export function adoptBuiltIn(
  kind: Pick<Kind, 'name'>,
  key: 'brain' | 'weapon',
  builtIn: { readonly id: string; readonly name: string },
): string {
  const level = currentLevel();
  const isTaken = findObject(level, builtIn.id) !== undefined;
  const id = isTaken ? idMaker(level.objects)(`${builtIn.id}-${kind.name}`) : builtIn.id;
  const users = currentCharacters().filter((character) => character[key] === builtIn.id);
  edit(`Copy the built-in ${builtIn.name}`, (transaction) => {
    transaction.insert([{ ...builtIn, id, kind: kind.name }]);
    if (isTaken)
      transaction.update(
        users.map((user) => user.id),
        { [key]: id },
      );
  });
  return id;
}
