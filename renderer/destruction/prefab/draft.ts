// The prefab that is being edited. It is no part of the level, and reaches it only by being saved.
import { create } from 'zustand';
import { sameValue, withChanges } from '#shared/base/values.ts';
import { destructible, type DestructibleValues } from '#shared/kinds/destructible.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { defaultOf } from '#shared/level/fields.ts';
import { fieldsOf } from '#shared/level/kind.ts';
import { Resolver } from '#shared/level/resolver.ts';
import type { Binding, Change } from '../../pages/fields/binding.ts';

export type DraftValues = Readonly<Record<string, unknown>>;

/** Without values, the editor is closed. */
export const usePrefabDraft = create<{ values?: DraftValues }>(() => ({}));

/** What its field gives anyway is left out of the file. */
export function setDraftValue(key: string, value: unknown): void {
  const isUsual = value === '' || value === null || sameValue(value, defaultOf(fieldsOf(destructible)[key]));
  usePrefabDraft.setState(({ values }) => ({
    values: values && withChanges(values, { [key]: isUsual ? undefined : value }),
  }));
}

export function bindDraft(values: DraftValues, key: string): Binding<unknown> {
  const value = values[key] ?? defaultOf(fieldsOf(destructible)[key]);
  const apply = (change: Change<unknown>): void => setDraftValue(key, change(value));
  return {
    values: [value],
    ranges: true,
    apply,
    begin: () => ({ update: apply, finish: () => undefined, cancel: () => setDraftValue(key, value) }),
  };
}

/** One instance at the origin, with any ranges rolled. */
export function specimenOf(values: DraftValues): DestructibleValues {
  const prefab = { id: 'draft', kind: destructible.name, name: '', values };
  const object = { id: 'specimen', kind: prefab.kind, prefab: prefab.id, position: [0, 0, 0] };
  return new Resolver(KINDS, [prefab], 0).resolve(object) as unknown as DestructibleValues;
}
