import { Raw } from 'recast-navigation';
import { describe, expect, it } from 'vitest';
import { Rasterizer } from '#shared/bake/rasterizer.ts';
import { BOTTOM, IS_FLOOR, NEXT, NO_SPAN, SpanColumns, TOP } from '#shared/bake/span-columns.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { recastField } from './recast-oracle.ts';

const SIDE = 12;
const CEILING = 40;
const CLIMB = 2;

/** "bottom-top:isFloor" for each span of each column. */
function spansOf(columns: SpanColumns): string[] {
  const { spans } = columns;
  return Array.from({ length: SIDE * SIDE }, (_, column) => {
    const words: string[] = [];
    for (let span = columns.lowestOf(column); span !== NO_SPAN; span = spans[span + NEXT]) {
      words.push(`${spans[span + BOTTOM]}-${spans[span + TOP]}:${spans[span + IS_FLOOR]}`);
    }
    return words.join(' ');
  });
}

function ours(points: number[], isFloor = 1): string[] {
  const columns = new SpanColumns(SIDE * SIDE, CLIMB);
  new Rasterizer(columns, SIDE, CEILING).addTriangles(
    new Float64Array(points),
    new Uint8Array(points.length / 9).fill(isFloor),
  );
  return spansOf(columns);
}

function recasts(points: number[]): string[] {
  const grid = { side: SIDE, ceiling: CEILING, climb: CLIMB };
  const { raw } = recastField(grid, points, Array<number>(points.length / 9).fill(1));
  return Array.from({ length: SIDE * SIDE }, (_, column) => {
    const words: string[] = [];
    for (let span = raw.get_spans(column); Raw.Module.getPointer(span) !== 0; span = span.next) {
      words.push(`${span.smin}-${span.smax}:${Math.sign(span.area)}`);
    }
    return words.join(' ');
  });
}

describe('the rasterizer', () => {
  it('leaves in a heightfield what Recast leaves, for slopes, floors and walls that overhang the grid', () => {
    const random = seededRandom(1);
    const across = (): number => Math.fround(20 * random() - 4);
    const up = (): number => Math.fround(50 * random() - 5);
    const triangle = (kind: number): number[] => {
      const [x, y, z] = [across(), up(), across()];
      if (kind === 0) return [x, y, z, across(), y, across(), across(), y, across()];
      if (kind === 1) return [x, y, z, x, up(), z, across(), y, across()];
      if (kind === 2) return [x, y, z, across(), up(), z, across(), up(), z];
      return [x, y, z, across(), up(), across(), across(), up(), across()];
    };
    // Recast rounds toward zero, and so folds what lies just outside into its first row and column.
    const isComparable = (column: number): boolean => column >= SIDE && column % SIDE > 0;
    let filled = 0;
    let differing = 0;
    for (let trial = 0; trial < 400; trial++) {
      const points = [0, 1, 2, 3, 3].flatMap(triangle);
      const [actual, expected] = [ours(points), recasts(points)];
      filled += expected.filter(Boolean).length;
      differing += expected.filter(
        (spans, column) => isComparable(column) && spans !== actual[column],
      ).length;
    }
    expect(filled).toBeGreaterThan(20_000);
    // Recast works in single precision, so a height at the very edge of a cell can round the other way.
    expect(differing).toBeLessThan(filled / 2000);
  });

  it('keeps a floor out of the cells that it only touches, and puts a wall on an edge into one', () => {
    const columnsOf = (points: number[]): number[] =>
      ours(points).flatMap((spans, column) => (spans ? [column] : []));
    expect(columnsOf([1, 5.5, 1, 1, 5.5, 2, 3, 5.5, 1])).toEqual([SIDE + 1, SIDE + 2]);
    expect(columnsOf([4, 0, 1, 4, 9, 1, 4, 0, 2])).toEqual([SIDE + 4]);
  });

  it('does not make floor of the top of an obstacle that stands on floor, in either order', () => {
    const floor = [3, 4, 1] as const;
    for (const [obstacleTop, isTopFloor] of [
      [20, 0],
      [4 + CLIMB, 1],
    ]) {
      const obstacle = [3, obstacleTop, 0] as const;
      for (const order of [
        [floor, obstacle],
        [obstacle, floor],
      ]) {
        const columns = new SpanColumns(SIDE * SIDE, CLIMB);
        for (const [bottom, top, isFloor] of order) columns.add(0, 0, bottom, top, isFloor);
        expect(spansOf(columns)[0]).toBe(`3-${obstacleTop}:${isTopFloor}`);
      }
    }
  });
});

describe('a wall of upright rectangles', () => {
  it('fills the cells that its triangles fill one by one, and leaves its windows open', () => {
    const random = seededRandom(2);
    const across = (): number => Math.round(64 * (20 * random() - 4)) / 64;
    const speck = [0, -9, 0, 1, -9, 0, 0, -9, 1];
    let filled = 0;
    for (let trial = 0; trial < 300; trial++) {
      const [fromX, fromZ, toX, toZ] = [across(), across(), across(), across()];
      const triangles: number[][] = [];
      for (let low = 10 * random() - 8; low < CEILING;) {
        const high = low + 12 * random();
        const [a, b] = [low, high].map((y) => [fromX, y, fromZ]);
        const [c, d] = [low, high].map((y) => [toX, y, toZ]);
        // Now and then the two overlap, and make no rectangle.
        triangles.push([...a, ...b, ...c], random() < 0.9 ? [...c, ...b, ...d] : [...c, ...a, ...d]);
        low = random() < 0.7 ? high : high + 4;
      }
      const together = ours(triangles.flat(), 0);
      const apart = triangles.flatMap((triangle) => [...triangle, ...speck]);
      expect(together).toEqual(ours(apart, 0));
      filled += together.filter(Boolean).length;
    }
    expect(filled).toBeGreaterThan(2000);
  });
});
