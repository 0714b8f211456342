import { lesser } from './branchless.ts';
import { districtsOf, type Districts } from './districts/districts.ts';
import { DEAREST_COST, doorGraphOf, type DoorGraph, type Part } from './districts/door-graph.ts';
import { perMesh } from './per-mesh.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';
import { spreadLandmarks } from './spread-landmarks.ts';

export const LANDMARK_COUNT = 16;

export const landmarksOf = perMesh((graph) => new LandmarkTable(graph));

/** The cost from every node to the landmarks of its connected part, which are doors, over the `DoorGraph`. */
export class LandmarkTable {
  /** `LANDMARK_COUNT` for each node. */
  readonly distances: Float32Array;
  /** 1 for each node whose distances are there. In a covered part, `fill` gives the others theirs. */
  readonly isKnown: Uint8Array;
  private readonly graph: PortalGraph;
  private readonly districts: Districts;
  private readonly doors: DoorGraph;
  private readonly covered = new Set<Part>();

  constructor(graph: PortalGraph) {
    this.graph = graph;
    this.districts = districtsOf(graph);
    this.doors = doorGraphOf(graph);
    this.distances = new Float32Array(LANDMARK_COUNT * graph.nodeCount);
    this.isKnown = new Uint8Array(graph.nodeCount);
  }

  /** Measures the doors of the part that holds a polygon, unless that has been done. */
  cover(polygon: number): void {
    const { doors } = this;
    const part = doors.partAround(polygon);
    if (this.covered.has(part)) return;
    this.covered.add(part);
    const nodes = part.map((exit) => this.graph.exitNodes[exit]);
    spreadLandmarks(this.distances, LANDMARK_COUNT, {
      nodes,
      sweepFrom: (door) => doors.sweep(part, door),
      distanceTo: (door) => doors.costs[door],
    });
    for (const node of nodes) this.isKnown[node] = 1;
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
}
