const MOST_DIGITS = 9;

/** The shortest decimal that reads back as the same 32-bit float. */
export function shortFloat(value: number): number {
  const float = Math.fround(value);
  // Fewer digits than six come by themselves, since trailing zeros are dropped.
  for (let digits = 6; digits < MOST_DIGITS; digits++) {
    const rounded = Number(float.toPrecision(digits));
    if (Math.fround(rounded) === float) return rounded + 0;
  }
  return Number(float.toPrecision(MOST_DIGITS));
}
