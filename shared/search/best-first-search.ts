import { pointAt } from '../geometry/vec3.ts';
import type { Estimator, GraphSearch, SearchSetup, SearchState } from './graph-search.ts';
import { NodeHeap } from './node-heap.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';
import type { TraceRecorder } from './trace-recorder.ts';

const NO_EXIT = -1;
const LAST_MARK = 2 ** 30 - 2;

/** Expands the open node of least g + weight × h: A*, or Dijkstra when there is no estimator. */
export class BestFirstSearch implements GraphSearch {
  expanded = 0;
  private readonly graph: PortalGraph;
  private readonly gWeight: number;
  private readonly open: NodeHeap;
  private readonly g: Float64Array;
  private readonly h: Float64Array;
  private readonly parents: Int32Array;
  /** The exit through which each node was reached; its target is the cell to look across next. */
  private readonly entries: Int32Array;
  /** `openMark` on open nodes and one more on expanded ones. Raising it forgets the last search at no cost. */
  private readonly marks: Int32Array;
  private openMark = 0;
  private state: SearchState = 'exhausted';
  private estimator: Estimator | undefined = undefined;
  private weight = 1;
  private recorder: TraceRecorder | undefined = undefined;

  /** A greedy search leaves g out of the order. */
  constructor(graph: PortalGraph, { isGreedy = false } = {}) {
    this.graph = graph;
    this.gWeight = isGreedy ? 0 : 1;
    this.open = new NodeHeap(graph.nodeCount);
    this.g = new Float64Array(graph.nodeCount);
    this.h = new Float64Array(graph.nodeCount);
    this.parents = new Int32Array(graph.nodeCount);
    this.entries = new Int32Array(graph.nodeCount);
    this.marks = new Int32Array(graph.nodeCount);
  }

  begin({ estimator, weight, recorder }: SearchSetup): void {
    this.estimator = estimator;
    this.weight = weight;
    this.recorder = recorder;
    this.expanded = 0;
    this.state = 'searching';
    this.open.size = 0;
    if (this.openMark >= LAST_MARK) {
      this.marks.fill(0);
      this.openMark = 0;
    }
    this.openMark += 2;

    const { startNode, positions } = this.graph;
    recorder?.begin((node) => pointAt(positions, node));
    estimator?.aim?.();
    this.g[startNode] = 0;
    this.reach(startNode, startNode, NO_EXIT);
  }

  advance(mostExpansions: number): SearchState {
    for (let count = 0; count < mostExpansions && this.state === 'searching'; count++) {
      if (this.open.size === 0) this.state = 'exhausted';
      else this.expand(this.open.pop());
    }
    return this.state;
  }

  cost(): number {
    return this.g[this.graph.goalNode];
  }

  route(): number[] {
    const { startNode, goalNode } = this.graph;
    const exits: number[] = [];
    for (let node = this.parents[goalNode]; node !== startNode; node = this.parents[node]) {
      exits.push(this.entries[node]);
    }
    return exits.reverse();
  }

  private expand(node: number): void {
    const { graph, marks, g, openMark } = this;
    const { exitStarts, exitNodes, exitTargets, positions, closed, goalNode, extras } = graph;
    const expandedMark = openMark + 1;
    marks[node] = expandedMark;
    this.expanded++;
    this.recorder?.expand(node);
    if (node === goalNode) {
      this.state = 'found';
      return;
    }

    const cell = this.cellBeyond(node);
    const costPerMetre = graph.costs[cell];
    const end = exitStarts[cell + 1];
    for (let exit = exitStarts[cell]; exit < end; exit++) {
      const next = exitNodes[exit];
      if (marks[next] === expandedMark || closed[exitTargets[exit]]) continue;
      const step = extras
        ? extras.stepCost(cell, node, next)
        : costPerMetre * nodeDistance(positions, node, next);
      const cost = g[node] + step;
      if (marks[next] === openMark && cost >= g[next]) continue;
      g[next] = cost;
      this.reach(next, node, exit);
    }

    if (cell !== graph.goalPolygon) return;
    const step = extras
      ? extras.stepCost(cell, node, goalNode)
      : costPerMetre * nodeDistance(positions, node, goalNode);
    const cost = g[node] + step;
    if (marks[goalNode] === openMark && cost >= g[goalNode]) return;
    g[goalNode] = cost;
    this.reach(goalNode, node, NO_EXIT);
  }

  /** Puts a node whose g has just been set on the open list, or moves it up. */
  private reach(node: number, parent: number, exit: number): void {
    const { open, g, h, marks } = this;
    const isNew = marks[node] !== this.openMark;
    if (isNew) {
      marks[node] = this.openMark;
      if (this.estimator) this.estimator.estimate(node, h);
      else h[node] = 0;
    }
    this.parents[node] = parent;
    this.entries[node] = exit;
    open.keys[node] = this.gWeight * g[node] + this.weight * h[node];
    if (isNew) open.push(node);
    else open.lower(node);
    this.recorder?.open(
      node,
      parent,
      this.graph.polygonOf(this.cellBeyond(node)),
      g[node],
      this.weight * h[node],
    );
  }

  private cellBeyond(node: number): number {
    const { graph } = this;
    const exit = this.entries[node];
    if (exit !== NO_EXIT) return graph.exitTargets[exit];
    return node === graph.startNode ? graph.startPolygon : graph.goalPolygon;
  }
}
