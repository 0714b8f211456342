import type { NavMesh } from '../nav/nav-mesh.ts';
import { lesser } from './branchless.ts';
import { districtsOf, type Districts } from './districts/districts.ts';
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
 * The cost from every node to the landmarks of its connected part, which are doors of districts. It is measured
 * with all blockers open, no filter and every link two-way, so it never overestimates whatever a query closes.
 */
export class LandmarkTable {
  /** `LANDMARK_COUNT` for each node. */
  readonly distances: Float32Array;
  /** 1 for each node whose distances are there. In a covered part, `fill` gives the others theirs. */
  readonly isKnown: Uint8Array;
  private readonly graph: PortalGraph;
  private readonly districts: Districts;
  /** By the leaders of districts. */
  private readonly isCovered: Uint8Array;
  private readonly open: NodeHeap;
  /** For each door in a sweep, the exit by which it was reached. */
  private readonly arrivals: Int32Array;

  constructor(graph: PortalGraph) {
    this.graph = graph;
    this.districts = districtsOf(graph);
    this.distances = new Float32Array(LANDMARK_COUNT * graph.nodeCount);
    this.isKnown = new Uint8Array(graph.nodeCount);
    this.isCovered = new Uint8Array(graph.costs.length);
    this.open = new NodeHeap(graph.nodeCount);
    this.arrivals = new Int32Array(graph.nodeCount);
  }

  /** Measures the doors of the part that holds a polygon, unless that has been done. */
  cover(polygon: number): void {
    const { exitNodes } = this.graph;
    const { keys } = this.open;
    if (this.isCovered[this.districts.leaders[polygon]]) return;
    // In order, so that the table does not depend on which query came first.
    const doors = Int32Array.from(this.claimPart(polygon)).sort();
    const nodes = doors.map((exit) => exitNodes[exit]);

    // Each landmark is the door furthest from all before it, which spreads them round the rim.
    const nearestLandmark = new Float64Array(doors.length).fill(Infinity);
    let furthest = 0;
    for (let landmark = 0; landmark < LANDMARK_COUNT && doors.length > 0; landmark++) {
      for (let index = 0; index < nodes.length; index++) keys[nodes[index]] = Infinity;
      this.spreadFrom(doors[furthest]);
      furthest = 0;
      for (let index = 0; index < nodes.length; index++) {
        const node = nodes[index];
        this.distances[LANDMARK_COUNT * node + landmark] = keys[node];
        this.isKnown[node] = 1;
        nearestLandmark[index] = Math.min(nearestLandmark[index], keys[node]);
        if (nearestLandmark[index] > nearestLandmark[furthest]) furthest = index;
      }
    }
  }

  /** Fills the row of a district's inner node, from those of the doors. */
  fill(innerNode: number): void {
    const { mesh, nodePortals, exitStarts, costs } = this.graph;
    const portal = mesh.portalTwins[nodePortals[innerNode]];
    const polygon = mesh.portalTargets[nodePortals[innerNode]];
    const { doorCount, doors, metres } = this.districts.around(polygon);
    const slot = this.districts.places[exitStarts[polygon] + portal - mesh.portalStarts[polygon]] >> 1;
    const costPerMetre = Math.min(DEAREST_COST, costs[polygon]);
    for (let door = 0; door < doorCount; door++)
      this.lowerRow(innerNode, doors[2 * door], costPerMetre * metres[slot * doorCount + door], door === 0);
    this.isKnown[innerNode] = 1;
  }

  /** Fills the row of a graph's start or goal, which reaches the landmarks through its polygon's exits. */
  measureEnd(
    { exitStarts, exitNodes, positions, costs }: PortalGraph,
    endNode: number,
    polygon: number,
  ): void {
    const costPerMetre = Math.min(DEAREST_COST, costs[polygon]);
    if (exitStarts[polygon] === exitStarts[polygon + 1])
      this.distances.fill(0, LANDMARK_COUNT * endNode, LANDMARK_COUNT * (endNode + 1));
    for (let exit = exitStarts[polygon]; exit < exitStarts[polygon + 1]; exit++) {
      const node = exitNodes[exit];
      if (!this.isKnown[node]) this.fill(node);
      const step = costPerMetre * nodeDistance(positions, endNode, node);
      this.lowerRow(endNode, node, step, exit === exitStarts[polygon]);
    }
  }

  /** Lets a node reach the landmarks by a step to another. */
  private lowerRow(node: number, other: number, step: number, isFirst: boolean): void {
    const { distances } = this;
    for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
      const at = LANDMARK_COUNT * node + landmark;
      const distance = step + distances[LANDMARK_COUNT * other + landmark];
      distances[at] = isFirst ? distance : lesser(distance, distances[at]);
    }
  }

  /** Marks the part's districts as covered, and returns an exit through each of their doors. */
  private claimPart(seed: number): number[] {
    const { leaders } = this.districts;
    const doors: number[] = [];
    const pending = [leaders[seed]];
    this.isCovered[leaders[seed]] = 1;
    for (let leader = pending.pop(); leader !== undefined; leader = pending.pop()) {
      const { doorCount, exits } = this.districts.around(leader);
      for (let door = 0; door < doorCount; door++) {
        const neighbour = leaders[this.graph.exitTargets[exits[2 * door]]];
        if (neighbour > leader) doors.push(exits[2 * door]);
        if (this.isCovered[neighbour]) continue;
        this.isCovered[neighbour] = 1;
        pending.push(neighbour);
      }
    }
    return doors;
  }

  /** Dijkstra to every door of the part. The distances are left in the heap's keys. */
  private spreadFrom(exit: number): void {
    const { open, graph } = this;
    open.keys[graph.exitNodes[exit]] = 0;
    this.lookBeyond(exit);
    this.lookBeyond(graph.exitTwins[exit]);
    while (open.size > 0) this.lookBeyond(this.arrivals[open.pop()]);
  }

  private lookBeyond(arrival: number): void {
    const { open, districts } = this;
    const { keys } = open;
    const { exitNodes, exitTargets, positions, costs } = this.graph;
    const node = exitNodes[arrival];
    const costPerMetre = Math.min(DEAREST_COST, costs[exitTargets[arrival]]);
    const { doorCount, exits, hasTable, metres } = districts.around(exitTargets[arrival]);
    const row = districts.slotBeyond(arrival) * doorCount;
    for (let door = 0; door < doorCount; door++) {
      const next = exitNodes[exits[2 * door]];
      if (keys[next] <= keys[node]) continue;
      const step = hasTable ? metres[row + door] : nodeDistance(positions, node, next);
      const distance = keys[node] + costPerMetre * step;
      if (distance >= keys[next]) continue;
      const isNew = keys[next] === Infinity;
      keys[next] = distance;
      this.arrivals[next] = exits[2 * door];
      if (isNew) open.push(next);
      else open.lower(next);
    }
  }
}
