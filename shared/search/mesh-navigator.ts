import { meshOfAgent, type NavData } from '../nav/nav-data.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { Conditions } from './conditions.ts';
import { GRAPH_IDS, type GraphId, type PathGraph } from './path-graph.ts';
import { Pathfinder } from './pathfinder.ts';

/** The navmesh of every agent, under one set of conditions. `Navigator` adds the other graphs. */
export class MeshNavigator {
  readonly data: NavData;
  readonly conditions: Conditions;
  private readonly pathfinders = new Map<NavMesh, Pathfinder>();

  constructor(data: NavData, conditions = new Conditions()) {
    this.data = data;
    this.conditions = conditions;
  }

  /** The navmesh of an agent, or of the default one. It is prepared on first use. */
  pathfinder(agent?: string): Pathfinder {
    const mesh = meshOfAgent(this.data, agent);
    const pathfinder = this.pathfinders.get(mesh) ?? new Pathfinder(mesh, { conditions: this.conditions });
    this.pathfinders.set(mesh, pathfinder);
    return pathfinder;
  }

  graph(id: GraphId = 'mesh', agent?: string): PathGraph {
    if (id === 'mesh') return this.pathfinder(agent);
    throw new RangeError(
      GRAPH_IDS.includes(id)
        ? `The graph "${id}" needs loadPack(bytes, { graphs }), with graphs from navwright/graphs.`
        : `There is no graph "${id}". Choose from ${GRAPH_IDS.join(', ')}.`,
    );
  }
}
