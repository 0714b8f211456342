/** `count` indices, evenly spread by weight, so that a heavy one comes many times. None if all weigh nothing. */
export function sampleByWeight(weights: Float32Array, count: number): number[] {
  const step = sumOf(weights) / count;
  const picks: number[] = [];
  if (!(step > 0 && step < Infinity)) return picks;
  let reached = 0;
  for (let index = 0; index < weights.length; index++) {
    reached += weights[index];
    while (picks.length < count && reached > (picks.length + 0.5) * step) picks.push(index);
  }
  return picks;
}

export function sumOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}

/** The value that this share of the values lies below. */
export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)];
}
