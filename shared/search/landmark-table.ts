import type { NavMesh } from '../nav/nav-mesh.ts';
import { lesser } from './branchless.ts';
import { districtsOf, type Districts } from './districts/districts.ts';
import { DEAREST_COST, doorGraphOf, type DoorGraph, type Part } from './districts/door-graph.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';

export const LANDMARK_COUNT = 16;

const tables = new WeakMap<NavMesh, LandmarkTable>();

/** Every search of one mesh shares a table. */
export function landmarksOf(graph: PortalGraph): LandmarkTable {
  const table = tables.get(graph.mesh) ?? new LandmarkTable(graph);
  tables.set(graph.mesh, table);
  return table;
}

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
    const { exitNodes } = this.graph;
    const { costs } = this.doors;
    const part = this.doors.partAround(polygon);
    if (part.length === 0 || this.covered.has(part)) return;
    this.covered.add(part);

    // Each landmark is the door furthest from all before it, which spreads them round the rim.
    const nearestLandmark = new Float64Array(part.length).fill(Infinity);
    let furthest = 0;
    for (let landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
      this.doors.sweep(part, furthest);
      furthest = 0;
      for (let door = 0; door < part.length; door++) {
        const node = exitNodes[part[door]];
        this.distances[LANDMARK_COUNT * node + landmark] = costs[door];
        this.isKnown[node] = 1;
        nearestLandmark[door] = Math.min(nearestLandmark[door], costs[door]);
        if (nearestLandmark[door] > nearestLandmark[furthest]) furthest = door;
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
}
