/** Ends a column's list. Spans count from 1. */
export const NO_SPAN = 0;

/** The four numbers of a span in `SpanColumns.spans`. */
export const BOTTOM = 0;
export const TOP = 1;
export const IS_FLOOR = 2;
export const NEXT = 3;
export const SPAN_SIZE = 4;

/** The top of an empty column's slot. Any span's is higher. */
export const EMPTY = 0;

/** Where a column keeps its lowest span. Most have no other, so it takes no pointer to find. */
export function slotOf(column: number): number {
  return SPAN_SIZE * (column + 1);
}

/** The solid stretches of each column of cells, from the bottom up, in whole cell heights. */
export class SpanColumns {
  /** A span is known by its offset in here. */
  spans: Int32Array;
  private readonly climbCells: number;
  private used: number;

  /** `room` is memory to start with, whatever it holds. */
  constructor(columnCount: number, climbCells: number, room?: Int32Array) {
    this.used = slotOf(columnCount);
    this.spans =
      room && room.length >= this.used ? room.fill(0, 0, this.used) : new Int32Array(2 * this.used);
    this.climbCells = climbCells;
  }

  /** At least as many as the columns hold. */
  get mostSpans(): number {
    return this.used / SPAN_SIZE;
  }

  lowestOf(column: number): number {
    return this.spans[slotOf(column) + TOP] === EMPTY ? NO_SPAN : slotOf(column);
  }

  /** Adds a span to the columns from `first` to `last`. `isFloor` is 1 if its top can be stood on, else 0. */
  add(first: number, last: number, bottom: number, top: number, isFloor: number): void {
    const { spans } = this;
    const end = slotOf(last);
    for (let slot = slotOf(first); slot <= end; slot += SPAN_SIZE) {
      const known = spans[slot + TOP];
      if (known === EMPTY) {
        spans[slot + BOTTOM] = bottom;
        spans[slot + TOP] = top;
        spans[slot + IS_FLOOR] = isFloor;
      } else if (known === top && spans[slot + BOTTOM] <= bottom) {
        spans[slot + IS_FLOOR] |= isFloor;
      } else {
        this.mergeFrom(slot, end, bottom, top, isFloor);
        return;
      }
    }
  }

  /** Spans that touch become one. */
  private mergeFrom(firstSlot: number, lastSlot: number, bottom: number, top: number, isFloor: number): void {
    if (this.used + lastSlot - firstSlot + SPAN_SIZE > this.spans.length) this.grow();
    const { spans, climbCells } = this;
    for (let slot = firstSlot; slot <= lastSlot; slot += SPAN_SIZE) {
      let span = slot;
      let known = spans[span + TOP];
      let above = spans[span + NEXT];
      while (known < bottom && above !== NO_SPAN) {
        span = above;
        known = spans[span + TOP];
        above = spans[span + NEXT];
      }

      if (known === EMPTY || known < bottom || spans[span + BOTTOM] > top) {
        if (known !== EMPTY) {
          const added = this.used;
          this.used += SPAN_SIZE;
          // To go under a span, the new one takes its place.
          for (let field = 0; field < SPAN_SIZE; field++) spans[added + field] = spans[span + field];
          spans[span + NEXT] = added;
          if (known < bottom) span = added;
        }
        spans[span + BOTTOM] = bottom;
        spans[span + TOP] = top;
        spans[span + IS_FLOOR] = isFloor;
        continue;
      }

      if (bottom < spans[span + BOTTOM]) spans[span + BOTTOM] = bottom;
      let joiningTop = top;
      let joiningIsFloor = isFloor;
      for (;;) {
        // The higher top decides whether the span is floor, unless the two are within a step of each other.
        if (joiningTop > known + climbCells) spans[span + IS_FLOOR] = joiningIsFloor;
        else if (joiningTop >= known - climbCells) spans[span + IS_FLOOR] |= joiningIsFloor;
        if (joiningTop > known) known = joiningTop;
        if (above === NO_SPAN || spans[above + BOTTOM] > top) break;
        joiningTop = spans[above + TOP];
        joiningIsFloor = spans[above + IS_FLOOR];
        above = spans[above + NEXT];
      }
      spans[span + TOP] = known;
      spans[span + NEXT] = above;
    }
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.spans.length);
    larger.set(this.spans);
    this.spans = larger;
  }
}
