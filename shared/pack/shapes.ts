// Checks that parsed JSON has the type that it claims. It stands in for a schema library, which a game should not load.
import { isRecord } from '../base/values.ts';
import type { Vec3 } from '../geometry/vec3.ts';

/** Gives the value back as its type, or throws a `ShapeError`. `place` names it for the message. */
export type Shape<Value> = (value: unknown, place: string) => Value;
export type ShapesOf<Value> = { readonly [Key in keyof Required<Value>]: Shape<Value[Key]> };

export class ShapeError extends Error {}

const LARGEST = 1e10;

function that<Value>(expected: string, holds: (value: unknown) => boolean): Shape<Value> {
  return (value, place) => {
    if (holds(value)) return value as Value;
    throw new ShapeError(`${place} is not ${expected}`);
  };
}

export function between(least: number, most: number): Shape<number> {
  const holds = (value: unknown): boolean => typeof value === 'number' && value >= least && value <= most;
  return that(`a number from ${least} to ${most}`, holds);
}

export const text = that<string>('text', (value) => typeof value === 'string');
export const flag = that<boolean>('true or false', (value) => typeof value === 'boolean');
export const signed = between(-LARGEST, LARGEST);
export const measure = between(0, LARGEST);
/** For what the simulation divides by. */
export const positive = between(0.001, LARGEST);

export function oneOf<const Value extends string>(options: readonly Value[]): Shape<Value> {
  return that(`one of ${options.join(', ')}`, (value) => options.includes(value as Value));
}

export function optional<Value>(shape: Shape<Value>): Shape<Value | undefined> {
  return (value, place) => (value === undefined ? undefined : shape(value, place));
}

const anyList = that<unknown[]>('a list', Array.isArray);
const anyRecord = that<Record<string, unknown>>('an object', isRecord);

export function listOf<Item>(shape: Shape<Item>): Shape<Item[]> {
  return (value, place) => {
    anyList(value, place).forEach((item, index) => shape(item, `${place}[${index}]`));
    return value as Item[];
  };
}

export function tupleOf<Tuple extends readonly number[]>(
  length: Tuple['length'],
  shape: Shape<number>,
): Shape<Tuple> {
  const exact = that<Tuple>(`${length} numbers`, (value) => (value as unknown[]).length === length);
  return (value, place) => exact(listOf(shape)(value, place), place);
}

export const point = tupleOf<Vec3>(3, signed);

/** Fields that it does not know are let through, since a later version may add some. */
export function recordOf<Value>(shapes: ShapesOf<Value>): Shape<Value> {
  return (value, place) => {
    const record = anyRecord(value, place);
    for (const [key, shape] of Object.entries<Shape<unknown>>(shapes)) shape(record[key], `${place}.${key}`);
    return value as Value;
  };
}

export const pairs: Shape<Record<string, string | number | boolean>> = (value, place) => {
  const plain = that('text, a number or true or false', (member) => typeof member !== 'object');
  for (const [key, member] of Object.entries(anyRecord(value, place))) plain(member, `${place}.${key}`);
  return value as Record<string, string | number | boolean>;
};

export const named = { id: text, name: text };
export const placed = { ...named, position: point, rotation: signed };
