// Which cells lie under the brush.
import { memoize } from '#shared/base/memoize.ts';
import { distance, lerp, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { ColumnIndex, lineOf } from '#shared/search/grid/column-index.ts';
import type { GridDrawing } from './worker/messages.ts';

type Cells = Pick<GridDrawing, 'centres' | 'cellSize'>;

/** Metres that a cell may lie above or below the one beside it, besides its width, and be of the same storey. */
const STEP_M = 0.5;
const AROUND = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const indexOf = memoize(({ centres, cellSize }: Cells) => new ColumnIndex(centres, cellSize));

/** A disc of `size` cells across. It follows slopes, reaches over walls, and keeps to the storey of `point`. */
export function cellsUnder(grid: Cells, point: Vec3, size: number): Vec3[] {
  const { centres, cellSize } = grid;
  const index = indexOf(grid);
  // An even number of cells has its middle on a corner.
  const shift = size % 2 === 0 ? 0.5 : 0;
  const [middleColumn, middleRow] = [point[0], point[2]].map(
    (along) => lineOf(along - shift * cellSize, cellSize) + shift,
  );
  const isInDisc = (column: number, row: number): boolean =>
    Math.hypot(column - middleColumn, row - middleRow) <= size / 2;

  const first = { column: lineOf(point[0], cellSize), row: lineOf(point[2], cellSize), height: point[1] };
  const pending = [first];
  const seen = new Set([`${first.column} ${first.row}`]);
  const cells: Vec3[] = [];
  for (const { column, row, height } of pending) {
    const cell = index
      .nodesIn(column, row, column, row)
      .map((node) => pointAt(centres, node))
      .sort((a, b) => Math.abs(a[1] - height) - Math.abs(b[1] - height))
      .find((centre) => Math.abs(centre[1] - height) <= STEP_M + Math.min(cellSize, 1));
    if (cell) cells.push([column * cellSize, cell[1], row * cellSize]);
    for (const [across, down] of AROUND) {
      const next = { column: column + across, row: row + down, height: cell?.[1] ?? height };
      const key = `${next.column} ${next.row}`;
      if (seen.has(key) || !isInDisc(next.column, next.row)) continue;
      seen.add(key);
      pending.push(next);
    }
  }
  return cells;
}

/** The cells that the brush passes over on its way, with no gap however fast it moved. */
export function cellsAlong(grid: Cells, from: Vec3, to: Vec3, size: number): Vec3[] {
  const stride = (grid.cellSize * Math.max(1, size / 4)) / 2;
  const steps = Math.max(1, Math.ceil(distance(from, to) / stride));
  return Array.from({ length: steps }, (_, step) =>
    cellsUnder(grid, lerp(from, to, (step + 1) / steps), size),
  ).flat();
}
