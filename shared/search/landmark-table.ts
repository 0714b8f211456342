import type { NavMesh } from '../nav/nav-mesh.ts';
import { NodeHeap } from './node-heap.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';

export const LANDMARK_COUNT = 16;

/** Dearer ground counts as this, or a landmark in it would leave 32-bit floats no digits for the rest. */
const DEAREST_COST = 32;

const tables = new WeakMap<NavMesh, LandmarkTable>();

/** Every search of one mesh shares a table. */
export function landmarksOf(graph: PortalGraph): LandmarkTable {
  const table = tables.get(graph.mesh) ?? new LandmarkTable(graph);
  tables.set(graph.mesh, table);
  return table;
}

/**
 * The cost from every node to the landmarks of its connected part. It is measured with all blockers open, no
 * filter and every link two-way, so it never overestimates whatever a query closes.
 */
export class LandmarkTable {
  /** `LANDMARK_COUNT` for each node. */
  readonly distances: Float32Array;
  private readonly graph: PortalGraph;
  private readonly isCovered: Uint8Array;
  private readonly open: NodeHeap;
  /** For each node, the cell to look across when it is expanded. */
  private readonly cellsBeyond: Uint32Array;
  /** For each node of a covered part, the two cells that it leads into. */
  private readonly sides: Int32Array;

  constructor(graph: PortalGraph) {
    this.graph = graph;
    this.distances = new Float32Array(LANDMARK_COUNT * graph.nodeCount);
    this.isCovered = new Uint8Array(graph.costs.length);
    this.open = new NodeHeap(graph.nodeCount);
    this.cellsBeyond = new Uint32Array(graph.nodeCount);
    this.sides = new Int32Array(2 * graph.nodeCount).fill(-1);
  }

  /** Measures the part that holds a polygon, unless that has been done. Parts never searched cost nothing. */
  cover(polygon: number): void {
    if (this.isCovered[polygon]) return;
    const nodes = this.claimPart(polygon);
    if (nodes.length === 0) return;

    // Each landmark is the node furthest from all before it, which spreads them round the rim.
    const nearestLandmark = new Float64Array(nodes.length).fill(Infinity);
    let source = nodes.reduce((least, node) => Math.min(least, node));
    for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
      this.forget(nodes);
      this.spreadFrom(source);
      source = this.noteDistances(landmark, nodes, nearestLandmark);
    }
  }

  /** Fills the row of a graph's start or goal, which reaches the landmarks through its polygon's exits. */
  measureEnd(
    { exitStarts, exitNodes, positions, costs }: PortalGraph,
    endNode: number,
    polygon: number,
  ): void {
    const { distances } = this;
    const first = exitStarts[polygon];
    const row = LANDMARK_COUNT * endNode;
    const costPerMetre = Math.min(DEAREST_COST, costs[polygon]);
    const end = exitStarts[polygon + 1];
    if (first === end) distances.fill(0, row, row + LANDMARK_COUNT);
    for (let exit = first; exit < end; exit++) {
      const node = exitNodes[exit];
      const step = costPerMetre * nodeDistance(positions, endNode, node);
      for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        const distance = step + distances[LANDMARK_COUNT * node + landmark];
        distances[row + landmark] = exit === first ? distance : lesser(distance, distances[row + landmark]);
      }
    }
  }

  // Each pass over the nodes is a small method of its own, which an engine compiles within the first sweep.
  private forget(nodes: readonly number[]): void {
    const { keys } = this.open;
    for (let index = 0; index < nodes.length; index++) keys[nodes[index]] = Infinity;
  }

  /** Keeps what a sweep found, and returns the node that is now furthest from every landmark. */
  private noteDistances(landmark: number, nodes: readonly number[], nearestLandmark: Float64Array): number {
    const { distances } = this;
    const { keys } = this.open;
    let furthest = 0;
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      distances[LANDMARK_COUNT * node + landmark] = keys[node];
      const distance = Math.min(nearestLandmark[index], keys[node]);
      nearestLandmark[index] = distance;
      // Ties go to the lower node, so that the table does not depend on which query came first.
      const winsTie = node < nodes[furthest];
      const most = nearestLandmark[furthest];
      if (winsTie ? distance >= most : distance > most) furthest = index;
    }
    return nodes[furthest];
  }

  /** Marks the part's cells as covered, notes the sides of its nodes, and returns those. */
  private claimPart(seed: number): number[] {
    const { exitStarts, exitNodes, exitTargets } = this.graph;
    const nodes: number[] = [];
    const pending = [seed];
    this.isCovered[seed] = 1;
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      for (let exit = exitStarts[cell]; exit < exitStarts[cell + 1]; exit++) {
        const node = exitNodes[exit];
        const neighbour = exitTargets[exit];
        const isNew = this.sides[2 * node] < 0;
        if (isNew) nodes.push(node);
        this.sides[isNew ? 2 * node : 2 * node + 1] = neighbour;
        if (this.isCovered[neighbour]) continue;
        this.isCovered[neighbour] = 1;
        pending.push(neighbour);
      }
    }
    return nodes;
  }

  /** Dijkstra to every node of the part. The distances are left in the heap's keys. */
  private spreadFrom(source: number): void {
    const { open } = this;
    open.keys[source] = 0;
    // The order in which the sides were noted depends on the first query, and must not settle a tie.
    const sides = this.sides.slice(2 * source, 2 * source + 2).sort();
    for (const cell of sides) this.lookAcross(source, cell);
    while (open.size > 0) {
      const node = open.pop();
      this.lookAcross(node, this.cellsBeyond[node]);
    }
  }

  private lookAcross(node: number, cell: number): void {
    const { open } = this;
    const { keys } = open;
    const { exitStarts, exitNodes, exitTargets, positions, costs } = this.graph;
    const costPerMetre = Math.min(DEAREST_COST, costs[cell]);
    const end = exitStarts[cell + 1];
    for (let exit = exitStarts[cell]; exit < end; exit++) {
      const next = exitNodes[exit];
      if (keys[next] <= keys[node]) continue;
      const distance = keys[node] + costPerMetre * nodeDistance(positions, node, next);
      if (distance >= keys[next]) continue;
      const isNew = keys[next] === Infinity;
      keys[next] = distance;
      this.cellsBeyond[next] = exitTargets[exit];
      if (isNew) open.push(next);
      else open.lower(next);
    }
  }
}

/** `Math.min` branches, and the processor cannot guess which way. */
function lesser(a: number, b: number): number {
  return (a + b - Math.abs(a - b)) * 0.5;
}
