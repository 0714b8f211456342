// What a brush does to grid paint. Strips are broken into square dabs, changed, and joined up again along x, in an
// order that does not depend on how they were painted. So a stroke changes only the lines of the rows it touches.
import { roundTo } from '../base/values.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { GridPaint, Strip } from '../nav/graph-plan.ts';
import { PAINT_REACH, riseOver } from '../search/grid/apply-paint.ts';
import { lineOf } from '../search/grid/column-index.ts';

type Paint = Pick<GridPaint, 'strips' | 'width'>;

/** The heights that are painted, by row and then by column. */
type Dabs = Map<number, Map<number, number[]>>;

/** A strip's height stays this near to that of each dab in it, so that rejoining never takes it off the ground. */
const LEVEL_WITHIN = 0.2;

/** The strips once the ground has been painted at each spot, over a square of side `size`: the grid's cell size. */
export function withPaint(paint: Paint, spots: readonly Vec3[], size = paint.width): Strip[] {
  const dabs = dabsOf(paint);
  for (const spot of spots)
    forEachDab([spot, spot], Math.max(size, paint.width), paint.width, (...dab) => addDab(dabs, ...dab));
  return stripsOf(dabs, paint.width);
}

/** The strips once those squares have been wiped clean. */
export function withoutPaint(paint: Paint, spots: readonly Vec3[], size = paint.width): Strip[] {
  const dabs = dabsOf(paint);
  for (const spot of spots) {
    forEachDab([spot, spot], Math.max(size, paint.width), paint.width, (row, column, y) => {
      const columns = dabs.get(row);
      columns?.set(column, columns.get(column)?.filter((height) => Math.abs(height - y) > PAINT_REACH) ?? []);
    });
  }
  return stripsOf(dabs, paint.width);
}

function dabsOf({ strips, width }: Paint): Dabs {
  const dabs: Dabs = new Map();
  for (const strip of strips) forEachDab(strip, width, width, (...dab) => addDab(dabs, ...dab));
  return dabs;
}

function forEachDab(
  strip: Strip,
  width: number,
  grain: number,
  visit: (row: number, column: number, y: number) => void,
): void {
  const [columns, rows] = [0, 2].map((axis) => [
    lineOf(Math.min(strip[0][axis], strip[1][axis]) - width, grain),
    lineOf(Math.max(strip[0][axis], strip[1][axis]) + width, grain),
  ]);
  for (let row = rows[0]; row <= rows[1]; row++) {
    for (let column = columns[0]; column <= columns[1]; column++) {
      const rise = riseOver(strip, width, [column * grain, 0, row * grain]);
      if (rise !== Infinity) visit(row, column, -rise);
    }
  }
}

function addDab(dabs: Dabs, row: number, column: number, y: number): void {
  const columns = dabs.get(row) ?? new Map<number, number[]>();
  const heights = columns.get(column) ?? [];
  dabs.set(row, columns);
  if (heights.every((height) => Math.abs(height - y) > 2 * LEVEL_WITHIN))
    columns.set(column, [...heights, y]);
}

function stripsOf(dabs: Dabs, grain: number): Strip[] {
  const byKey = (a: readonly [number, unknown], b: readonly [number, unknown]): number => a[0] - b[0];
  return [...dabs].sort(byKey).flatMap(([row, columns]) => {
    const runs: { readonly first: number; last: number; readonly y: number }[] = [];
    let growing: typeof runs = [];
    for (const [column, heights] of [...columns].sort(byKey)) {
      const before = growing.filter((run) => run.last === column - 1);
      growing = heights
        .toSorted((a, b) => a - b)
        .map((y) => {
          const run = before.find((candidate) => Math.abs(candidate.y - y) <= LEVEL_WITHIN) ?? {
            first: column,
            last: column,
            y,
          };
          if (run.first === column) runs.push(run);
          run.last = column;
          return run;
        });
    }
    const pointAt = (column: number, y: number): Vec3 => [
      roundTo(column * grain, 6),
      roundTo(y, 2),
      roundTo(row * grain, 6),
    ];
    return runs.map(({ first, last, y }): Strip => [pointAt(first, y), pointAt(last, y)]);
  });
}
