import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { layOutJson } from '#shared/level/json-layout.ts';
import { withoutPaint, withPaint } from '#shared/level/paint-strips.ts';
import type { Strip } from '#shared/nav/graph-plan.ts';
import { nodesNear } from '#shared/search/grid/nodes-near.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { block, slab, stageOf } from '../sim/stages.ts';

const WEST: Vec3 = [-6, 0, 4];
const EAST: Vec3 = [6, 0, 4];
const across = (from: number, to: number, fields = {}) => ({
  kind: 'grid-paint',
  strips: [
    [
      [0, 0, from],
      [0, 0, to],
    ],
  ],
  ...fields,
});
const gridOf = async (...objects: Parameters<typeof stageOf>[0]) =>
  new Navigator(await stageOf([slab(20, 20), ...objects])).grid();

describe('grid paint', () => {
  it('blocks, costs, and is covered by later paint', async () => {
    const wall = across(-10, 10, { blocked: true });
    expect((await gridOf(wall)).findPath(WEST, EAST)).toMatchObject({ status: 'unreachable', expanded: 0 });
    expect((await gridOf(wall, across(4, 4, { cost: 5 }))).findPath(WEST, EAST).cost).toBeCloseTo(16);
    expect((await gridOf(across(3, 10, { cost: 50 }))).findPath(WEST, EAST).length).toBeCloseTo(
      8 + 4 * Math.SQRT2,
    );
  });

  it('stays on its storey, and holds at another cell size', async () => {
    const volume = { kind: 'nav-volume', position: [0, 0, 0], size: [20, 9, 20], cellSize: 0.25 };
    const grid = await gridOf(slab(20, 20, [0, 3, 0]), volume, across(-10, 10, { blocked: true }));
    expect(grid.findPath(WEST, EAST).status).toBe('unreachable');
    expect(grid.findPath([-6, 3, 4], [6, 3, 4]).status).toBe('found');
  });

  it('shuts a passage, and moves an end off it', async () => {
    const walls = [block([0, 0, -5.1], [0.6, 4, 10]), block([0, 0, 6], [0.6, 4, 10])];
    expect((await gridOf(walls)).findPath(WEST, EAST).status).toBe('found');
    expect((await gridOf(walls, across(-1, 2, { blocked: true }))).findPath(WEST, EAST).status).toBe(
      'unreachable',
    );
    expect(
      (await gridOf(across(-10, 10, { blocked: true }))).findPath(WEST, [-0.2, 0, 4]).points.at(-1)![0],
    ).toBe(-1);
  });

  it('covers just the cells that strokes have left it on', async () => {
    const stage = await stageOf([
      slab(20, 20),
      slab(10, 10, [-5, 3, 0]),
      { kind: 'ramp', position: [4, 0, 0], size: [4, 3, 8], rotation: -90 },
    ]);
    const { graph } = new Navigator(stage).grid();
    const random = seededRandom(4);
    const painted = new Set<number>();
    let strips: Strip[] = [];
    for (let stroke = 0; stroke < 60; stroke++) {
      const centre = pointAt(graph.positions, Math.floor(random() * graph.grid.cellCount));
      const cells = nodesNear(graph, centre, 3 * random()).filter((node) => node < graph.grid.cellCount);
      const isErasing = stroke % 3 === 2;
      strips = (isErasing ? withoutPaint : withPaint)(
        { strips, width: 1 },
        cells.map((cell) => pointAt(graph.positions, cell)),
      );
      for (const cell of cells) painted[isErasing ? 'delete' : 'add'](cell);
    }
    const paint = [{ id: 'mud', blocked: false, cost: 2, width: 1, strips, agents: [] }];
    const { coats } = new Navigator({ ...stage, graphPlan: { ...stage.graphPlan!, paint } }).grid().graph;
    expect([...graph.grid.steps.keys()].filter((cell) => coats[cell] === 0)).toEqual(
      [...painted].sort((a, b) => a - b),
    );
    expect(strips.length).toBeLessThan(painted.size / 2);
  });

  it('takes a line for each row, and a stroke changes only its own', () => {
    const spots = Array.from({ length: 100 }, (_, index): Vec3 => [index % 10, 0.1, Math.floor(index / 10)]);
    const before = withPaint({ strips: [], width: 1 }, spots);
    const after = withoutPaint({ strips: before, width: 1 }, [[4, 0, 3]]);
    const [oldLines, newLines] = [before, after].map((strips) =>
      layOutJson({ objects: [{ strips }] })
        .split('\n')
        .map((line) => line.trim()),
    );
    expect(before).toEqual(withPaint({ strips: [], width: 1 }, spots.toReversed()));
    expect(newLines.filter((line) => !oldLines.includes(line))).toEqual([
      '[[0, 0.1, 3], [3, 0.1, 3]],',
      '[[5, 0.1, 3], [9, 0.1, 3]],',
    ]);
  });
});
