import type { ReferenceField, ReferenceListField } from './fields.ts';
import { fieldsOf, type Kind, kindOf, type Kinds } from './kind.ts';
import type { LevelObject } from './level.ts';

type ReferenceEntry = readonly [key: string, field: ReferenceField | ReferenceListField];

const referenceFields = new WeakMap<Kind, ReferenceEntry[]>();

function referenceFieldsOf(kind: Kind): ReferenceEntry[] {
  let entries = referenceFields.get(kind);
  if (!entries) {
    entries = [];
    for (const [key, field] of Object.entries(fieldsOf(kind))) {
      if (field.type === 'reference' || field.type === 'references') entries.push([key, field]);
    }
    referenceFields.set(kind, entries);
  }
  return entries;
}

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
 * The changes that send each reference of an object through `rewire`, which drops one by returning
 * undefined. Undefined when nothing would change.
 */
export function rewireReferences(
  object: LevelObject,
  kinds: Kinds,
  rewire: (id: string) => string | undefined,
): Record<string, unknown> | undefined {
  let changes: Record<string, unknown> | undefined;
  for (const [key, field] of referenceFieldsOf(kindOf(kinds, object))) {
    const before = idsIn(object[key]);
    const builtIn = field.builtIn ?? [];
    const after = before.map((id) => (builtIn.includes(id) ? id : rewire(id)));
    if (after.every((id, index) => id === before[index])) continue;
    changes ??= {};
    changes[key] = field.type === 'reference' ? after[0] : after.filter((id) => id !== undefined);
  }
  return changes;
}
