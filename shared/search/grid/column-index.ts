import { NO_NODE } from '../../nav/nav-nodes.ts';

/** The column or row that holds a coordinate. */
export function lineOf(coordinate: number, cellSize: number): number {
  return Math.floor(coordinate / cellSize + 0.5);
}

/** A grid's nodes by column and row. It is hashed, so empty space costs nothing. */
export class ColumnIndex {
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  private readonly positions: ArrayLike<number>;
  private readonly firsts: Int32Array;
  private readonly nexts: Int32Array;

  constructor(positions: ArrayLike<number>, cellSize: number) {
    const count = positions.length / 3;
    this.positions = positions;
    this.columns = new Int32Array(count);
    this.rows = new Int32Array(count);
    this.firsts = new Int32Array(2 << (32 - Math.clz32(count))).fill(NO_NODE);
    this.nexts = new Int32Array(count);
    for (let node = count - 1; node >= 0; node--) {
      this.columns[node] = lineOf(positions[3 * node], cellSize);
      this.rows[node] = lineOf(positions[3 * node + 2], cellSize);
      const bucket = this.bucketOf(this.columns[node], this.rows[node]);
      this.nexts[node] = this.firsts[bucket];
      this.firsts[bucket] = node;
    }
  }

  /** The nodes of every layer in a range of columns and rows. */
  nodesIn(firstColumn: number, firstRow: number, lastColumn: number, lastRow: number): number[] {
    const { columns, rows, firsts, nexts } = this;
    const nodes: number[] = [];
    if ((lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > columns.length) {
      for (let node = 0; node < columns.length; node++) {
        const isInColumns = columns[node] >= firstColumn && columns[node] <= lastColumn;
        if (isInColumns && rows[node] >= firstRow && rows[node] <= lastRow) nodes.push(node);
      }
      return nodes;
    }
    // Counted from 0, since adding one to a huge column would never change it.
    for (let down = 0; down <= lastRow - firstRow; down++) {
      for (let across = 0; across <= lastColumn - firstColumn; across++) {
        const column = firstColumn + across;
        const row = firstRow + down;
        for (let node = firsts[this.bucketOf(column, row)]; node !== NO_NODE; node = nexts[node]) {
          if (columns[node] === column && rows[node] === row) nodes.push(node);
        }
      }
    }
    return nodes;
  }

  /** Of the cells so many columns and rows from this one, the nearest to it in height, or `NO_NODE`. */
  beside(cell: number, across: number, down: number, cellCount: number): number {
    const { columns, rows, positions, nexts } = this;
    const column = columns[cell] + across;
    const row = rows[cell] + down;
    let nearest = NO_NODE;
    let leastRise = Infinity;
    for (let node = this.firsts[this.bucketOf(column, row)]; node !== NO_NODE; node = nexts[node]) {
      if (node >= cellCount || columns[node] !== column || rows[node] !== row) continue;
      const rise = Math.abs(positions[3 * node + 1] - positions[3 * cell + 1]);
      if (rise >= leastRise) continue;
      leastRise = rise;
      nearest = node;
    }
    return nearest;
  }

  private bucketOf(column: number, row: number): number {
    return (column + Math.imul(row, 0x9e3779b1)) & (this.firsts.length - 1);
  }
}
