import { nodeDistance, type PortalGraph } from '../portal-graph.ts';
import type { District } from './district.ts';
import { MOST_DOORS } from './partition.ts';

/** The shortest ways between an end of the query and the doors of its district. */
export class EndWays {
  /** For each door, like a row of the district's table. */
  readonly metres = new Float32Array(MOST_DOORS);
  /** For each door, the exit by which the way there leaves the end's polygon. */
  readonly exits = new Int32Array(MOST_DOORS);
  private readonly graph: PortalGraph;
  private readonly places: Int32Array;
  private readonly node: number;

  constructor(graph: PortalGraph, places: Int32Array, node: number) {
    this.graph = graph;
    this.places = places;
    this.node = node;
  }

  measure(polygon: number, { doorCount, metres: table }: District): void {
    const { exitStarts, exitNodes, positions } = this.graph;
    const { metres, exits } = this;
    for (let exit = exitStarts[polygon]; exit < exitStarts[polygon + 1]; exit++) {
      const step = nodeDistance(positions, this.node, exitNodes[exit]);
      const row = (this.places[exit] >> 1) * doorCount;
      for (let door = 0; door < doorCount; door++) {
        const distance = step + table[row + door];
        if (exit > exitStarts[polygon] && distance >= metres[door]) continue;
        metres[door] = distance;
        exits[door] = exit;
      }
    }
  }
}
