import { NodeHeap } from '../node-heap.ts';
import { spreadLandmarks } from '../spread-landmarks.ts';
import type { NodeGraph } from './node-graph.ts';

/** Eight 64-bit costs fill one cache line. With 32 bits, rounding would decide among a grid's many equal routes. */
export const NODE_LANDMARKS = 8;

/**
 * The cost from every node to the landmarks of its connected part. It is measured with every edge open, so it never
 * overestimates whatever a query shuts. Unlike a navmesh, these graphs have no districts by which to measure it.
 */
export class NodeLandmarks {
  /** `NODE_LANDMARKS` for each node. */
  readonly costs: Float64Array;
  private readonly graph: NodeGraph;
  private readonly isCovered: Uint8Array;

  constructor(graph: NodeGraph) {
    this.graph = graph;
    this.costs = new Float64Array(NODE_LANDMARKS * graph.nodeCount);
    this.isCovered = new Uint8Array(graph.nodeCount);
  }

  /** Measures the part that holds a node, unless that has been done. Parts never searched cost nothing. */
  cover(seed: number): void {
    if (this.isCovered[seed]) return;
    const nodes = this.claimPart(seed);
    const open = new NodeHeap(this.graph.nodeCount);
    const { keys } = open;
    const sweepFrom = (index: number): void => {
      for (const node of nodes) keys[node] = Infinity;
      this.spreadFrom(nodes[index], open);
    };
    spreadLandmarks(this.costs, NODE_LANDMARKS, {
      nodes,
      sweepFrom,
      distanceTo: (index) => keys[nodes[index]],
    });
  }

  /** In ascending order, so that the table does not depend on which query came first. */
  private claimPart(seed: number): Int32Array {
    const { starts, targets } = this.graph.edges;
    const nodes = [seed];
    this.isCovered[seed] = 1;
    for (const node of nodes) {
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        if (this.isCovered[targets[edge]]) continue;
        this.isCovered[targets[edge]] = 1;
        nodes.push(targets[edge]);
      }
    }
    return new Int32Array(nodes).sort();
  }

  /** Dijkstra to every node of the part. The costs are left in the heap's keys. */
  private spreadFrom(source: number, open: NodeHeap): void {
    const { starts, targets, costs } = this.graph.edges;
    const { keys } = open;
    keys[source] = 0;
    open.push(source);
    while (open.size > 0) {
      const node = open.pop();
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        const next = targets[edge];
        const cost = keys[node] + costs[edge];
        if (cost >= keys[next]) continue;
        const isNew = keys[next] === Infinity;
        keys[next] = cost;
        if (isNew) open.push(next);
        else open.lower(next);
      }
    }
  }
}
