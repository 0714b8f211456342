import { memoize } from '#shared/base/memoize.ts';
import type { NavGrid } from '#shared/nav/nav-grid.ts';
import { NO_NODE } from '#shared/nav/nav-nodes.ts';
import { ColumnIndex } from '#shared/search/grid/column-index.ts';
import { COLUMN_STEPS, DIRECTIONS, neighboursOf, ROW_STEPS, turned } from '#shared/search/grid/neighbours.ts';

export const NEXT_COLUMN = 0;
export const NEXT_ROW = 2;
const SIDES = [0, 2, 4, 6];

/** The squares of a grid's cells, tilted to follow the ground. Paint changes none of this. */
export class CellShapes {
  readonly grid: NavGrid;
  /** The most cells that lie over each other. */
  readonly storeys: number;
  readonly walls: Float32Array;
  readonly #neighbours: Int32Array;

  constructor(grid: NavGrid) {
    const index = new ColumnIndex(grid.positions, grid.cellSize);
    this.grid = grid;
    this.#neighbours = neighboursOf(grid, index, new Float64Array(grid.polygons.length));
    this.storeys = countStoreys(index, grid.cellCount);
    this.walls = this.sidesWhere(SIDES, (_, next) => next === NO_NODE);
  }

  next(cell: number, direction: number): number {
    return this.#neighbours[DIRECTIONS * cell + direction];
  }

  heightOf(cell: number): number {
    return this.grid.positions[3 * cell + 1];
  }

  /** How much the cell's square rises over its width in a direction. Beside a step it stays level. */
  rise(cell: number, direction: number): number {
    const ahead = this.next(cell, direction);
    const behind = this.next(cell, turned(direction, 4));
    const riseAhead = ahead === NO_NODE ? undefined : this.heightOf(ahead) - this.heightOf(cell);
    const riseBehind = behind === NO_NODE ? undefined : this.heightOf(cell) - this.heightOf(behind);
    if (riseAhead === undefined || riseBehind === undefined) return riseAhead ?? riseBehind ?? 0;
    return Math.abs(riseAhead) < Math.abs(riseBehind) ? riseAhead : riseBehind;
  }

  /** Adds the corner that lies in a diagonal direction. */
  addCorner(points: number[], cell: number, direction: number): void {
    const { positions, cellSize } = this.grid;
    const across = COLUMN_STEPS[direction] / 2;
    const down = ROW_STEPS[direction] / 2;
    points.push(
      positions[3 * cell] + across * cellSize,
      this.heightOf(cell) + across * this.rise(cell, NEXT_COLUMN) + down * this.rise(cell, NEXT_ROW),
      positions[3 * cell + 2] + down * cellSize,
    );
  }

  /** A line along each of these sides of each cell, where `isWanted` says so of the cell and the one beyond. */
  sidesWhere(sides: readonly number[], isWanted: (cell: number, next: number) => boolean): Float32Array {
    const points: number[] = [];
    for (let cell = 0; cell < this.grid.cellCount; cell++) {
      for (const side of sides) {
        if (!isWanted(cell, this.next(cell, side))) continue;
        this.addCorner(points, cell, turned(side, -1));
        this.addCorner(points, cell, turned(side, 1));
      }
    }
    return new Float32Array(points);
  }
}

export const shapesOf = memoize((grid: NavGrid) => new CellShapes(grid));

function countStoreys(index: ColumnIndex, cellCount: number): number {
  let most = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    const column = index.columns[cell];
    const row = index.rows[cell];
    const stacked = index.nodesIn(column, row, column, row);
    if (stacked.length > most) most = Math.max(most, stacked.filter((node) => node < cellCount).length);
  }
  return most;
}
