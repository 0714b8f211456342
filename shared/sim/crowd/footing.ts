import { MeshQueries } from '../../nav/mesh-queries.ts';
import { GridTooLargeError } from '../../nav/nav-grid.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import type { SurfaceProbe } from '../../nav/surface-probe.ts';
import type { Navigator } from '../../search/navigator.ts';
import type { GraphId } from '../../search/path-graph.ts';
import type { Pathfinder } from '../../search/pathfinder.ts';
import { Fence } from './fence.ts';

/** The share of a cell by which a walker on the grid may swing outside a corner, and so stay in that cell. */
const CELL_CLEARANCE = 0.2;

/** The ground of one agent size, for those who plan on one graph. Whichever that is, their feet are on the mesh. */
export interface Footing {
  readonly mesh: NavMesh;
  readonly pathfinder: Pathfinder;
  readonly probe: SurfaceProbe;
  /** The most metres that it keeps from a corner of its route. */
  readonly mostClearance: number;
  readonly fence: Fence | undefined;
  /** Why the graph cannot be made. Nobody can walk then. */
  readonly refusal: string | undefined;
}

export function createFooting(navigator: Navigator, agent: string, graph: GraphId): Footing {
  const pathfinder = navigator.pathfinder(agent);
  const { mesh } = pathfinder;
  const { probe } = new MeshQueries(pathfinder);
  const plain = { mesh, pathfinder, probe, mostClearance: Infinity, fence: undefined, refusal: undefined };
  if (graph !== 'grid') return plain;
  try {
    const cells = navigator.grid(agent).graph;
    const fence = cells.paint.some((coat) => coat.blocked) ? new Fence(cells, mesh.agent.height) : undefined;
    return { ...plain, mostClearance: CELL_CLEARANCE * cells.grid.cellSize, fence };
  } catch (error) {
    if (error instanceof GridTooLargeError) return { ...plain, refusal: error.message };
    throw error;
  }
}
