import { roundTo } from '#shared/base/values.ts';
import { isRange, type NumberRange } from '#shared/level/fields.ts';
import { evaluate } from './arithmetic.ts';

export type NumberValue = number | NumberRange;

export interface NumberRules {
  readonly whenEmpty?: string;
  readonly min: number;
  readonly max: number;
  readonly unit: string;
  readonly step: number;
  readonly integer?: boolean;
  /** Whether "1..3" may be typed. */
  readonly ranges?: boolean;
}

const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

export function formatNumber(value: NumberValue): string {
  if (isRange(value)) return `${formatNumber(value.min)}..${formatNumber(value.max)}`;
  return String(Math.abs(value) < 0.001 ? value : roundTo(value, 4));
}

export function formatMetres(metres: number): string {
  return `${metres.toFixed(metres < 100 ? 2 : 1)} m`;
}

/** "42.0 s", "3 min 05 s". */
export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${String(whole % 60).padStart(2, '0')} s`;
}

/** What was typed, or the reason that it cannot be used. A sum, a decimal comma and a trailing unit are fine. */
export function parseNumber(text: string, rules: NumberRules): NumberValue | string {
  const parts = text.split('..').map((part) => withoutUnit(part, rules.unit));
  const ambiguous = parts.find((part) => THOUSANDS_OR_DECIMALS.test(part));
  if (ambiguous) return `Type ${ambiguous.replace(',', '')} or ${ambiguous.replace(',', '.')}.`;
  const numbers = parts.map((part) => roundTo(evaluate(part.replaceAll(',', '.')), 9));
  if (parts.length > (rules.ranges ? 2 : 1) || !numbers.every(Number.isFinite)) {
    return rules.ranges ? 'Type a number, or a range such as 1..3.' : 'Type a number.';
  }
  if (numbers.some((number) => number < rules.min || number > rules.max)) {
    return `${`It must be from ${rules.min} to ${rules.max} ${rules.unit}`.trim()}.`;
  }
  if (rules.integer && !numbers.every(Number.isInteger)) return 'It must be a whole number.';
  return numbers.length === 1 ? numbers[0] : { min: Math.min(...numbers), max: Math.max(...numbers) };
}

function withoutUnit(text: string, unit: string): string {
  const plain = text.trim().replace('−', '-');
  return unit && plain.endsWith(unit) ? plain.slice(0, -unit.length).trim() : plain;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1_000_000 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

export function formatMoment(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

/** "4 × 2.5 m". */
export function formatSize(sides: readonly number[]): string {
  return `${sides.map((side) => roundTo(side, 2)).join(' × ')} m`;
}

export function formatMilliseconds(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.ceil(milliseconds)} ms` : formatDuration(milliseconds / 1000);
}
