import type { NavVolume } from '../../nav/graph-plan.ts';
import type { NavGrid } from '../../nav/nav-grid.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import type { NodeList } from '../../nav/nav-nodes.ts';
import { meshPointOf } from '../nodes/node-graph.ts';
import { RuleBook } from '../nodes/rule-book.ts';
import { groundPoint, StraightWalker } from '../nodes/straight-walk.ts';
import { ColumnIndex } from './column-index.ts';
import { Coverage } from './coverage.ts';
import { joinCells } from './neighbours.ts';
import { addPassages } from './passages.ts';
import { sampleCells } from './sample-cells.ts';
import { Trails } from './trails.ts';

/**
 * Samples a grid from an agent's navmesh, with every blocker open. No step crosses any ground but that of the cells
 * it joins, so a blocker or an area thinner than a cell cannot be stepped over. Throws a `GridTooLargeError`.
 */
export function makeGrid(mesh: NavMesh, volumes: readonly NavVolume[]): NavGrid {
  const coverage = new Coverage(volumes, mesh.agent);
  const { grounds } = new RuleBook(mesh);
  const walker = new StraightWalker(mesh);
  const nodes = sampleCells(mesh, coverage);
  const { polygons } = nodes;
  const cellCount = polygons.length;
  addMissedGround(mesh, grounds, coverage, nodes);

  const canWalk = (from: number, to: number, left = from, right = to): boolean =>
    polygons[from] === polygons[to] ||
    walker.canWalk(meshPointOf(nodes, from), meshPointOf(nodes, to), (polygon) =>
      [from, to, left, right].some((cell) => grounds[polygons[cell]] === grounds[polygon]),
    );
  const { neighbours, steps } = joinCells(new ColumnIndex(nodes.positions, coverage.cellSize), cellCount, {
    canStep: (from, to) => canWalk(from, to),
    canCross: (cell, across, down, far) =>
      canWalk(cell, far, across, down) && canWalk(across, down, cell, far),
  });
  addPassages({ mesh, grounds, coverage, walker, nodes, cellCount, neighbours });
  return { ...nodes.finish(), cellSize: coverage.cellSize, cellCount, steps };
}

/** Gives a node to each stretch of one ground that holds no cell, such as that under a thin gate. */
function addMissedGround(mesh: NavMesh, grounds: Int32Array, coverage: Coverage, nodes: NodeList): void {
  const { vertices, cornerStarts, corners, portalStarts, portalTargets } = mesh;
  const trails = new Trails(mesh, grounds, nodes);
  const isServed = new Uint8Array(mesh.polygonCount);
  for (let seed = 0; seed < mesh.polygonCount; seed++) {
    if (isServed[seed] || trails.leadsToNode(seed)) continue;
    const own = corners.subarray(cornerStarts[seed], cornerStarts[seed + 1]);
    const meanOf = (axis: number): number =>
      own.reduce((sum, vertex) => sum + vertices[3 * vertex + axis], 0) / own.length;
    const middle = groundPoint(mesh, seed, meanOf(0), meanOf(2));
    if (!coverage.holds(middle.position)) continue;
    nodes.add(middle);
    isServed[seed] = 1;
    const pending = [seed];
    for (const polygon of pending) {
      for (const next of portalTargets.subarray(portalStarts[polygon], portalStarts[polygon + 1])) {
        if (isServed[next] || grounds[next] !== grounds[seed]) continue;
        isServed[next] = 1;
        pending.push(next);
      }
    }
  }
}
