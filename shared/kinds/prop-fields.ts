// What destructibles, fires, gates and wiring share.
import type { BooleanField, NumberField } from '../level/fields.ts';
import { quantity } from './quantity.ts';

const SCALES = {
  hp: [0, 1_000_000_000, 5],
  'hp/s': [0, 1_000_000_000, 1],
  m: [0, 10_000, 0.25],
  'm/s': [0, 10_000, 0.5],
  s: [0, 1_000_000, 0.25],
  '×': [0, 10, 0.1],
} as const;

/** A number from 0 up, with the limit and step that suit its unit. */
export function measure(
  label: string,
  unit: keyof typeof SCALES,
  help: string,
  fallback?: number,
): NumberField {
  return quantity(label, help, unit, SCALES[unit], fallback);
}

export function flag(label: string, help: string, fallback: boolean): BooleanField {
  return { type: 'boolean', label, help, default: fallback };
}

export const opaque = flag('Opaque', 'Whether it stops sight, shots, blasts and fire while it stands.', true);
