// Follows a schema and a value side by side, to learn which keys are known at each place.
import { z } from 'zod';
import { isRecord, ownValue } from '../base/values.ts';

export type Shape = Readonly<Record<string, z.ZodType>>;

function unwrapped(schema: unknown): unknown {
  const isWrapper = schema instanceof z.ZodOptional || schema instanceof z.ZodNullable;
  return isWrapper ? unwrapped(schema.unwrap()) : schema;
}

/** The keys that `schema` declares for this record, in order. Undefined where keys are free, as in `info`. */
export function shapeFor(schema: z.ZodType | undefined, record: Record<string, unknown>): Shape | undefined {
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodObject) return inner.shape;
  if (!(inner instanceof z.ZodUnion)) return undefined;
  const shapes = inner.options.flatMap((option): Shape[] =>
    option instanceof z.ZodObject ? [option.shape] : [],
  );
  if (!(inner instanceof z.ZodDiscriminatedUnion)) return shapes[0];
  const key = inner.def.discriminator;
  return shapes.find((shape) => (shape[key] as z.ZodLiteral).value === record[key]);
}

/** The schema of a list's item. */
export function itemSchemaOf(schema: z.ZodType | undefined, index: number): z.ZodType | undefined {
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodArray) return inner.element as z.ZodType;
  return inner instanceof z.ZodTuple ? (inner.def.items[index] as z.ZodType) : undefined;
}

/** The same value with, at every depth, the declared keys in their order and then the others as they stood. */
export function inDeclaredOrder(value: unknown, schema: z.ZodType | undefined): unknown {
  if (Array.isArray(value)) {
    return value.map((item: unknown, index) =>
      typeof item === 'object' ? inDeclaredOrder(item, itemSchemaOf(schema, index)) : item,
    );
  }
  if (!isRecord(value)) return value;
  const shape = shapeFor(schema, value);
  if (!shape) return value;
  const declared = Object.keys(shape).filter((key) => Object.hasOwn(value, key));
  const keys = new Set([...declared, ...Object.keys(value)]);
  return Object.fromEntries([...keys].map((key) => [key, inDeclaredOrder(value[key], ownValue(shape, key))]));
}
