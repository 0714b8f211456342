import type { ReactElement } from 'react';
import type { Method } from '../../lab/methods.ts';
import { LAB_PAGE } from '../../lab/state.ts';
import { useSearch } from '../../state/search.ts';
import { useSession } from '../../state/session.ts';
import { WAYPOINT } from '../connections.ts';
import { layersOfMethod } from '../shown.ts';
import { GRAPHS_PAGE, type GraphLayer, useGraphs } from '../state.ts';
import { GraphLayers } from './GraphLayers.tsx';

/** The graph that one of the lab's searches runs on. */
export function SearchedGraph({ method }: { method: Method }): ReactElement | null {
  const isInLab = useSession((session) => session.page === LAB_PAGE);
  return isInLab ? <GraphLayers layers={layersOfMethod(method)} /> : null;
}

export function GraphScene(): ReactElement | null {
  const page = useSession((session) => session.page);
  const layers = useGraphs((graphs) => graphs.layers);
  // Once there are searches, each draws its own graph in its own view.
  const method = useSearch(({ outcome, methods, focus }) => (outcome ? undefined : methods[focus]));
  if (page === WAYPOINT.page) return <GraphLayers layers={['connections']} onlyByHand />;
  if (page !== GRAPHS_PAGE) return method ? <SearchedGraph method={method} /> : null;
  return <GraphLayers layers={(Object.keys(layers) as GraphLayer[]).filter((layer) => layers[layer])} />;
}
