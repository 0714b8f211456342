import { NodeHeap } from './node-heap.ts';

export const EMPTY = -1;

/** A heap with one node kept off it. A search that goes well takes that one next, and spares the heap twice. */
export class OpenList {
  /** Each node's key. Set it before `add` or `lower`. */
  readonly keys: Float64Array;
  private readonly heap: NodeHeap;
  private held = EMPTY;

  constructor(nodeCount: number) {
    this.heap = new NodeHeap(nodeCount);
    this.keys = this.heap.keys;
  }

  clear(): void {
    this.heap.size = 0;
    this.held = EMPTY;
  }

  add(node: number): void {
    const { held, keys } = this;
    if (held === EMPTY || keys[node] < keys[held]) this.held = node;
    if (held !== EMPTY) this.heap.push(this.held === node ? held : node);
  }

  /** For a node on the list whose key has just fallen. */
  lower(node: number): void {
    if (node !== this.held) this.heap.lower(node);
  }

  /** `EMPTY` if there is none. */
  takeLeast(): number {
    const { held, heap } = this;
    this.held = EMPTY;
    if (heap.size === 0) return held;
    if (held === EMPTY) return heap.pop();
    if (this.keys[held] <= heap.leastKey()) return held;
    const least = heap.pop();
    heap.push(held);
    return least;
  }
}
