/** Ends a column's list. Spans count from 1. */
export const NO_SPAN = 0;

/** The four numbers of a span in `SpanColumns.spans`. */
export const SPAN = { bottom: 0, top: 1, isFloor: 2, next: 3, size: 4 } as const;

/** The solid stretches of each column of cells, from the bottom up, in whole cell heights. */
export class SpanColumns {
  /** The lowest span of each column, as an offset into `spans`. */
  readonly heads: Int32Array;
  spans: Int32Array;
  private readonly climbCells: number;
  private used: number = SPAN.size;

  /** `room` is memory to start with, whatever it holds. */
  constructor(columnCount: number, climbCells: number, room: Int32Array = new Int32Array(0)) {
    this.heads = new Int32Array(columnCount);
    this.spans = room;
    this.climbCells = climbCells;
  }

  /** At least as many as the columns hold. */
  get mostSpans(): number {
    return this.used / SPAN.size;
  }

  /** `isFloor` is 1 if the top can be stood on, else 0. Spans that touch become one. */
  add(column: number, bottom: number, top: number, isFloor: number): void {
    const { spans } = this;
    let below = NO_SPAN;
    let span = this.heads[column];
    while (span !== NO_SPAN && spans[span + SPAN.top] < bottom) {
      below = span;
      span = spans[span + SPAN.next];
    }
    if (span === NO_SPAN || spans[span + SPAN.bottom] > top) {
      const added = this.allocate(bottom, top, isFloor, span);
      if (below === NO_SPAN) this.heads[column] = added;
      else this.spans[below + SPAN.next] = added;
      return;
    }

    if (bottom < spans[span + SPAN.bottom]) spans[span + SPAN.bottom] = bottom;
    this.absorb(span, top, isFloor);
    let above = spans[span + SPAN.next];
    while (above !== NO_SPAN && spans[above + SPAN.bottom] <= top) {
      this.absorb(span, spans[above + SPAN.top], spans[above + SPAN.isFloor]);
      above = spans[above + SPAN.next];
    }
    spans[span + SPAN.next] = above;
  }

  /** The same in each column from `first` to `last`. */
  addRun(first: number, last: number, bottom: number, top: number, isFloor: number): void {
    const { heads } = this;
    for (let column = first; column <= last; column++) {
      if (heads[column] === NO_SPAN) heads[column] = this.allocate(bottom, top, isFloor, NO_SPAN);
      else this.add(column, bottom, top, isFloor);
    }
  }

  /** The higher top decides whether the span is floor, unless the two are within a step of each other. */
  private absorb(span: number, top: number, isFloor: number): void {
    const { spans, climbCells } = this;
    const rise = top - spans[span + SPAN.top];
    if (rise > climbCells) spans[span + SPAN.isFloor] = isFloor;
    else if (rise >= -climbCells) spans[span + SPAN.isFloor] |= isFloor;
    if (rise > 0) spans[span + SPAN.top] = top;
  }

  private allocate(bottom: number, top: number, isFloor: number, next: number): number {
    const span = this.used;
    this.used += SPAN.size;
    if (this.used > this.spans.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.spans);
      this.spans = larger;
    }
    const { spans } = this;
    spans[span + SPAN.bottom] = bottom;
    spans[span + SPAN.top] = top;
    spans[span + SPAN.isFloor] = isFloor;
    spans[span + SPAN.next] = next;
    return span;
  }
}
