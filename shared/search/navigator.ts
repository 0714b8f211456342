import { meshOfAgent } from '../nav/nav-data.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { GridGraph } from './grid/grid-graph.ts';
import { MeshNavigator } from './mesh-navigator.ts';
import { gridTerrainOf, waypointTerrainOf } from './nodes/level-graphs.ts';
import { NodePathfinder } from './nodes/node-pathfinder.ts';
import type { WaypointNodeGraph } from './nodes/waypoint-terrain.ts';
import type { GraphId, PathGraph } from './path-graph.ts';

/** Every graph of a level, for every agent, under one set of conditions. Each is prepared on first use. */
export class Navigator extends MeshNavigator {
  private readonly grids = new Map<NavMesh, NodePathfinder<GridGraph>>();
  private readonly waypointGraphs = new Map<NavMesh, NodePathfinder<WaypointNodeGraph>>();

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

  override graph(id: GraphId = 'mesh', agent?: string): PathGraph {
    if (id === 'grid') return this.grid(agent);
    return id === 'waypoints' ? this.waypoints(agent) : super.graph(id, agent);
  }
}
