import { sameValue, withChanges } from '#shared/base/values.ts';
import { defaultOf, type Field } from '#shared/level/fields.ts';
import type { Edit } from '#shared/level/history.ts';
import { beginEdit, edit } from '../../state/document.ts';

export type Change<Value> = (current: Value) => Value;

export interface OpenChange<Value> {
  /** Each call starts again from the value as it was. */
  update(change: Change<Value>): void;
  finish(): void;
  cancel(): void;
}

/** One field of everything that is being edited. An editor neither knows nor cares where it is stored. */
export interface Binding<Value> {
  /** One for each thing being edited. */
  readonly values: readonly Value[];
  /** Whether a range may stand for a number. */
  readonly ranges: boolean;
  apply(change: Change<Value>): void;
  begin(): OpenChange<Value>;
}

interface LevelBinding<Value> extends Pick<Binding<Value>, 'values' | 'ranges'> {
  /** The name of the undo step. */
  readonly label: string;
  readonly editOf: (change: Change<Value>) => Edit;
}

export function bindToLevel<Value>({ label, editOf, values, ranges }: LevelBinding<Value>): Binding<Value> {
  return {
    values,
    ranges,
    apply: (change) => edit(label, editOf(change)),
    begin() {
      const editing = beginEdit(label);
      return {
        update: (change) => editing.preview(editOf(change)),
        finish: () => editing.commit(),
        cancel: () => editing.cancel(),
      };
    },
  };
}

/** A binding to a part of another's value. */
export function bindPart<Whole, Part>(
  whole: Binding<Whole>,
  get: (value: Whole) => Part,
  put: (value: Whole, part: Part) => Whole,
): Binding<Part> {
  const widen =
    (change: Change<Part>): Change<Whole> =>
    (value) =>
      put(value, change(get(value)));
  return {
    values: whole.values.map(get),
    ranges: whole.ranges,
    apply: (change) => whole.apply(widen(change)),
    begin() {
      const open = whole.begin();
      return { ...open, update: (change) => open.update(widen(change)) };
    },
  };
}

/** One field of a record, showing its default while it is not set. */
export function bindKey<Whole extends object>(
  whole: Binding<Whole>,
  key: string,
  field: Field,
): Binding<unknown> {
  return bindPart<Whole, unknown>(
    whole,
    (values) => (values as Readonly<Record<string, unknown>>)[key] ?? defaultOf(field),
    (values, value) => withChanges(values, { [key]: value } as Partial<Whole>),
  );
}

export function isMixed({ values }: Pick<Binding<unknown>, 'values'>): boolean {
  return values.some((value) => !sameValue(value, values[0]));
}

/** Undefined when they differ. */
export function commonValue<Value>(binding: Binding<Value>): Value | undefined {
  return isMixed(binding) ? undefined : binding.values[0];
}

export function bindItem<Item>(list: Binding<readonly Item[]>, index: number): Binding<Item> {
  return bindPart(
    list,
    (items) => items[index],
    (items, item) => items.with(index, item),
  );
}
