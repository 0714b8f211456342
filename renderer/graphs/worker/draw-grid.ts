import { pointAt } from '#shared/geometry/vec3.ts';
import { NO_NODE } from '#shared/nav/nav-nodes.ts';
import { UNPAINTED } from '#shared/search/grid/apply-paint.ts';
import { clustersOf } from '#shared/search/grid/clusters.ts';
import type { GridGraph } from '#shared/search/grid/grid-graph.ts';
import { NEXT_COLUMN, NEXT_ROW, shapesOf } from './cell-shapes.ts';
import { mergeTiles } from './merge-tiles.ts';
import { CELL_LOOKS, type ClusterDrawing, type GridDrawing } from './messages.ts';
import { countZones, shutRules } from './open-ground.ts';

export function drawGrid(graph: GridGraph, openBlockers: ReadonlySet<string>): GridDrawing {
  const { grid, book, polygons, paint, coats } = graph;
  const shapes = shapesOf(grid);
  const isShut = shutRules(graph, openBlockers);
  const looks = new Float32Array(grid.cellCount);
  let blocked = 0;
  let costly = 0;
  for (let cell = 0; cell < grid.cellCount; cell++) {
    const coat = coats[cell] === UNPAINTED ? undefined : paint[coats[cell]];
    if (coat?.blocked) blocked++;
    else if (coat) costly++;
    if (coat?.blocked) looks[cell] = CELL_LOOKS.blocked;
    else if (isShut[book.grounds[polygons[cell]]]) looks[cell] = CELL_LOOKS.shut;
    else looks[cell] = coat?.cost ?? CELL_LOOKS.open;
  }
  const isOpenCell = (node: number): boolean => node < grid.cellCount && looks[node] >= CELL_LOOKS.open;
  return {
    ...mergeTiles(shapes, looks),
    cellSize: grid.cellSize,
    centres: new Float32Array(grid.positions.subarray(0, 3 * grid.cellCount)),
    walls: shapes.walls,
    passages: placesOf(graph, grid.walks),
    figures: {
      cells: grid.cellCount,
      blocked,
      costly,
      storeys: shapes.storeys,
      zones: countZones(graph, isShut, isOpenCell),
      edges: graph.edges.targets.length / 2,
    },
  };
}

export function drawClusters(graph: GridGraph): ClusterDrawing {
  const { ofNodes, portals } = clustersOf(graph);
  const isOpen = (node: number): boolean => graph.nodeCosts[node] < Infinity;
  const partsClusters = (cell: number, next: number): boolean =>
    next !== NO_NODE && ofNodes[cell] !== ofNodes[next] && isOpen(cell) && isOpen(next);
  return {
    // Each blocked cell is a cluster of its own, which no search ever sees.
    count: new Set(ofNodes.filter((_, node) => isOpen(node))).size,
    borders: shapesOf(graph.grid).sidesWhere([NEXT_COLUMN, NEXT_ROW], partsClusters),
    portals: placesOf(graph, portals),
  };
}

function placesOf({ positions }: GridGraph, nodes: Int32Array): Float32Array {
  return new Float32Array(Array.from(nodes).flatMap((node) => pointAt(positions, node)));
}
