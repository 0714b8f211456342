// Recast's own rasterizer clips a polygon anew for every cell, which was a third of a bake. This one cuts a
// triangle into rows, and reads each cell's heights off the outline of its row.
import type { SpanColumns } from './span-columns.ts';

/** A row of a triangle has at most five corners; the first is repeated to close the outline. */
const MOST_OUTLINE_POINTS = 6;

/** Fills columns with the cells that triangles pass through. All lengths are in cells. */
export class Rasterizer {
  private readonly columns: SpanColumns;
  private readonly side: number;
  private readonly ceiling: number;
  /** The outline of the current row, without its z. */
  private readonly xs = new Float64Array(MOST_OUTLINE_POINTS);
  private readonly ys = new Float64Array(MOST_OUTLINE_POINTS);
  /** The heights that the current row covers in each of its cells. */
  private readonly lows: Float64Array;
  private readonly highs: Float64Array;

  /** The grid is `side` cells wide and deep, and `ceiling` cells tall. */
  constructor(columns: SpanColumns, side: number, ceiling: number) {
    this.columns = columns;
    this.side = side;
    this.ceiling = ceiling;
    this.lows = new Float64Array(side).fill(Infinity);
    this.highs = new Float64Array(side).fill(-Infinity);
  }

  /** `points` has nine numbers a triangle, and `isFloor` one. */
  addTriangles(points: Float64Array, isFloor: Uint8Array): void {
    for (let triangle = 0; triangle < isFloor.length; triangle++) {
      let a = 9 * triangle;
      let b = a + 3;
      let c = a + 6;
      if (Math.max(points[a + 1], points[b + 1], points[c + 1]) < 0) continue;
      if (Math.min(points[a + 1], points[b + 1], points[c + 1]) > this.ceiling) continue;
      if (points[a + 2] > points[b + 2]) [a, b] = [b, a];
      if (points[b + 2] > points[c + 2]) [b, c] = [c, b];
      if (points[a + 2] > points[b + 2]) [a, b] = [b, a];
      this.addTriangle(points, a, b, c, isFloor[triangle]);
    }
  }

  /** The corners are offsets into `points`, in order of z. */
  private addTriangle(points: Float64Array, a: number, b: number, c: number, isFloor: number): void {
    const { xs, ys } = this;
    const nearZ = points[a + 2];
    const middleZ = points[b + 2];
    const farZ = points[c + 2];
    const firstRow = Math.floor(nearZ) | 0;
    const lastRow = Math.min(this.side - 1, Math.max(firstRow, (Math.ceil(farZ) - 1) | 0));

    for (let row = Math.max(0, firstRow); row <= lastRow; row++) {
      // Up the long edge, and back down the two short ones.
      let count = 0;
      if (row <= nearZ) this.copyPoint(count++, points, a);
      else this.cutEdge(count++, points, a, c, row);
      if (row + 1 >= farZ) {
        this.copyPoint(count++, points, c);
      } else {
        this.cutEdge(count++, points, a, c, row + 1);
        if (row + 1 <= middleZ) this.cutEdge(count++, points, a, b, row + 1);
        else this.cutEdge(count++, points, b, c, row + 1);
      }
      if (middleZ >= row && middleZ <= row + 1) this.copyPoint(count++, points, b);
      if (row > nearZ) {
        if (row <= middleZ) this.cutEdge(count++, points, a, b, row);
        else this.cutEdge(count++, points, b, c, row);
      }
      xs[count] = xs[0];
      ys[count] = ys[0];
      this.addRow(row, count, isFloor);
    }
  }

  private copyPoint(slot: number, points: Float64Array, point: number): void {
    this.xs[slot] = points[point];
    this.ys[slot] = points[point + 1];
  }

  private cutEdge(slot: number, points: Float64Array, from: number, to: number, z: number): void {
    const share = (z - points[from + 2]) / (points[to + 2] - points[from + 2]);
    this.xs[slot] = points[from] + (points[to] - points[from]) * share;
    this.ys[slot] = points[from + 1] + (points[to + 1] - points[from + 1]) * share;
  }

  private addRow(row: number, pointCount: number, isFloor: number): void {
    const { xs, ys, lows, highs, side, ceiling } = this;
    let minX = xs[0];
    let maxX = minX;
    let minY = ys[0];
    let maxY = minY;
    for (let point = 1; point < pointCount; point++) {
      if (xs[point] < minX) minX = xs[point];
      if (xs[point] > maxX) maxX = xs[point];
      if (ys[point] < minY) minY = ys[point];
      if (ys[point] > maxY) maxY = ys[point];
    }
    // A face that only touches a cell's edge is not in it, but a wall on that edge is in the cell after it.
    const start = Math.floor(minX) | 0;
    const end = Math.max(start, (Math.ceil(maxX) - 1) | 0);
    const first = Math.max(0, start);
    const last = Math.min(side - 1, end);
    if (first > last || maxY < 0 || minY > ceiling) return;

    // Most rows are one cell long, or level to within a cell.
    if (start === end || Math.ceil(maxY) - Math.floor(minY) <= 1) {
      const bottom = minY < 0 ? 0 : Math.min(ceiling - 1, minY | 0);
      const top = Math.max(bottom + 1, Math.min(ceiling, Math.ceil(maxY)) | 0);
      for (let x = first; x <= last; x++) this.columns.add(row * side + x, bottom, top, isFloor);
      return;
    }

    for (let point = 0; point < pointCount; point++) {
      if (xs[point] <= xs[point + 1]) this.spreadEdge(point, point + 1, first, last);
      else this.spreadEdge(point + 1, point, first, last);
    }
    for (let x = first; x <= last; x++) {
      const low = lows[x];
      const high = highs[x];
      lows[x] = Infinity;
      highs[x] = -Infinity;
      if (high < 0 || low > ceiling) continue;
      const bottom = low < 0 ? 0 : Math.min(ceiling - 1, low | 0);
      const top = Math.max(bottom + 1, Math.min(ceiling, Math.ceil(high)) | 0);
      this.columns.add(row * side + x, bottom, top, isFloor);
    }
  }

  /** Widens the heights of each cell that an edge of the outline passes over. */
  private spreadEdge(left: number, right: number, first: number, last: number): void {
    const { lows, highs } = this;
    const leftX = this.xs[left];
    const rightX = this.xs[right];
    // An upright edge adds nothing: its ends belong to the edges before and after it.
    if (leftX === rightX) return;
    const leftY = this.ys[left];
    const gradient = (this.ys[right] - leftY) / (rightX - leftX);
    let x = Math.max(first, Math.floor(leftX) | 0);
    let entry = x > leftX ? leftY + (x - leftX) * gradient : leftY;
    for (; x <= last && x < rightX; x++) {
      const exit = x + 1 < rightX ? leftY + (x + 1 - leftX) * gradient : this.ys[right];
      const low = entry < exit ? entry : exit;
      const high = entry < exit ? exit : entry;
      if (low < lows[x]) lows[x] = low;
      if (high > highs[x]) highs[x] = high;
      entry = exit;
    }
  }
}
