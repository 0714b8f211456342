import { memoize } from '../base/memoize.ts';
import { meshOfAgent } from '../nav/nav-data.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { GridGraph } from './grid/grid-graph.ts';
import { MeshNavigator, noSuchGraph } from './mesh-navigator.ts';
import { gridTerrainOf, waypointTerrainOf } from './nodes/level-graphs.ts';
import { NodePathfinder } from './nodes/node-pathfinder.ts';
import type { WaypointNodeGraph } from './nodes/waypoint-terrain.ts';
import type { GraphId, PathGraph } from './path-graph.ts';
import { Pathfinder } from './pathfinder.ts';

/** Every graph of a level, for every agent, under one set of conditions. Each is prepared on first use. */
export class Navigator extends MeshNavigator {
  private readonly pathfinderOn = memoize(
    (mesh: NavMesh) => new Pathfinder(mesh, { conditions: this.conditions }),
  );
  private readonly gridOn = memoize(
    (mesh: NavMesh) => new NodePathfinder(gridTerrainOf(this.data, mesh), this.conditions),
  );
  private readonly waypointsOn = memoize(
    (mesh: NavMesh) => new NodePathfinder(waypointTerrainOf(this.data, mesh), this.conditions),
  );

  override pathfinder(agent?: string): Pathfinder {
    return this.pathfinderOn(meshOfAgent(this.data, agent));
  }

  /** Throws a `GridTooLargeError`, which says what to change. */
  grid(agent?: string): NodePathfinder<GridGraph> {
    return this.gridOn(meshOfAgent(this.data, agent));
  }

  waypoints(agent?: string): NodePathfinder<WaypointNodeGraph> {
    return this.waypointsOn(meshOfAgent(this.data, agent));
  }

  override graph(id: GraphId = 'mesh', agent?: string): PathGraph {
    if (id === 'mesh') return this.pathfinder(agent);
    if (id === 'grid') return this.grid(agent);
    if (id === 'waypoints') return this.waypoints(agent);
    throw noSuchGraph(id);
  }
}
