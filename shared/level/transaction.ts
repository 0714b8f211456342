import { type Changes, sameValue, withChanges } from '../base/values.ts';
import type { Kinds } from './kind.ts';
import type { Level, LevelObject, LevelSettings } from './level.ts';
import { indexOfObjects } from './object-index.ts';
import { applyPatch, type Patch, type Slot } from './patches.ts';
import { essentialsOf, rewireReferences } from './references.ts';

export type ObjectChanges = Changes<LevelObject> & { readonly id?: never; readonly kind?: never };

/** The one way to change a level. It records patches, and those are all that undo needs. */
export class Transaction {
  readonly patches: Patch[] = [];
  readonly kinds: Kinds;
  #level: Level;

  constructor(level: Level, kinds: Kinds) {
    this.#level = level;
    this.kinds = kinds;
  }

  /** The level with the changes so far. */
  get level(): Level {
    return this.#level;
  }

  insert(objects: readonly LevelObject[]): void {
    const existing = indexOfObjects(this.#level.objects);
    const added = new Set<string>();
    for (const { id } of objects) {
      if (existing.has(id) || added.has(id)) throw new Error(`The id "${id}" is taken.`);
      added.add(id);
    }
    const slots = objects.map((object, offset) => ({
      index: existing.size + offset,
      // The same object if it can be, so that what was worked out for it beforehand still counts.
      object: Object.values(object).includes(undefined) ? withChanges(object, {}) : object,
    }));
    if (slots.length > 0) this.#apply({ type: 'insert', slots });
  }

  /** Sets fields of objects. A field set to undefined goes back to its prefab's value or its default. */
  update(ids: Iterable<string>, changes: ObjectChanges | ((object: LevelObject) => ObjectChanges)): void {
    const before: Slot[] = [];
    const after: Slot[] = [];
    for (const slot of this.#slotsOf(ids)) {
      const object = withChanges(slot.object, typeof changes === 'function' ? changes(slot.object) : changes);
      if (sameValue(object, slot.object)) continue;
      before.push(slot);
      after.push({ index: slot.index, object });
    }
    if (after.length > 0) this.#apply({ type: 'replace', before, after });
  }

  /** Removes objects with what is nothing without them, and mends whatever referred to them. */
  remove(ids: Iterable<string>): void {
    const gone = new Set(ids);
    for (const object of this.#level.objects) {
      if (essentialsOf(object, this.kinds).some((id) => gone.has(id))) gone.add(object.id);
    }
    const mends = new Map<string, ObjectChanges>();
    const unlessGone = (id: string): string | undefined => (gone.has(id) ? undefined : id);
    for (const object of this.#level.objects) {
      const changes = gone.has(object.id) ? undefined : rewireReferences(object, this.kinds, unlessGone);
      if (changes) mends.set(object.id, changes);
    }
    this.update(mends.keys(), (object) => mends.get(object.id) ?? {});

    const slots = this.#slotsOf(gone).sort((a, b) => a.index - b.index);
    if (slots.length > 0) this.#apply({ type: 'remove', slots });
  }

  updateSettings(changes: Partial<LevelSettings>): void {
    const before = this.#level.settings;
    const after = { ...before, ...changes };
    if (!sameValue(before, after)) this.#apply({ type: 'settings', before, after });
  }

  #slotsOf(ids: Iterable<string>): Slot[] {
    const { objects } = this.#level;
    const places = indexOfObjects(objects);
    const slots: Slot[] = [];
    for (const id of new Set(ids)) {
      const index = places.get(id);
      if (index !== undefined) slots.push({ index, object: objects[index] });
    }
    return slots;
  }

  #apply(patch: Patch): void {
    this.#level = applyPatch(this.#level, patch);
    this.patches.push(patch);
  }
}
