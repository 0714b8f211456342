import { memoize } from '../base/memoize.ts';
import { meshOfAgent, type NavData } from '../nav/nav-data.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { Conditions } from './conditions.ts';
import { MeshSearcher } from './mesh-searcher.ts';
import { GRAPH_IDS, type GraphId, type SearchGraph } from './path-graph.ts';

/** The navmesh of every agent, under one set of conditions. `Navigator` adds traces and the other graphs. */
export class MeshNavigator {
  readonly data: NavData;
  readonly conditions: Conditions;
  private readonly searcherOn = memoize(
    (mesh: NavMesh) => new MeshSearcher(mesh, { conditions: this.conditions }),
  );

  constructor(data: NavData, conditions = new Conditions()) {
    this.data = data;
    this.conditions = conditions;
  }

  /** The navmesh of an agent, or of the default one. It is prepared on first use. */
  pathfinder(agent?: string): MeshSearcher {
    return this.searcherOn(meshOfAgent(this.data, agent));
  }

  graph(id: GraphId = 'mesh', agent?: string): SearchGraph {
    if (id === 'mesh') return this.pathfinder(agent);
    if (!GRAPH_IDS.includes(id)) throw noSuchGraph(id);
    throw new RangeError(
      `The graph "${id}" needs loadPack(bytes, { graphs }), with graphs from navwright/graphs.`,
    );
  }
}

export function noSuchGraph(id: string): RangeError {
  return new RangeError(`There is no graph "${id}". Choose from ${GRAPH_IDS.join(', ')}.`);
}
