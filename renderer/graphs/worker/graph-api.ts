// The part of a lab worker that serves the Graphs page.
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { GridTooLargeError } from '#shared/nav/nav-grid.ts';
import type { Navigator } from '#shared/search/navigator.ts';
import { drawClusters, drawGrid } from './draw-grid.ts';
import { drawWaypoints } from './draw-waypoints.ts';
import type { ClusterDrawing, GridDrawing, WaypointDrawing } from './messages.ts';

interface GraphApi {
  /** Or why there is no grid. */
  drawGrid(agent: string, openBlockers: ReadonlySet<string>): GridDrawing | string;
  drawClusters(agent: string): ClusterDrawing | string;
  drawWaypoints(agent: string, openBlockers: ReadonlySet<string>): WaypointDrawing;
  /** By the grid's default search. `Infinity` where there is no path. */
  gridLengths(
    agent: string,
    queries: readonly { readonly from: Vec3; readonly to: Vec3 }[],
  ): number[] | string;
}

function unlessTooLarge<Result>(make: () => Result): Result | string {
  try {
    return make();
  } catch (error) {
    if (error instanceof GridTooLargeError) return error.message;
    throw error;
  }
}

export function graphApi(navigator: () => Navigator): GraphApi {
  return {
    drawGrid: (agent, open) => unlessTooLarge(() => drawGrid(navigator().grid(agent).graph, open)),
    drawClusters: (agent) => unlessTooLarge(() => drawClusters(navigator().grid(agent).graph)),
    drawWaypoints: (agent, open) => drawWaypoints(navigator().waypoints(agent).graph, open),
    gridLengths: (agent, queries) =>
      unlessTooLarge(() =>
        queries.map(({ from, to }) => {
          const { status, length } = navigator().grid(agent).findPath(from, to);
          return status === 'found' ? length : Infinity;
        }),
      ),
  };
}
