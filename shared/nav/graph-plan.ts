// What the designer says about the grid and the waypoint graph. Both are made from this and an agent's navmesh.
import type { Pose } from '../geometry/primitives.ts';
import type { Vec3 } from '../geometry/vec3.ts';

/** A box in which there is a grid. */
export interface NavVolume extends Pose {
  readonly id: string;
  readonly cellSize: number;
  /** Empty for all. */
  readonly agents: readonly string[];
}

/** The middle line of a band of paint, on the ground. The band reaches half its width past either end. */
export type Strip = readonly [from: Vec3, to: Vec3];

/** Makes the cells whose centres it covers blocked or costly. */
export interface GridPaint {
  readonly id: string;
  readonly blocked: boolean;
  /** Multiplies the ground's own cost. */
  readonly cost: number;
  /** Of each strip, in metres. */
  readonly width: number;
  readonly strips: readonly Strip[];
  /** Empty for all. */
  readonly agents: readonly string[];
}

/** A waypoint's place in the waypoint graph. */
export interface GraphWaypoint {
  readonly id: string;
  readonly position: Vec3;
  /** How far it connects by itself, in metres. 0: by hand only. */
  readonly range: number;
  /** The ids of the waypoints that it is connected to by hand. */
  readonly connections: readonly string[];
}

export interface GraphPlan {
  readonly volumes: readonly NavVolume[];
  /** Later paint covers earlier paint. */
  readonly paint: readonly GridPaint[];
  readonly waypoints: readonly GraphWaypoint[];
}

export const EMPTY_GRAPH_PLAN: GraphPlan = { volumes: [], paint: [], waypoints: [] };

export function thoseForAgent<Item extends { readonly agents: readonly string[] }>(
  items: readonly Item[],
  agent: string,
): Item[] {
  return items.filter(({ agents }) => agents.length === 0 || agents.includes(agent));
}
