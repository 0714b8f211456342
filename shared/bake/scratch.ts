type Numbers = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** Memory that is kept from one tile to the next: a new array of a tile's size costs more to map than to fill. */
export class Scratch<Items extends Numbers> {
  private readonly create: new (length: number) => Items;
  private items: Items;

  constructor(create: new (length: number) => Items) {
    this.create = create;
    this.items = new create(0);
  }

  /** An array of zeros, good until the next call. */
  take(length: number): Items {
    if (this.items.length < length) this.items = new this.create(length + (length >> 2));
    return this.items.subarray(0, length).fill(0) as Items;
  }
}
