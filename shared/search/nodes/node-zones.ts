import { bordersOf, labelIslands, type Border, type Islands } from './islands.ts';
import type { NodeGraph } from './node-graph.ts';

/** Tells what can be reached from the few borders between islands, without looking at a node. */
export class NodeZones {
  private readonly islands: Islands;
  private readonly borders: Map<number, Border[]>;

  constructor(graph: NodeGraph) {
    this.islands = labelIslands(graph);
    this.borders = bordersOf(graph, this.islands);
  }

  canReach(starts: readonly number[], goals: readonly number[], tolls: Float64Array): boolean {
    const { ofNodes } = this.islands;
    const sharesIsland = starts.some((start) => goals.some((goal) => ofNodes[start] === ofNodes[goal]));
    return sharesIsland || goals.some(this.reachableFrom(starts, tolls));
  }

  reachableFrom(starts: readonly number[], tolls: Float64Array): (node: number) => boolean {
    const { count, ofNodes } = this.islands;
    const isReached = new Uint8Array(count);
    const pending = starts.map((node) => ofNodes[node]);
    for (const island of pending) isReached[island] = 1;
    for (const island of pending) {
      for (const { to, rule } of this.borders.get(island) ?? []) {
        if (isReached[to] || tolls[rule] === Infinity) continue;
        isReached[to] = 1;
        pending.push(to);
      }
    }
    return (node) => isReached[ofNodes[node]] === 1;
  }
}
