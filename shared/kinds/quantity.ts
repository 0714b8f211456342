import type { NumberField } from '../level/fields.ts';

type Limits = readonly [min: number, max: number, step: number];

/** A number field in one line, for kinds that have many. */
export function quantity(
  label: string,
  help: string,
  unit: string,
  [min, max, step]: Limits,
  fallback?: number,
): NumberField {
  return { type: 'number', label, help, unit, min, max, step, default: fallback };
}

export function count(label: string, help: string, least: number, fallback?: number): NumberField {
  return { ...quantity(label, help, '', [least, 10_000, 1], fallback), integer: true };
}
