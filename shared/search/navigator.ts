import { meshOfAgent, type NavData } from '../nav/nav-data.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { Conditions } from './conditions.ts';
import type { GraphId, PathGraph } from './path-graph.ts';
import { Pathfinder } from './pathfinder.ts';

/** Every graph of a level, for every agent, under one set of conditions. Each is prepared on first use. */
export class Navigator {
  readonly data: NavData;
  readonly conditions: Conditions;
  private readonly pathfinders = new Map<NavMesh, Pathfinder>();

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

  graph(id: GraphId = 'mesh', agent?: string): PathGraph {
    if (id !== 'mesh') throw new RangeError(`There is no ${id} graph.`);
    return this.pathfinder(agent);
  }
}
