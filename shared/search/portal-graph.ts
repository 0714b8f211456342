import type { NavMesh } from '../nav/nav-mesh.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';

/**
 * What a search runs over: a node in the middle of each pair of portals, joined to the other nodes of the
 * same polygon by straight lines. Two more nodes stand for the ends of the current query.
 */
export class PortalGraph {
  readonly mesh: NavMesh;
  /** 1 for each polygon that cannot be entered. */
  readonly closed: Uint8Array;
  /** With the two ends. */
  readonly nodeCount: number;
  readonly startNode: number;
  readonly goalNode: number;
  /** The node of each portal. */
  readonly portalNodes: Uint32Array;
  /** x, y, z of each node. */
  readonly positions: Float64Array;
  startPolygon = -1;
  goalPolygon = -1;

  constructor(mesh: NavMesh, closed: Uint8Array) {
    const { vertices, portalTwins, portalEnds } = mesh;
    this.mesh = mesh;
    this.closed = closed;
    this.startNode = portalTwins.length / 2;
    this.goalNode = this.startNode + 1;
    this.nodeCount = this.startNode + 2;
    const portalNodes = new Uint32Array(portalTwins.length);
    const positions = new Float64Array(3 * this.nodeCount);

    let node = 0;
    for (let portal = 0; portal < portalTwins.length; portal++) {
      if (portalTwins[portal] < portal) continue;
      portalNodes[portal] = node;
      portalNodes[portalTwins[portal]] = node;
      const right = 3 * portalEnds[2 * portal];
      const left = 3 * portalEnds[2 * portal + 1];
      for (let axis = 0; axis < 3; axis++)
        positions[3 * node + axis] = (vertices[right + axis] + vertices[left + axis]) / 2;
      node++;
    }
    this.portalNodes = portalNodes;
    this.positions = positions;
  }

  setEnds(start: MeshPoint, goal: MeshPoint): void {
    this.startPolygon = start.polygon;
    this.goalPolygon = goal.polygon;
    for (let axis = 0; axis < 3; axis++) {
      this.positions[3 * this.startNode + axis] = start.position[axis];
      this.positions[3 * this.goalNode + axis] = goal.position[axis];
    }
  }
}

export function nodeDistance(positions: Float64Array, a: number, b: number): number {
  const dx = positions[3 * a] - positions[3 * b];
  const dy = positions[3 * a + 1] - positions[3 * b + 1];
  const dz = positions[3 * a + 2] - positions[3 * b + 2];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}
