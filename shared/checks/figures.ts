import { formatCount } from '../base/text.ts';

/** Three significant digits, or every digit before the point. */
export function figure(value: number): string {
  return Math.abs(value) >= 100 ? formatCount(value) : String(Number(value.toPrecision(3)));
}

export function metres(value: number): string {
  return `${figure(value)} m`;
}

export function squareMetres(value: number): string {
  return `${figure(value)} m²`;
}

/** To the centimetre, so that a measure and the limit beside it can be compared digit by digit. */
export function measured(value: number): string {
  return `${value.toFixed(2)} m`;
}

export function degrees(value: number): string {
  return `${Number(value.toFixed(1))}°`;
}
