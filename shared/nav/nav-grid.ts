import type { NavNodes } from './nav-nodes.ts';

/**
 * Square cells in any number of layers. The cell in column c and row r has its centre at x = c × `cellSize` and
 * z = r × `cellSize`.
 *
 * The first `cellCount` nodes are the cells. The others lie off the centres: along passages too narrow to hold
 * one, and at the ends of links. `walks` joins those to each other and to the cells.
 */
export interface NavGrid extends NavNodes {
  readonly cellSize: number;
  readonly cellCount: number;
  /** For each cell, the sum of its `STEP` flags. A step leads to the cell there that is nearest in height. */
  readonly steps: Uint8Array;
}

export const STEP = {
  /** To the next column, and back. */
  column: 1,
  /** To the next row, and back. */
  row: 2,
  /** Along both diagonals of the square that it makes with the next column and row. */
  diagonals: 4,
} as const;

/** More than this would take most of a gigabyte to search. */
export const MOST_CELLS = 2_200_000;

/** The message says what to change. */
export class GridTooLargeError extends RangeError {
  override readonly name = 'GridTooLargeError';
}
