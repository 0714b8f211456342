import { isRecord, sameValue, withChanges } from '#shared/base/values.ts';
import { fieldsOf } from '#shared/level/kind.ts';
import type { LevelObject, LevelSettings } from '#shared/level/level.ts';
import type { ObjectChanges } from '#shared/level/transaction.ts';
import { renameAll } from '../../actions/rename.ts';
import { describeObjects } from '../../actions/transform.ts';
import { currentLevel, currentResolver } from '../../state/document.ts';
import { type Binding, bindToLevel } from './binding.ts';
import { candidatesFor } from './reference-editors.tsx';

/** What to store for `value`: nothing where the prefab or the default already gives it. */
function overrideFor(object: LevelObject, key: string, value: unknown): unknown {
  const inherited = currentResolver().declared(withChanges(object, { [key]: undefined }), key);
  if (sameValue(value ?? undefined, inherited ?? undefined)) return undefined;
  if (fieldsOf(currentResolver().kindOf(object))[key].type !== 'record' || !isRecord(value)) return value;
  // Of a record, only the parts that differ, so that the rest still follow the prefab.
  const differing = Object.entries(value).filter(
    ([part]) => !isRecord(inherited) || !sameValue(value[part], inherited[part]),
  );
  return Object.fromEntries(differing);
}

/** A start waypoint belongs to its group, so it is dropped when another group is chosen. */
function staleReferences(object: LevelObject, changedKey: string): ObjectChanges {
  const stale = Object.entries(fieldsOf(currentResolver().kindOf(object))).filter(([key, field]) => {
    if (field.type !== 'reference' || field.onRouteOf !== changedKey) return false;
    return !candidatesFor(field, object).some((candidate) => candidate.id === object[key]);
  });
  return Object.fromEntries(stale.map(([key]) => [key, undefined]));
}

/** Whether a binding to `key` of some objects serves as well for others, which are later versions of them. */
export function agreeOn(key: string, before: readonly LevelObject[], after: readonly LevelObject[]): boolean {
  const keys = ['id', 'name', 'prefab', key];
  return (
    before.length === after.length &&
    before.every((object, index) => keys.every((each) => object[each] === after[index][each]))
  );
}

export function bindField(objects: readonly LevelObject[], key: string, label: string): Binding<unknown> {
  const ids = objects.map((object) => object.id);
  return bindToLevel<unknown>({
    label: `Set ${label.toLowerCase()} of ${describeObjects(objects)}`,
    ranges: true,
    values: objects.map((object) => currentResolver().declared(object, key)),
    editOf: (change) => (transaction) =>
      transaction.update(ids, (object) => {
        const changes = { [key]: overrideFor(object, key, change(currentResolver().declared(object, key))) };
        return { ...changes, ...staleReferences(withChanges(object, changes), key) };
      }),
  });
}

/** One of the keys that objects of every kind have. */
export function bindCommonKey(
  objects: readonly LevelObject[],
  key: 'name' | 'prefab' | 'layer',
): Binding<string | undefined> {
  const ids = objects.map((object) => object.id);
  return bindToLevel<string | undefined>({
    label: `Set ${key} of ${describeObjects(objects)}`,
    ranges: false,
    values: objects.map((object) => (key === 'prefab' ? currentResolver().prefabIdOf(object) : object[key])),
    editOf: (change) => (transaction) => {
      if (key === 'name') renameAll(transaction, currentResolver(), objects, ({ name }) => change(name));
      else transaction.update(ids, (object) => ({ [key]: change(object[key]) }));
    },
  });
}

export function bindSetting<Key extends keyof LevelSettings>(
  key: Key,
  label: string,
): Binding<LevelSettings[Key]> {
  return bindToLevel<LevelSettings[Key]>({
    label,
    ranges: false,
    values: [currentLevel().settings[key]],
    editOf: (change) => (transaction) =>
      transaction.updateSettings({ [key]: change(transaction.level.settings[key]) }),
  });
}
