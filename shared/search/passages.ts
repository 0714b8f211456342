import { nodeDistance, type PortalGraph } from './portal-graph.ts';

export const NONE = -1;

/**
 * Where a search has no choice to make. A dead end is a polygon that only leads to other dead ends, and a
 * passage has one way on for each way in, dead ends apart. Most polygons are one or the other.
 */
export class Passages {
  /** For each dead end, its neighbour on the way out. `NONE` for any other cell. */
  readonly waysOut: Int32Array;
  /** For each exit into a passage, the exit by which that is left. `NONE` for any other. */
  readonly onward: Int32Array;
  /** What it costs to get there. */
  readonly onwardCosts: Float64Array;
  /** Has a search's mark on the cells where it must look about after all. */
  readonly stops: Int32Array;

  constructor(graph: PortalGraph) {
    const { exitStarts, exitNodes, exitTargets, positions, costs } = graph;
    const ways = countWays(graph);
    const waysOut = peelDeadEnds(graph, ways);
    this.waysOut = waysOut;
    this.stops = new Int32Array(costs.length);
    this.onward = new Int32Array(exitTargets.length).fill(NONE);
    this.onwardCosts = new Float64Array(exitTargets.length);
    for (let entry = 0; entry < exitTargets.length; entry++) {
      const cell = exitTargets[entry];
      if (ways[cell] !== 2) continue;
      for (let exit = exitStarts[cell]; exit < exitStarts[cell + 1]; exit++) {
        if (exitNodes[exit] === exitNodes[entry] || waysOut[exitTargets[exit]] !== NONE) continue;
        this.onward[entry] = exit;
        this.onwardCosts[entry] = costs[cell] * nodeDistance(positions, exitNodes[entry], exitNodes[exit]);
      }
    }
  }

  /** Marks the polygon of a query's end, and the way out of its dead end if it lies in one. */
  stopAt(polygon: number, mark: number): void {
    const { stops, waysOut } = this;
    for (let cell = polygon; cell !== NONE && stops[cell] !== mark; cell = waysOut[cell]) stops[cell] = mark;
  }
}

/** Each polygon's portals. A link and the polygons at its ends count as having no end of them. */
function countWays({ mesh, costs }: PortalGraph): Float64Array {
  const { polygonCount, portalStarts, links } = mesh;
  const ways = new Float64Array(costs.length).fill(Infinity);
  for (let polygon = 0; polygon < polygonCount; polygon++)
    ways[polygon] = portalStarts[polygon + 1] - portalStarts[polygon];
  for (const { fromPolygon, toPolygon } of links) ways[fromPolygon] = ways[toPolygon] = Infinity;
  return ways;
}

/** Takes away polygons with one way until there are none, and lowers their neighbours' `ways`. */
function peelDeadEnds({ exitStarts, exitTargets }: PortalGraph, ways: Float64Array): Int32Array {
  const waysOut = new Int32Array(ways.length).fill(NONE);
  for (let tip = 0; tip < ways.length; tip++) {
    for (let cell = tip; ways[cell] === 1; cell = waysOut[cell]) {
      let exit = exitStarts[cell];
      while (waysOut[exitTargets[exit]] !== NONE) exit++;
      waysOut[cell] = exitTargets[exit];
      ways[cell] = 0;
      ways[exitTargets[exit]]--;
    }
  }
  return waysOut;
}
