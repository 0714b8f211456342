type Numbers = Float32Array | Float64Array | Uint32Array;

/** A typed array that grows, for files that do not say beforehand how much they hold. */
export class NumberList<Values extends Numbers> {
  length = 0;
  private values: Values;
  private readonly Type: new (length: number) => Values;

  constructor(Type: new (length: number) => Values) {
    this.Type = Type;
    this.values = new Type(16);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new this.Type(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  /** Shares memory with the list: good until the next push. */
  view(): Values {
    return this.values.subarray(0, this.length) as Values;
  }
}
