/** A heap for searches that make up their nodes as they go, and so cannot number them beforehand. */
export class CheapestFirst<Item> {
  private readonly items: Item[] = [];
  private readonly keys: number[] = [];

  push(item: Item, key: number): void {
    let slot = this.items.length;
    while (slot > 0 && this.keys[(slot - 1) >> 1] > key) {
      const parent = (slot - 1) >> 1;
      this.put(slot, this.items[parent], this.keys[parent]);
      slot = parent;
    }
    this.put(slot, item, key);
  }

  pop(): Item | undefined {
    const { items, keys } = this;
    const cheapest = items.at(0);
    const last = items.pop();
    const key = keys.pop();
    if (last === undefined || key === undefined || items.length === 0) return cheapest;
    let slot = 0;
    for (let child = 1; child < items.length; child = 2 * slot + 1) {
      if (child + 1 < items.length && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      this.put(slot, items[child], keys[child]);
      slot = child;
    }
    this.put(slot, last, key);
    return cheapest;
  }

  /** Gives every item a new key. */
  reorder(keyOf: (item: Item) => number): void {
    const items = this.items.splice(0);
    this.keys.length = 0;
    for (const item of items) this.push(item, keyOf(item));
  }

  private put(slot: number, item: Item, key: number): void {
    this.items[slot] = item;
    this.keys[slot] = key;
  }
}
