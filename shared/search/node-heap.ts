/** The open list: a binary heap of nodes, least key first, in which a node's key can be lowered. */
export class NodeHeap {
  size = 0;
  /** Each node's key. Set it before `push` or `lower`: a fraction passed as an argument may be boxed. */
  readonly keys: Float64Array;
  private readonly nodes: Int32Array;
  private readonly slotKeys: Float64Array;
  private readonly slots: Int32Array;

  constructor(nodeCount: number) {
    this.keys = new Float64Array(nodeCount);
    this.nodes = new Int32Array(nodeCount + 1);
    this.slotKeys = new Float64Array(nodeCount + 1);
    this.slots = new Int32Array(nodeCount);
  }

  push(node: number): void {
    this.rise(node, this.size++);
  }

  /** For a node on the heap whose key has just fallen. */
  lower(node: number): void {
    this.rise(node, this.slots[node]);
  }

  /** Infinity when the heap is empty. */
  leastKey(): number {
    return this.size > 0 ? this.slotKeys[0] : Infinity;
  }

  pop(): number {
    const { nodes, slotKeys, slots } = this;
    const least = nodes[0];
    const size = --this.size;
    const node = nodes[size];
    const key = slotKeys[size];
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      // Added rather than branched on, since the processor cannot guess which child is less.
      child += Number(slotKeys[child + 1] < slotKeys[child]);
      if (slotKeys[child] >= key) break;
      nodes[slot] = nodes[child];
      slotKeys[slot] = slotKeys[child];
      slots[nodes[slot]] = slot;
      slot = child;
    }
    nodes[slot] = node;
    slotKeys[slot] = key;
    slots[node] = slot;
    return least;
  }

  private rise(node: number, from: number): void {
    const { nodes, slotKeys, slots } = this;
    const key = this.keys[node];
    let slot = from;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (slotKeys[parent] <= key) break;
      nodes[slot] = nodes[parent];
      slotKeys[slot] = slotKeys[parent];
      slots[nodes[slot]] = slot;
      slot = parent;
    }
    nodes[slot] = node;
    slotKeys[slot] = key;
    slots[node] = slot;
  }
}
