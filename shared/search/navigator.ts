import { meshOfAgent, type NavData } from '../nav/nav-data.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { Conditions } from './conditions.ts';
import type { GridGraph } from './grid/grid-graph.ts';
import { gridTerrainOf, waypointTerrainOf } from './nodes/level-graphs.ts';
import { NodePathfinder } from './nodes/node-pathfinder.ts';
import type { WaypointNodeGraph } from './nodes/waypoint-terrain.ts';
import { GRAPH_IDS, type GraphId, type PathGraph } from './path-graph.ts';
import { Pathfinder } from './pathfinder.ts';

/** Every graph of a level, for every agent, under one set of conditions. Each is prepared on first use. */
export class Navigator {
  readonly data: NavData;
  readonly conditions: Conditions;
  private readonly pathfinders = new Map<NavMesh, Pathfinder>();
  private readonly grids = new Map<NavMesh, NodePathfinder<GridGraph>>();
  private readonly waypointGraphs = new Map<NavMesh, NodePathfinder<WaypointNodeGraph>>();

  constructor(data: NavData, conditions = new Conditions()) {
    this.data = data;
    this.conditions = conditions;
  }

  /** The navmesh of an agent, or of the default one. */
  pathfinder(agent?: string): Pathfinder {
    const mesh = meshOfAgent(this.data, agent);
    const pathfinder = this.pathfinders.get(mesh) ?? new Pathfinder(mesh, { conditions: this.conditions });
    this.pathfinders.set(mesh, pathfinder);
    return pathfinder;
  }

  /** Throws a `GridTooLargeError`, which says what to change. */
  grid(agent?: string): NodePathfinder<GridGraph> {
    const mesh = meshOfAgent(this.data, agent);
    const grid = this.grids.get(mesh) ?? new NodePathfinder(gridTerrainOf(this.data, mesh), this.conditions);
    this.grids.set(mesh, grid);
    return grid;
  }

  waypoints(agent?: string): NodePathfinder<WaypointNodeGraph> {
    const mesh = meshOfAgent(this.data, agent);
    const graph =
      this.waypointGraphs.get(mesh) ??
      new NodePathfinder(waypointTerrainOf(this.data, mesh), this.conditions);
    this.waypointGraphs.set(mesh, graph);
    return graph;
  }

  graph(id: GraphId = 'mesh', agent?: string): PathGraph {
    if (!GRAPH_IDS.includes(id))
      throw new RangeError(`There is no graph "${id}". Choose from ${GRAPH_IDS.join(', ')}.`);
    if (id === 'mesh') return this.pathfinder(agent);
    return id === 'grid' ? this.grid(agent) : this.waypoints(agent);
  }
}
