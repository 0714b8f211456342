import { pointAt } from '../geometry/vec3.ts';
import type { Estimator, GraphSearch, SearchSetup, SearchState } from './graph-search.ts';
import { NodeHeap } from './node-heap.ts';
import type { PortalGraph } from './portal-graph.ts';
import type { TraceRecorder } from './trace-recorder.ts';

const NO_EXIT = -1;
const LAST_MARK = 0x3ffffffe;
const NO_ESTIMATE: Estimator = {
  estimate(node, estimates): void {
    estimates[node] = 0;
  },
};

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
  private estimator = NO_ESTIMATE;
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

  begin({ estimator = NO_ESTIMATE, weight, recorder }: SearchSetup): void {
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
    estimator.aim?.();
    this.g[startNode] = 0;
    this.parents[startNode] = startNode;
    this.entries[startNode] = NO_EXIT;
    this.open.push(startNode);
    // The start is expanded first whatever its estimate, so only a trace needs that.
    if (!recorder) return;
    estimator.estimate(startNode, this.h);
    this.record(startNode);
  }

  /** One long loop over local names: calls and look-ups of fields were a third of the time. */
  advance(mostExpansions: number): SearchState {
    if (this.state !== 'searching') return this.state;
    const { graph, open, g, h, marks, parents, entries, openMark, estimator, recorder, weight, gWeight } =
      this;
    const { exitStarts, exitNodes, exitTargets, positions, costs, closed, extras, goalNode, goalPolygon } =
      graph;
    const { keys } = open;
    const expandedMark = openMark + 1;

    for (let count = 0; count < mostExpansions; count++) {
      if (open.size === 0) return (this.state = 'exhausted');
      const node = open.pop();
      marks[node] = expandedMark;
      this.expanded++;
      recorder?.expand(node);
      if (node === goalNode) return (this.state = 'found');

      const cell = this.cellBeyond(node);
      const costPerMetre = costs[cell];
      const costSoFar = g[node];
      const x = positions[3 * node];
      const y = positions[3 * node + 1];
      const z = positions[3 * node + 2];
      // In the goal's polygon, the goal is one exit more.
      const end = exitStarts[cell + 1] | 0;
      const last = cell === goalPolygon ? end : end - 1;
      for (let exit = exitStarts[cell] | 0; exit <= last; exit++) {
        const next = exit < end ? exitNodes[exit] | 0 : goalNode;
        const mark = marks[next];
        if (mark === expandedMark || (exit < end && closed[exitTargets[exit]] !== 0)) continue;
        const dx = x - positions[3 * next];
        const dy = y - positions[3 * next + 1];
        const dz = z - positions[3 * next + 2];
        let step = costPerMetre * Math.sqrt(dx * dx + dy * dy + dz * dz);
        if (extras !== undefined) step = extras.stepCost(cell, node, next);
        const cost = costSoFar + step;
        const isNew = mark !== openMark;
        if (!isNew && cost >= g[next]) continue;

        if (isNew) estimator.estimate(next, h);
        marks[next] = openMark;
        g[next] = cost;
        parents[next] = node;
        entries[next] = exit < end ? exit : NO_EXIT;
        keys[next] = gWeight * cost + weight * h[next];
        if (isNew) open.push(next);
        else open.lower(next);
        if (recorder !== undefined) this.record(next);
      }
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

  private record(node: number): void {
    const polygon = this.graph.polygonOf(this.cellBeyond(node));
    this.recorder?.open(node, this.parents[node], polygon, this.g[node], this.weight * this.h[node]);
  }

  private cellBeyond(node: number): number {
    const { graph } = this;
    const exit = this.entries[node];
    if (exit !== NO_EXIT) return graph.exitTargets[exit];
    return node === graph.startNode ? graph.startPolygon : graph.goalPolygon;
  }
}
