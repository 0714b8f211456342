// Every call starts from a copy of Lua's whole memory. So no call can leave anything to the next, and addresses,
// the order of `pairs`, the collector and the limits are the same each time that it is replayed.
import type { CApi } from './c-api.ts';

export interface Image {
  /** C's globals, and the heap. The stack between them is empty between calls. */
  readonly globals: Uint8Array;
  readonly heap: Uint8Array;
}

const PROBE_BYTES = 64 * 1024;

export class Images {
  private readonly api: CApi;
  private readonly bytes: Uint8Array;
  private readonly words: Uint32Array;
  private readonly heapStart: number;
  private readonly heapEndWord: number;

  constructor(api: CApi) {
    this.api = api;
    this.bytes = new Uint8Array(api.memory.buffer);
    this.words = new Uint32Array(api.memory.buffer, 0, api.emscripten_stack_get_end() >> 2);
    this.heapStart = api.emscripten_stack_get_base();
    this.heapEndWord = this.findHeapEnd();
  }

  get heapBytes(): number {
    return this.words[this.heapEndWord] - this.heapStart;
  }

  take(): Image {
    const { bytes, words, heapStart } = this;
    return {
      globals: bytes.slice(0, words.byteLength),
      heap: bytes.slice(heapStart, heapStart + this.heapBytes),
    };
  }

  restore({ globals, heap }: Image): void {
    this.bytes.set(globals, 0);
    this.bytes.set(heap, this.heapStart);
    this.api.stackRestore(this.heapStart);
  }

  /** It is not exported. Of the globals that an allocation moves, it is the one that points highest. */
  private findHeapEnd(): number {
    const { bytes, words } = this;
    const untouched = bytes.slice(0, this.heapStart + 2 * PROBE_BYTES);
    const before = words.slice();
    this.api.malloc(PROBE_BYTES);
    const moved = words.map((word, at) => (word === before[at] ? 0 : word));
    bytes.set(untouched);
    return moved.indexOf(Math.max(...moved));
  }
}
