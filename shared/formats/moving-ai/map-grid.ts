import { STEP, type NavGrid } from '../../nav/nav-grid.ts';
import { NodeList } from '../../nav/nav-nodes.ts';
import { Conditions } from '../../search/conditions.ts';
import { makeGridGraph, type GridGraph } from '../../search/grid/grid-graph.ts';
import { GridTerrain } from '../../search/grid/grid-terrain.ts';
import { NodePathfinder } from '../../search/nodes/node-pathfinder.ts';
import type { GridMap } from './read-grid-map.ts';

/** Searches a map as it stands, with no navmesh under it. */
export function pathfinderOfMap(map: GridMap): NodePathfinder<GridGraph> {
  return new NodePathfinder(new GridTerrain(makeGridGraph(gridOfMap(map))), new Conditions());
}

function gridOfMap({ width, isOpen }: GridMap): NavGrid {
  const cells = new NodeList();
  for (let square = 0; square < isOpen.length; square++) {
    if (isOpen[square]) cells.add({ position: [square % width, 0, Math.floor(square / width)], polygon: 0 });
  }
  const cellCount = cells.polygons.length;
  // A step is only ever made where there is a cell to step to.
  const steps = new Uint8Array(cellCount).fill(STEP.column + STEP.row + STEP.diagonals);
  return { ...cells.finish(), cellSize: 1, cellCount, steps };
}
