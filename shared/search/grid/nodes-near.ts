import { distance, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import { lineOf } from './column-index.ts';
import type { GridGraph } from './grid-graph.ts';

/** The nodes within `reach` metres of a point, the nearest first. It looks at most `cells` cells each way. */
export function nodesNear(
  { index, positions, grid }: GridGraph,
  point: Vec3,
  reach: number,
  cells = Math.ceil(reach / grid.cellSize),
): number[] {
  const column = lineOf(point[0], grid.cellSize);
  const row = lineOf(point[2], grid.cellSize);
  return index
    .nodesIn(column - cells, row - cells, column + cells, row + cells)
    .map((node) => ({ node, gap: distance(point, pointAt(positions, node)) }))
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => a.gap - b.gap)
    .map(({ node }) => node);
}
