// An input is refused where it is sent. Left to the next tick, it would fail far from its cause, and half-way through.
import { nearMiss } from '../base/spelling.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import { INPUT_FIELDS, type InputField, type PlainInput } from '../sim/input-fields.ts';
import { expectPoint } from './arguments.ts';

export type GameInput = PlainInput;

function rangeOf(min: number, max: number): string {
  return max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
}

function expectField(field: InputField, key: string, value: unknown, what: string): void {
  const refuse = (expected: string): never => {
    throw new RangeError(`${what} must be ${expected}.`);
  };
  const items: readonly unknown[] =
    field.type === 'pair' || field.type === 'choices' ? (value as []) : [value];
  if (!Array.isArray(items)) refuse('a list');
  if (field.type === 'point') expectPoint(value as Vec3, what);
  if (field.type === 'id' && typeof value !== 'string') refuse('an id, as text');
  if (field.type === 'pair' && items.length !== 2) refuse('two numbers');
  for (const item of items) {
    if ('min' in field && !(typeof item === 'number' && item >= field.min && item <= field.max))
      refuse(
        `${field.type === 'pair' ? 'two numbers' : 'a finite number'}, ${rangeOf(field.min, field.max)}`,
      );
    if ('options' in field && !field.options.includes(item as string))
      throw new RangeError(`There is no ${key} "${String(item)}". Choose from ${field.options.join(', ')}.`);
  }
}

/** A misspelt field would pass for one that is left out, and damage without an amount kills. */
function expectNoSlip(name: GameInput['do'], keys: readonly string[]): void {
  const known = Object.keys(INPUT_FIELDS[name]);
  for (const key of keys) {
    const meant = known.includes(key) ? undefined : nearMiss(key, known);
    if (meant) throw new RangeError(`The input "${name}" has no field "${key}". Did you mean "${meant}"?`);
  }
}

/** A copy, so that the game may go on changing its own arrays. */
export function checkedInput(input: GameInput): GameInput {
  const copy: Record<string, unknown> = { ...input };
  const name = String(copy.do) as GameInput['do'];
  if (!Object.hasOwn(INPUT_FIELDS, name)) {
    const names = Object.keys(INPUT_FIELDS).join(', ');
    throw new RangeError(`There is no input "${name}". Choose from ${names}.`);
  }
  expectNoSlip(name, Object.keys(copy));
  for (const [key, field] of Object.entries(INPUT_FIELDS[name])) {
    const value = copy[key];
    const what = `The ${key} of "${name}"`;
    if (value === undefined && field.optional) continue;
    if (value === undefined) throw new RangeError(`${what} is missing.`);
    expectField(field, key, value, what);
    if (typeof value === 'object') copy[key] = [...(value as unknown[])];
  }
  return copy as GameInput;
}
