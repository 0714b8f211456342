// The bindings cannot add spans to a heightfield, so this writes them as Recast lays them out in memory.
// A test compares the result with what Recast's own rasterizer leaves there.
import { Raw, type RawModule } from 'recast-navigation';
import { NO_SPAN, SPAN, type SpanColumns } from './span-columns.ts';

export const WALKABLE_AREA = 63;

/** Where an rcHeightfield keeps the address of its columns, in 32-bit words. */
const COLUMNS_WORD = 10;
/** An rcSpan is one word of bottom, top and area, and one with the address of the next. */
const SPAN_BYTES = 8;
const TOP_SHIFT = 13;
const AREA_SHIFT = 26;

/** Returns the address of the spans, for the caller to free after the heightfield; 0 if memory ran out. */
export function fillHeightfield(field: RawModule.rcHeightfield, columns: SpanColumns): number {
  const { heads, spans } = columns;
  const block = Raw.Module._malloc(SPAN_BYTES * columns.mostSpans);
  if (block === 0) return 0;
  // Taken after the allocation, which may have moved the heap.
  const heap = Raw.Module.HEAP32;
  const firstColumn = heap[(Raw.Module.getPointer(field) >> 2) + COLUMNS_WORD] >> 2;

  let address = block;
  for (let column = 0; column < heads.length; column++) {
    let link = firstColumn + column;
    for (let span = heads[column]; span !== NO_SPAN; span = spans[span + SPAN.next]) {
      const area = spans[span + SPAN.isFloor] * WALKABLE_AREA;
      heap[link] = address;
      heap[address >> 2] =
        spans[span + SPAN.bottom] | (spans[span + SPAN.top] << TOP_SHIFT) | (area << AREA_SHIFT);
      link = (address >> 2) + 1;
      address += SPAN_BYTES;
    }
    heap[link] = 0;
  }
  return block;
}
