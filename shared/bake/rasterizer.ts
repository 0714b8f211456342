// Recast's own rasterizer clips a polygon anew for every cell, which was a third of a bake. This one cuts a
// triangle into rows, and reads each cell's heights off the outline of its row. Level triangles and upright
// walls, which most levels consist of, need no heights at all.
import { fillFootprint, type Filling } from './fill-footprint.ts';
import type { SpanColumns } from './span-columns.ts';
import { WallFinder } from './upright-walls.ts';

/** A row of a triangle has at most five corners. */
const OUTLINE_POINTS = 5;

/** Fills columns with the cells that triangles pass through. All lengths are in cells. */
export class Rasterizer {
  private readonly columns: SpanColumns;
  private readonly side: number;
  private readonly ceiling: number;
  /** The outline of the current row, without its z. The first point is repeated to close it. */
  private readonly xs = new Float64Array(OUTLINE_POINTS + 1);
  private readonly ys = new Float64Array(OUTLINE_POINTS + 1);
  /** The heights that the current row covers in each of its cells. */
  private readonly lows: Float64Array;
  private readonly highs: Float64Array;
  private readonly walls = new WallFinder();
  private readonly filling: Filling = { bottom: 0, top: 0, isFloor: 0 };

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
    for (let triangle = 0; triangle < isFloor.length;) {
      triangle += this.addFace(points, triangle, isFloor[triangle]);
    }
  }

  /** Adds a triangle, or the whole wall that starts with it. Returns how many triangles that was. */
  private addFace(points: Float64Array, triangle: number, isFloor: number): number {
    const { ceiling, walls, filling } = this;
    let a = 9 * triangle;
    let b = a + 3;
    let c = a + 6;
    const inWall = isFloor ? 0 : walls.find(points, triangle);
    const low = inWall > 0 ? walls.low : Math.min(points[a + 1], points[b + 1], points[c + 1]);
    const high = inWall > 0 ? walls.high : Math.max(points[a + 1], points[b + 1], points[c + 1]);
    const count = Math.max(1, inWall);
    if (high < 0 || low > ceiling) return count;

    if (points[a + 2] > points[b + 2]) [a, b] = [b, a];
    if (points[b + 2] > points[c + 2]) [b, c] = [c, b];
    if (points[a + 2] > points[b + 2]) [a, b] = [b, a];
    filling.bottom = bottomCell(low, ceiling);
    filling.top = topCell(high, filling.bottom, ceiling);
    filling.isFloor = isFloor;
    const isLevel = filling.top === filling.bottom + 1 && low >= 0 && high <= ceiling;
    if (inWall > 0 || isLevel) fillFootprint(this.columns, this.side, points, a, b, c, filling);
    else this.addTriangle(points, a, b, c, isFloor);
    return count;
  }

  /**
   * The corners are offsets into `points`, in order of z. A row's outline is where the lines before and after it cut
   * the long edge and a short one, and the middle corner if that lies between.
   */
  private addTriangle(points: Float64Array, a: number, b: number, c: number, isFloor: number): void {
    const { side, ceiling, xs, ys } = this;
    const nearX = points[a];
    const nearY = points[a + 1];
    const nearZ = points[a + 2];
    const middleX = points[b];
    const middleY = points[b + 1];
    const middleZ = points[b + 2];
    const farX = points[c];
    const farY = points[c + 1];
    const farZ = points[c + 2];
    const firstRow = Math.floor(nearZ) | 0;
    const lastRow = Math.min(side - 1, Math.max(firstRow, (Math.ceil(farZ) - 1) | 0));

    let longX = nearX;
    let longY = nearY;
    let shortX = nearX;
    let shortY = nearY;
    // Row −1 only finds where the grid's edge cuts the triangle.
    for (let row = Math.max(-1, firstRow); row <= lastRow; row++) {
      const lastLongX = longX;
      const lastLongY = longY;
      const lastShortX = shortX;
      const lastShortY = shortY;
      const z = row + 1;
      if (z >= farZ) {
        longX = shortX = farX;
        longY = shortY = farY;
      } else {
        const longShare = (z - nearZ) / (farZ - nearZ);
        longX = nearX + (farX - nearX) * longShare;
        longY = nearY + (farY - nearY) * longShare;
        const isFirst = z <= middleZ;
        const share = isFirst ? (z - nearZ) / (middleZ - nearZ) : (z - middleZ) / (farZ - middleZ);
        shortX = isFirst ? nearX + (middleX - nearX) * share : middleX + (farX - middleX) * share;
        shortY = isFirst ? nearY + (middleY - nearY) * share : middleY + (farY - middleY) * share;
      }
      if (row < 0) continue;
      const hasMiddle = middleZ >= row && middleZ <= z;
      const bendX = hasMiddle ? middleX : shortX;
      const bendY = hasMiddle ? middleY : shortY;

      // A face that only touches a cell's edge is not in it, but a wall on that edge is in the cell after it.
      const start = Math.floor(least(lastLongX, longX, shortX, bendX, lastShortX)) | 0;
      const end = Math.max(start, (Math.ceil(most(lastLongX, longX, shortX, bendX, lastShortX)) - 1) | 0);
      const first = Math.max(0, start);
      const last = Math.min(side - 1, end);
      const minY = least(lastLongY, longY, shortY, bendY, lastShortY);
      const maxY = most(lastLongY, longY, shortY, bendY, lastShortY);
      if (first > last || maxY < 0 || minY > ceiling) continue;

      // Most rows are one cell long, or level to within a cell.
      const bottom = bottomCell(minY, ceiling);
      const top = topCell(maxY, bottom, ceiling);
      if (start === end || (top === bottom + 1 && minY >= 0 && maxY <= ceiling)) {
        this.columns.add(row * side + first, row * side + last, bottom, top, isFloor);
        continue;
      }
      xs[0] = xs[OUTLINE_POINTS] = lastLongX;
      ys[0] = ys[OUTLINE_POINTS] = lastLongY;
      xs[1] = longX;
      ys[1] = longY;
      xs[2] = shortX;
      ys[2] = shortY;
      xs[3] = bendX;
      ys[3] = bendY;
      xs[4] = lastShortX;
      ys[4] = lastShortY;
      this.addSlopingRow(row, first, last, isFloor);
    }
  }

  private addSlopingRow(row: number, first: number, last: number, isFloor: number): void {
    const { xs, lows, highs, side, ceiling } = this;
    for (let point = 0; point < OUTLINE_POINTS; point++) {
      if (xs[point] <= xs[point + 1]) this.spreadEdge(point, point + 1, first, last);
      else this.spreadEdge(point + 1, point, first, last);
    }
    for (let x = first; x <= last; x++) {
      const low = lows[x];
      const high = highs[x];
      lows[x] = Infinity;
      highs[x] = -Infinity;
      if (high < 0 || low > ceiling) continue;
      const bottom = bottomCell(low, ceiling);
      const top = topCell(high, bottom, ceiling);
      this.columns.add(row * side + x, row * side + x, bottom, top, isFloor);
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

function bottomCell(low: number, ceiling: number): number {
  return low < 0 ? 0 : Math.min(ceiling - 1, low | 0);
}

/** A span is at least a cell tall. */
function topCell(high: number, bottom: number, ceiling: number): number {
  return Math.max(bottom + 1, high > ceiling ? ceiling : Math.ceil(high) | 0);
}

/** `Math.min` and `Math.max` also look out for NaN and −0, which takes as long again. */
function least(a: number, b: number, c: number, d: number, e: number): number {
  const ab = a < b ? a : b;
  const cd = c < d ? c : d;
  const abcd = ab < cd ? ab : cd;
  return abcd < e ? abcd : e;
}

function most(a: number, b: number, c: number, d: number, e: number): number {
  const ab = a < b ? b : a;
  const cd = c < d ? d : c;
  const abcd = ab < cd ? cd : ab;
  return abcd < e ? e : abcd;
}
