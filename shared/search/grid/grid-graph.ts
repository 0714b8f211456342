import type { GridPaint } from '../../nav/graph-plan.ts';
import type { NavGrid } from '../../nav/nav-grid.ts';
import { groundCost, type NavMesh } from '../../nav/nav-mesh.ts';
import { NO_NODE } from '../../nav/nav-nodes.ts';
import { octileLength } from '../metrics.ts';
import { EdgePairs, type AddEdge, type NodeGraph } from '../nodes/node-graph.ts';
import { RuleBook } from '../nodes/rule-book.ts';
import { nodeDistance } from '../portal-graph.ts';
import { applyPaint, UNPAINTED } from './apply-paint.ts';
import { ColumnIndex } from './column-index.ts';
import { DIRECTIONS, neighboursOf, turned } from './neighbours.ts';

/** A grid with its paint on, ready to search. A node's first edges are its steps, in the order of their directions. */
export interface GridGraph extends NodeGraph {
  readonly grid: NavGrid;
  readonly index: ColumnIndex;
  /** Eight for each node: where a step in each direction leads, or `NO_NODE`. */
  readonly neighbours: Int32Array;
  /** What a metre costs at each node: its area's cost times its paint's. `Infinity` where it is painted blocked. */
  readonly nodeCosts: Float64Array;
  readonly paint: readonly GridPaint[];
  /** For each node, an index into `paint`, or `UNPAINTED`. */
  readonly coats: Int32Array;
}

export function makeGridGraph(grid: NavGrid, mesh?: NavMesh, paint: readonly GridPaint[] = []): GridGraph {
  const { positions, polygons, linkNodes, walks, cellSize } = grid;
  const nodeCount = polygons.length;
  const book = new RuleBook(mesh);
  const index = new ColumnIndex(positions, cellSize);
  const coats = applyPaint(grid, index, paint);
  const nodeCosts = new Float64Array(nodeCount);
  let cheapestGround = Infinity;
  for (let node = 0; node < nodeCount; node++) {
    const coat = coats[node] === UNPAINTED ? undefined : paint[coats[node]];
    nodeCosts[node] = coat?.blocked
      ? Infinity
      : (coat?.cost ?? 1) * (mesh ? groundCost(mesh, polygons[node]) : 1);
    cheapestGround = Math.min(cheapestGround, nodeCosts[node]);
  }

  // Never less than the steps that would cover it, so that the octile heuristic holds off the centres too.
  const lengthOf = (from: number, to: number): number | undefined => {
    if (nodeCosts[from] + nodeCosts[to] === Infinity) return undefined;
    const inSteps = octileLength(
      positions[3 * to] - positions[3 * from],
      0,
      positions[3 * to + 2] - positions[3 * from + 2],
    );
    return Math.max(inSteps, nodeDistance(positions, from, to));
  };
  const pairs = new EdgePairs(book);
  for (let at = 0; at < walks.length; at += 2) {
    const [from, to] = walks.subarray(at);
    const length = lengthOf(from, to);
    if (length === undefined) continue;
    const rule = book.between(book.grounds[polygons[from]], book.grounds[polygons[to]]);
    pairs.add(from, to, (length * (nodeCosts[from] + nodeCosts[to])) / 2, rule);
  }
  if (mesh) pairs.addLinks(mesh, grid, lengthOf);

  const neighbours = neighboursOf(grid, index, nodeCosts);
  const counts = new Uint8Array(nodeCount);
  for (let at = 0; at < neighbours.length; at++) counts[at >> 3] += Number(neighbours[at] !== NO_NODE);
  const parts = { grid, book, neighbours, nodeCosts };
  const edges = pairs.finish(nodeCount, counts, (add) => listSteps(parts, add));
  return {
    ...parts,
    nodeCount,
    positions,
    polygons,
    linkNodes,
    edges,
    mesh,
    cheapestGround,
    index,
    paint,
    coats,
  };
}

function listSteps(
  { grid, book, neighbours, nodeCosts }: Pick<GridGraph, 'grid' | 'book' | 'neighbours' | 'nodeCosts'>,
  add: AddEdge,
): void {
  const { positions } = grid;
  const grounds = grid.polygons.map((polygon) => book.grounds[polygon]);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    const first = DIRECTIONS * cell;
    const ground = grounds[cell];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = neighbours[first + direction];
      if (next === NO_NODE) continue;
      // A diagonal needs the cells on both sides of it open as well.
      const isDiagonal = direction % 2 === 1;
      const left = isDiagonal ? grounds[neighbours[first + direction - 1]] : ground;
      const right = isDiagonal ? grounds[neighbours[first + turned(direction, 1)]] : ground;
      const isUniform = grounds[next] === ground && left === ground && right === ground;
      const rule = isUniform ? ground : book.between(ground, grounds[next], [left, right]);
      add(cell, next, (nodeDistance(positions, cell, next) * (nodeCosts[cell] + nodeCosts[next])) / 2, rule);
    }
  }
}
