import { pointAt } from '../geometry/vec3.ts';
import type { GraphSearch, SearchSetup } from './graph-search.ts';
import { NodeHeap } from './node-heap.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';
import type { SearchState } from './search-state.ts';
import type { TraceRecorder } from './trace-recorder.ts';

const NONE = -1;

/** What one of the two searches knows. */
class Front {
  readonly open: NodeHeap;
  /** The heap's keys. Infinity for a node that has not been reached. */
  readonly g: Float64Array;
  readonly parents: Int32Array;
  /** The cell to look across when a node is expanded. */
  readonly cells: Int32Array;
  readonly reached: number[] = [];

  constructor(nodeCount: number) {
    this.open = new NodeHeap(nodeCount);
    this.g = this.open.keys.fill(Infinity);
    this.parents = new Int32Array(nodeCount);
    this.cells = new Int32Array(nodeCount);
  }

  clear(): void {
    for (const node of this.reached) this.g[node] = Infinity;
    this.reached.length = 0;
    this.open.size = 0;
  }
}

/** Dijkstra from both ends at once. In a trace, the front from the goal has a root of its own. */
export class BidirectionalSearch implements GraphSearch {
  expanded = 0;
  private readonly graph: PortalGraph;
  private readonly forward: Front;
  private readonly backward: Front;
  private state: SearchState = 'exhausted';
  private recorder: TraceRecorder | undefined = undefined;
  /** The cheapest route so far joins these nodes of the two fronts, across one cell. */
  private forwardTip = NONE;
  private backwardTip = NONE;
  private best = Infinity;

  constructor(graph: PortalGraph) {
    this.graph = graph;
    this.forward = new Front(graph.nodeCount);
    this.backward = new Front(graph.nodeCount);
  }

  begin({ recorder }: SearchSetup): void {
    const { startNode, goalNode, startPolygon, goalPolygon, positions, nodeCount } = this.graph;
    this.recorder = recorder;
    this.expanded = 0;
    this.state = 'searching';
    this.best = Infinity;
    this.forward.clear();
    this.backward.clear();
    recorder?.begin((node) => pointAt(positions, node % nodeCount));
    this.reach(this.forward, startNode, startNode, startPolygon, 0);
    this.reach(this.backward, goalNode, goalNode, goalPolygon, 0);
  }

  advance(mostExpansions: number): SearchState {
    const { forward, backward } = this;
    for (let count = 0; count < mostExpansions && this.state === 'searching'; count++) {
      this.expand(forward.open.leastKey() <= backward.open.leastKey() ? forward : backward);
      // Any route not yet seen passes an open node of each front.
      if (forward.open.leastKey() + backward.open.leastKey() >= this.best)
        this.state = this.best < Infinity ? 'found' : 'exhausted';
    }
    return this.state;
  }

  cost(): number {
    return this.best;
  }

  route(): number[] {
    const { forward, backward } = this;
    const { startNode, goalNode, startPolygon, exitStarts, exitNodes, exitTargets } = this.graph;
    const nodes: number[] = [];
    for (let node = this.forwardTip; node !== startNode; node = forward.parents[node]) nodes.push(node);
    nodes.reverse();
    for (let node = this.backwardTip; node !== goalNode; node = backward.parents[node]) nodes.push(node);

    let cell = startPolygon;
    return nodes.map((node) => {
      const exit = exitNodes.indexOf(node, exitStarts[cell]);
      cell = exitTargets[exit];
      return exit;
    });
  }

  private expand(front: Front): void {
    const { exitStarts, exitNodes, exitTargets, closed } = this.graph;
    const isForward = front === this.forward;
    const node = front.open.pop();
    const cell = front.cells[node];
    this.expanded++;
    this.recorder?.expand(this.traced(front, node));

    this.meet(front, node, isForward ? this.graph.goalNode : this.graph.startNode);
    for (let exit = exitStarts[cell]; exit < exitStarts[cell + 1]; exit++) {
      const next = exitNodes[exit];
      if (next === node) continue;
      this.meet(front, node, next);
      // Seen from the goal, each link runs the other way.
      const target = exitTargets[exit];
      if (closed[isForward ? target : this.sameCell(target)]) continue;
      const cost = front.g[node] + this.stepCost(cell, node, next);
      if (cost < front.g[next]) this.reach(front, next, node, target, cost);
    }
  }

  /** Notes the route through two nodes, if the other front looks into the same cell from the second. */
  private meet(front: Front, node: number, next: number): void {
    const isForward = front === this.forward;
    const other = isForward ? this.backward : this.forward;
    const cell = front.cells[node];
    if (other.g[next] === Infinity || other.cells[next] !== this.sameCell(cell)) return;
    const cost = front.g[node] + this.stepCost(cell, node, next) + other.g[next];
    if (cost >= this.best) return;
    this.best = cost;
    this.forwardTip = isForward ? node : next;
    this.backwardTip = isForward ? next : node;
  }

  /** A cell as the other front knows it: a link has one for each direction. */
  private sameCell(cell: number): number {
    const { polygonCount } = this.graph.mesh;
    return cell < polygonCount ? cell : polygonCount + ((cell - polygonCount) ^ 1);
  }

  private stepCost(cell: number, from: number, to: number): number {
    const { extras, costs, positions } = this.graph;
    return extras ? extras.stepCost(cell, from, to) : costs[cell] * nodeDistance(positions, from, to);
  }

  private reach(front: Front, node: number, parent: number, cell: number, cost: number): void {
    const isNew = front.g[node] === Infinity;
    front.g[node] = cost;
    front.parents[node] = parent;
    front.cells[node] = cell;
    if (isNew) {
      front.reached.push(node);
      front.open.push(node);
    } else {
      front.open.lower(node);
    }
    this.recorder?.open(
      this.traced(front, node),
      this.traced(front, parent),
      this.graph.polygonOf(cell),
      cost,
      0,
    );
  }

  /** Both fronts can reach a node, and each has its own visits to it. */
  private traced(front: Front, node: number): number {
    return front === this.forward ? node : node + this.graph.nodeCount;
  }
}
