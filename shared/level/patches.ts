import type { Level, LevelObject, LevelSettings } from './level.ts';
import { inheritIndex } from './object-index.ts';

/** An object and its place in the list that holds it. */
export interface Slot {
  readonly index: number;
  readonly object: LevelObject;
}

/** One reversible change. The slots of an insert or a remove are in ascending order. */
export type Patch =
  | { readonly type: 'settings'; readonly before: LevelSettings; readonly after: LevelSettings }
  | { readonly type: 'replace'; readonly before: readonly Slot[]; readonly after: readonly Slot[] }
  | { readonly type: 'insert' | 'remove'; readonly slots: readonly Slot[] };

export function applyPatch(level: Level, patch: Patch): Level {
  switch (patch.type) {
    case 'settings':
      return { ...level, settings: patch.after };
    case 'replace':
      return { ...level, objects: replaced(level.objects, patch.after) };
    case 'insert':
      return { ...level, objects: inserted(level.objects, patch.slots) };
    case 'remove': {
      const gone = new Set(patch.slots.map((slot) => slot.index));
      return { ...level, objects: level.objects.filter((_, index) => !gone.has(index)) };
    }
  }
}

export function invertPatch(patch: Patch): Patch {
  switch (patch.type) {
    case 'settings':
      return { type: 'settings', before: patch.after, after: patch.before };
    case 'replace':
      return { type: 'replace', before: patch.after, after: patch.before };
    case 'insert':
      return { type: 'remove', slots: patch.slots };
    case 'remove':
      return { type: 'insert', slots: patch.slots };
  }
}

function replaced(objects: readonly LevelObject[], slots: readonly Slot[]): LevelObject[] {
  const result = objects.slice();
  for (const { index, object } of slots) result[index] = object;
  inheritIndex(result, objects);
  return result;
}

function inserted(objects: readonly LevelObject[], slots: readonly Slot[]): LevelObject[] {
  const result: LevelObject[] = [];
  let taken = 0;
  for (const { index, object } of slots) {
    while (result.length < index) result.push(objects[taken++]);
    result.push(object);
  }
  return result.concat(objects.slice(taken));
}
