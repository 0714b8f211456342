import { fieldsOf } from '#shared/level/kind.ts';
import { displayName } from '#shared/level/level.ts';
import { currentLevel, currentResolver } from '../../state/document.ts';
import { objectsOfKind } from '../../state/objects-of-kind.ts';

/** The names of a kind's objects, and whatever else has been typed in the text fields that name such objects. */
export function namesInUse(kindName: string): string[] {
  const { objects } = currentLevel();
  const resolver = currentResolver();
  const named = objectsOfKind(objects, kindName);
  const typed = new Set<unknown>();
  for (const kind of resolver.kinds.values()) {
    for (const [key, field] of Object.entries(fieldsOf(kind))) {
      if (field.type !== 'text' || field.names !== kindName) continue;
      for (const object of objectsOfKind(objects, kind.name)) typed.add(resolver.resolve(object)[key]);
    }
  }
  for (const { id } of named) typed.delete(id);
  const words = [...typed].filter((word): word is string => typeof word === 'string' && word !== '');
  return [...new Set([...named.map(displayName), ...words])].sort();
}
