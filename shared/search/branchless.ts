// `Math.min` and `Math.max` branch, and the processor cannot guess which way. These are for finite numbers, and
// can be off in the last digit.

export function lesser(a: number, b: number): number {
  return (a + b - Math.abs(a - b)) * 0.5;
}

export function greater(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) * 0.5;
}
