import { NodeHeap } from './node-heap.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';

export const LANDMARK_COUNT = 16;

/**
 * Walking distances from every node to the landmarks of its connected part. They are measured with all
 * blockers open, so they never overestimate whichever of them stand.
 */
export class LandmarkTable {
  /** `LANDMARK_COUNT` for each node. */
  readonly distances: Float32Array;
  private readonly graph: PortalGraph;
  private readonly isCovered: Uint8Array;
  private readonly open: NodeHeap;
  /** For each node, the polygon to look across when it is expanded. */
  private readonly polygonsBeyond: Uint32Array;

  constructor(graph: PortalGraph) {
    this.graph = graph;
    this.distances = new Float32Array(LANDMARK_COUNT * graph.nodeCount);
    this.isCovered = new Uint8Array(graph.mesh.polygonCount);
    this.open = new NodeHeap(graph.nodeCount);
    this.polygonsBeyond = new Uint32Array(graph.nodeCount);
  }

  /** Measures the part that holds a polygon, unless that has been done. Parts never searched cost nothing. */
  cover(polygon: number): void {
    if (this.isCovered[polygon]) return;
    const { portalNodes } = this.graph;
    const portals = this.claimPart(polygon);
    if (portals.length === 0) return;

    // Each landmark is the node furthest from all before it, which spreads them round the rim.
    const { keys } = this.open;
    const nearestLandmark = new Float64Array(portals.length).fill(Infinity);
    let source = portals.reduce((least, portal) => Math.min(least, portal));
    for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
      this.spreadFrom(source, portals);
      let furthest = -1;
      for (let index = 0; index < portals.length; index++) {
        const portal = portals[index];
        const node = portalNodes[portal];
        this.distances[LANDMARK_COUNT * node + landmark] = keys[node];
        const distance = Math.min(nearestLandmark[index], keys[node]);
        nearestLandmark[index] = distance;
        // Ties go to the lower portal, so that the table does not depend on which query came first.
        if (distance > furthest || (distance === furthest && portal < source)) {
          furthest = distance;
          source = portal;
        }
      }
    }
  }

  /** Fills the row of the start or the goal, which reaches the landmarks through its polygon's portals. */
  measureEnd(end: number, polygon: number): void {
    const { distances } = this;
    const { portalNodes, positions, mesh } = this.graph;
    const first = mesh.portalStarts[polygon];
    const last = mesh.portalStarts[polygon + 1];
    const row = LANDMARK_COUNT * end;
    distances.fill(first === last ? 0 : Infinity, row, row + LANDMARK_COUNT);
    for (let portal = first; portal < last; portal++) {
      const node = portalNodes[portal];
      const step = nodeDistance(positions, end, node);
      for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        const distance = step + distances[LANDMARK_COUNT * node + landmark];
        if (distance < distances[row + landmark]) distances[row + landmark] = distance;
      }
    }
  }

  /** Marks the part's polygons as covered, and returns one portal for each of its nodes. */
  private claimPart(seed: number): number[] {
    const { portalStarts, portalTargets, portalTwins } = this.graph.mesh;
    const portals: number[] = [];
    const pending = [seed];
    this.isCovered[seed] = 1;
    for (let polygon = pending.pop(); polygon !== undefined; polygon = pending.pop()) {
      for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
        if (portal < portalTwins[portal]) portals.push(portal);
        const neighbour = portalTargets[portal];
        if (this.isCovered[neighbour]) continue;
        this.isCovered[neighbour] = 1;
        pending.push(neighbour);
      }
    }
    return portals;
  }

  /** Dijkstra to every node of the part. The distances are left in the heap's keys. */
  private spreadFrom(source: number, portals: readonly number[]): void {
    const { open } = this;
    const { portalNodes, mesh } = this.graph;
    for (const portal of portals) open.keys[portalNodes[portal]] = Infinity;
    open.keys[portalNodes[source]] = 0;
    this.lookAcross(portalNodes[source], mesh.portalTargets[source]);
    this.lookAcross(portalNodes[source], mesh.portalTargets[mesh.portalTwins[source]]);
    while (open.size > 0) {
      const node = open.pop();
      this.lookAcross(node, this.polygonsBeyond[node]);
    }
  }

  private lookAcross(node: number, polygon: number): void {
    const { open } = this;
    const { keys } = open;
    const { portalNodes, positions, mesh } = this.graph;
    const end = mesh.portalStarts[polygon + 1];
    for (let portal = mesh.portalStarts[polygon]; portal < end; portal++) {
      const next = portalNodes[portal];
      if (keys[next] <= keys[node]) continue;
      const distance = keys[node] + nodeDistance(positions, node, next);
      if (distance >= keys[next]) continue;
      const isNew = keys[next] === Infinity;
      keys[next] = distance;
      this.polygonsBeyond[next] = mesh.portalTargets[portal];
      if (isNew) open.push(next);
      else open.lower(next);
    }
  }
}
