import type { NavMesh } from '../nav/nav-mesh.ts';

/** The ways out of each cell. A polygon has its portals, in their order, and then the link ends on it. */
export interface Exits {
  readonly exitStarts: Uint32Array;
  readonly exitNodes: Uint32Array;
  /** The cell that it leads into. */
  readonly exitTargets: Uint32Array;
  /** The other exit through its node, which leads the other way. */
  readonly exitTwins: Uint32Array;
}

/** Every link is listed in both directions. The backward cell of a one-way link is kept closed. */
export function listExits(mesh: NavMesh, portalNodes: Uint32Array): Exits {
  const { polygonCount, portalStarts, portalTargets, portalTwins, links } = mesh;
  if (links.length === 0)
    return {
      exitStarts: portalStarts,
      exitNodes: portalNodes,
      exitTargets: portalTargets,
      exitTwins: portalTwins,
    };

  // End 2n is link n's `from`, and end 2n + 1 its `to`. Each end has a node, and a cell that sets off from it.
  const endPolygons = links.flatMap((link) => [link.fromPolygon, link.toPolygon]);
  const firstEndNode = portalNodes.length / 2;
  const cellCount = polygonCount + endPolygons.length;

  const exitStarts = new Uint32Array(cellCount + 1);
  for (const polygon of endPolygons) exitStarts[polygon + 1]++;
  for (let cell = 0; cell < cellCount; cell++) {
    const others = cell < polygonCount ? portalStarts[cell + 1] - portalStarts[cell] : 1;
    exitStarts[cell + 1] += exitStarts[cell] + others;
  }

  const exitNodes = new Uint32Array(exitStarts[cellCount]);
  const exitTargets = new Uint32Array(exitStarts[cellCount]);
  const exitTwins = new Uint32Array(exitStarts[cellCount]);
  const firstExits = new Int32Array(firstEndNode + endPolygons.length).fill(-1);
  const nextFree = exitStarts.slice();
  const addExit = (cell: number, node: number, target: number): void => {
    const exit = nextFree[cell]++;
    exitNodes[exit] = node;
    exitTargets[exit] = target;
    if (firstExits[node] < 0) firstExits[node] = exit;
    exitTwins[exit] = firstExits[node];
    exitTwins[firstExits[node]] = exit;
  };
  for (let polygon = 0; polygon < polygonCount; polygon++) {
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++)
      addExit(polygon, portalNodes[portal], portalTargets[portal]);
  }
  for (const [end, polygon] of endPolygons.entries()) {
    const otherEnd = end ^ 1;
    addExit(polygon, firstEndNode + end, polygonCount + end);
    addExit(polygonCount + end, firstEndNode + otherEnd, endPolygons[otherEnd]);
  }
  return { exitStarts, exitNodes, exitTargets, exitTwins };
}
