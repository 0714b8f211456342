// What destructibles, fires, gates and wiring share.
import type { BooleanField, NumberField } from '../level/fields.ts';

const SCALES = {
  hp: { max: 1_000_000_000, step: 5 },
  'hp/s': { max: 1_000_000_000, step: 1 },
  m: { max: 10_000, step: 0.25 },
  'm/s': { max: 10_000, step: 0.5 },
  s: { max: 1_000_000, step: 0.25 },
  '×': { max: 10, step: 0.1 },
} as const;

/** A number from 0 up, with the limit and step that suit its unit. */
export function quantity(
  label: string,
  unit: keyof typeof SCALES,
  help: string,
  fallback?: number,
): NumberField {
  return { type: 'number', label, help, unit, min: 0, ...SCALES[unit], default: fallback };
}

export function flag(label: string, help: string, fallback: boolean): BooleanField {
  return { type: 'boolean', label, help, default: fallback };
}

export const opaque = flag('Opaque', 'Whether it stops sight, shots, blasts and fire while it stands.', true);
