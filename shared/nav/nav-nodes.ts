import type { Vec3 } from '../geometry/vec3.ts';

export const NO_NODE = -1;

/** Points on an agent's navmesh and the straight walks between them. Plain data, never changed. */
export interface NavNodes {
  /** x, y, z of each node. */
  readonly positions: Float64Array;
  /** The navmesh polygon that each stands on. */
  readonly polygons: Int32Array;
  /** Two nodes for each walk. It can be taken both ways. */
  readonly walks: Int32Array;
  /** For each of the mesh's links, the nodes at its start and its end, or `NO_NODE` twice. */
  readonly linkNodes: Int32Array;
}

/** Besides the waypoints, its nodes are the ends of links and the bends of connections made by hand. */
export interface WaypointGraph extends NavNodes {
  /** The node of each waypoint of the plan, or `NO_NODE` where it is off this agent's mesh. */
  readonly waypointNodes: Int32Array;
}

/** Collects nodes and walks. */
export class NodeList {
  readonly positions: number[] = [];
  readonly polygons: number[] = [];
  readonly walks: number[] = [];
  readonly linkNodes: number[] = [];

  add({ position, polygon }: { readonly position: Vec3; readonly polygon: number }): number {
    this.positions.push(position[0], position[1], position[2]);
    return this.polygons.push(polygon) - 1;
  }

  /** Adds a walk from each node to the next. */
  chain(nodes: readonly number[]): void {
    for (let index = 1; index < nodes.length; index++) this.walks.push(nodes[index - 1], nodes[index]);
  }

  finish(): NavNodes {
    return {
      positions: new Float64Array(this.positions),
      polygons: new Int32Array(this.polygons),
      walks: new Int32Array(this.walks),
      linkNodes: new Int32Array(this.linkNodes),
    };
  }
}
