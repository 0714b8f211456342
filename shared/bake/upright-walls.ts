// Most walls are upright rectangles, cut into two triangles each and often stacked. Put together again, they fill
// the same heights in every cell that they pass through.

/** A right triangle that stands upright: half a rectangle. */
class HalfWall {
  /** Offsets into the points: an end of its upright edge, and the corner across from that edge. */
  post = 0;
  tip = 0;
  low = 0;
  high = 0;
  isTipHigh = false;

  /** False if the triangle at this offset is anything else. */
  read(points: Float64Array, at: number): boolean {
    if (isSameOnPlan(points, at, at + 3)) return this.take(points, at, at + 3, at + 6);
    if (isSameOnPlan(points, at + 3, at + 6)) return this.take(points, at + 3, at + 6, at);
    return isSameOnPlan(points, at + 6, at) && this.take(points, at + 6, at, at + 3);
  }

  private take(points: Float64Array, post: number, otherEnd: number, tip: number): boolean {
    this.post = post;
    this.tip = tip;
    this.low = Math.min(points[post + 1], points[otherEnd + 1]);
    this.high = Math.max(points[post + 1], points[otherEnd + 1]);
    this.isTipHigh = points[tip + 1] === this.high;
    return this.isTipHigh || points[tip + 1] === this.low;
  }
}

export class WallFinder {
  /** Of the wall that was found last. */
  low = 0;
  high = 0;
  private readonly first = new HalfWall();
  private readonly second = new HalfWall();

  /** How many triangles, from this one on, make one wall. 0 if it starts none. */
  find(points: Float64Array, triangle: number): number {
    const { first } = this;
    let at = 9 * triangle;
    if (!this.isRectangle(points, at)) return 0;
    const { post, tip } = first;
    this.low = first.low;
    this.high = first.high;
    for (at += 18; this.isRectangle(points, at); at += 18) {
      const isInLine = isSameOnPlan(points, first.post, post) && isSameOnPlan(points, first.tip, tip);
      if (!isInLine || first.low > this.high || first.high < this.low) break;
      this.low = Math.min(this.low, first.low);
      this.high = Math.max(this.high, first.high);
    }
    return at / 9 - triangle;
  }

  private isRectangle(points: Float64Array, at: number): boolean {
    const { first, second } = this;
    if (at + 18 > points.length || !first.read(points, at) || !second.read(points, at + 9)) return false;
    const areAlike = first.low === second.low && first.high === second.high;
    const areOpposite =
      isSameOnPlan(points, first.post, second.tip) && isSameOnPlan(points, first.tip, second.post);
    return areAlike && areOpposite && first.isTipHigh !== second.isTipHigh;
  }
}

function isSameOnPlan(points: Float64Array, a: number, b: number): boolean {
  return points[a] === points[b] && points[a + 2] === points[b + 2];
}
