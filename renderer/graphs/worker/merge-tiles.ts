// A level floor of 250,000 cells comes to a few rectangles. The shader draws the lines between their cells.
import { NO_NODE } from '#shared/nav/nav-nodes.ts';
import { type CellShapes, NEXT_COLUMN, NEXT_ROW } from './cell-shapes.ts';
import type { GridDrawing } from './messages.ts';

/** Metres. */
const LEVEL_WITHIN = 0.01;
/** Cells. The view pulls an overlay toward the eye at its corners, which a long one would sag between. */
const LONGEST_SIDE = 32;

export function mergeTiles(
  shapes: CellShapes,
  cellLooks: Float32Array,
): Pick<GridDrawing, 'tiles' | 'looks'> {
  const isDrawn = new Uint8Array(cellLooks.length);
  const isLevel = (cell: number): boolean =>
    Math.abs(shapes.rise(cell, NEXT_COLUMN)) + Math.abs(shapes.rise(cell, NEXT_ROW)) < LEVEL_WITHIN;

  /** From `start` along its row, the cells that can share a rectangle with `first`. */
  const runFrom = (start: number, first: number, longest: number): number[] => {
    const run: number[] = [];
    for (let cell = start; cell !== NO_NODE && run.length < longest; cell = shapes.next(cell, NEXT_COLUMN)) {
      if (isDrawn[cell] || cellLooks[cell] !== cellLooks[first]) break;
      if (Math.abs(shapes.heightOf(cell) - shapes.heightOf(first)) > LEVEL_WITHIN || !isLevel(cell)) break;
      run.push(cell);
    }
    return run;
  };

  const points: number[] = [];
  const looks: number[] = [];
  for (let first = 0; first < cellLooks.length; first++) {
    if (isDrawn[first]) continue;
    const canGrow = isLevel(first);
    const top = canGrow ? runFrom(first, first, LONGEST_SIDE) : [first];
    let bottom = top;
    for (let rows = 1; ; rows++) {
      for (const cell of bottom) isDrawn[cell] = 1;
      const below =
        canGrow && rows < LONGEST_SIDE ? runFrom(shapes.next(bottom[0], NEXT_ROW), first, top.length) : [];
      if (below.length < top.length) break;
      bottom = below;
    }
    addRectangle(shapes, points, top, bottom);
    while (3 * looks.length < points.length) looks.push(cellLooks[first]);
  }
  return { tiles: new Float32Array(points), looks: new Float32Array(looks) };
}

function addRectangle(
  shapes: CellShapes,
  points: number[],
  top: readonly number[],
  bottom: readonly number[],
): void {
  const last = top.length - 1;
  // In the order of the diagonal directions.
  const corners = [bottom[last], bottom[0], top[0], top[last]];
  for (const corner of [0, 1, 2, 0, 2, 3]) shapes.addCorner(points, corners[corner], 2 * corner + 1);
}
