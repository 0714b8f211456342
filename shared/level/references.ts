import { memoize } from '../base/memoize.ts';
import { sameItems } from '../base/same-items.ts';
import { withChanges } from '../base/values.ts';
import type { Fields, ReferenceField, ReferenceListField } from './fields.ts';
import { fieldsOf, type Kind, kindOf, type Kinds } from './kind.ts';
import type { LevelObject } from './level.ts';

type Values = Readonly<Record<string, unknown>>;
/** Drops a reference by returning undefined. */
type Rewire = (id: string) => string | undefined;
type ReferenceEntry = readonly [key: string, field: ReferenceField | ReferenceListField];

function referencesAmong(fields: Fields): ReferenceEntry[] {
  return Object.entries(fields).flatMap(([key, field]): ReferenceEntry[] =>
    field.type === 'reference' || field.type === 'references' ? [[key, field]] : [],
  );
}

const referenceFieldsOf = memoize((kind: Kind) => referencesAmong(fieldsOf(kind)));

const commandFieldsOf = memoize((kind: Kind) =>
  Object.entries(fieldsOf(kind)).flatMap(([key, field]) => (field.type === 'commands' ? { key, field } : [])),
);

function idsIn(value: unknown): readonly string[] {
  if (Array.isArray(value)) return value as string[];
  return typeof value === 'string' ? [value] : [];
}

/** The kinds of object that a field may name. */
export function kindsNamedBy(field: ReferenceField | ReferenceListField): readonly string[] {
  return [field.kind, ...(field.otherKinds ?? [])];
}

/** The objects that it is nothing without, such as the ends of a wire. */
export function essentialsOf(object: LevelObject, kinds: Kinds): string[] {
  return referenceFieldsOf(kindOf(kinds, object)).flatMap(([key, field]) =>
    field.type === 'reference' && field.essential ? idsIn(object[key]) : [],
  );
}

/** Those of its essential fields that name nothing. */
export function essentialsLackedBy(object: LevelObject, kinds: Kinds): ReferenceField[] {
  return referenceFieldsOf(kindOf(kinds, object)).flatMap(([key, field]) =>
    field.type === 'reference' && field.essential && object[key] === undefined ? field : [],
  );
}

export interface Reference {
  readonly field: ReferenceField | ReferenceListField;
  readonly target: string;
}

export function referencesOf(object: LevelObject, kinds: Kinds): Reference[] {
  return referenceFieldsOf(kindOf(kinds, object)).flatMap(([key, field]) =>
    idsIn(object[key]).map((target) => ({ field, target })),
  );
}

/**
 * The changes that send each reference of an object, and of its commands, through `rewire`. Undefined when nothing
 * would change.
 */
export function rewireReferences(object: LevelObject, kinds: Kinds, rewire: Rewire): Values | undefined {
  const kind = kindOf(kinds, object);
  let changes = rewireFields(object, referenceFieldsOf(kind), rewire);
  for (const { key, field } of commandFieldsOf(kind)) {
    const before = (object[key] ?? []) as readonly Values[];
    const after = before.map((command) => {
      const { fields } = field.variants[command.do as string];
      const rewired = rewireFields(command, referencesAmong(fields), rewire);
      return rewired ? withChanges(command, rewired) : command;
    });
    if (!sameItems(before, after)) changes = { ...changes, [key]: after };
  }
  return changes;
}

function rewireFields(values: Values, fields: readonly ReferenceEntry[], rewire: Rewire): Values | undefined {
  let changes: Values | undefined;
  for (const [key, field] of fields) {
    const before = idsIn(values[key]);
    const after = before.map((id) => (field.builtIn?.includes(id) ? id : rewire(id)));
    if (sameItems(before, after)) continue;
    const kept = after.filter((id) => id !== undefined);
    changes = { ...changes, [key]: field.type === 'reference' ? kept.at(0) : kept };
  }
  return changes;
}
