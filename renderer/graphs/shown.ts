// Which graphs each page draws.
import { algorithmOf, type Method } from '../lab/methods.ts';
import { LAB_PAGE } from '../lab/state.ts';
import { currentLevel } from '../state/document.ts';
import { useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { hasConnections, WAYPOINT } from './connections.ts';
import { GRAPHS_PAGE, type GraphLayer, useGraphs } from './state.ts';

export function layersOfMethod(method: Method): GraphLayer[] {
  if (method.graph === 'waypoints') return ['connections'];
  if (method.graph === 'mesh') return [];
  return algorithmOf(method).usesClusters ? ['cells', 'clusters'] : ['cells'];
}

/** What must be made for the page that is open. The Graphs page has figures for all. */
export function neededLayers(): GraphLayer[] {
  const { page } = useSession.getState();
  if (page === GRAPHS_PAGE) return ['cells', 'clusters', 'connections'];
  if (page === LAB_PAGE) return useSearch.getState().methods.flatMap(layersOfMethod);
  return page === WAYPOINT.page && hasConnections(currentLevel()) ? ['connections'] : [];
}

/** Two overlays on one floor would be read as neither. */
export function useCellsReplaceNavmesh(): boolean {
  const page = useSession((session) => session.page);
  const hasCells = useGraphs(({ grid }) => grid !== undefined && grid.figures.cells > 0);
  const showsCells = useGraphs(({ layers }) => layers.cells);
  const searchesGrid = useSearch(({ methods }) => methods.every(({ graph }) => graph === 'grid'));
  return hasCells && (page === GRAPHS_PAGE ? showsCells : page === LAB_PAGE && searchesGrid);
}
