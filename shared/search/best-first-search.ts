import { pointAt } from '../geometry/vec3.ts';
import type { Estimator, GraphSearch, SearchSetup, SearchState } from './graph-search.ts';
import { NodeHeap } from './node-heap.ts';
import { NONE, Passages } from './passages.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';
import type { TraceRecorder } from './trace-recorder.ts';

const LAST_MARK = 0x3ffffffe;
const NO_ESTIMATE: Estimator = {
  estimate(node, estimates): void {
    estimates[node] = 0;
  },
};

export interface BestFirstOptions {
  /** Leaves g out of the order. */
  readonly isGreedy?: boolean;
  /** Keeps out of dead ends and runs through passages, so that only nodes with a choice are expanded. */
  readonly skipsPassages?: boolean;
}

/** Expands the open node of least g + weight × h: A*, or Dijkstra when there is no estimator. */
export class BestFirstSearch implements GraphSearch {
  expanded = 0;
  private readonly graph: PortalGraph;
  private readonly gWeight: number;
  private readonly passages: Passages | undefined;
  private readonly open: NodeHeap;
  private readonly g: Float64Array;
  private readonly h: Float64Array;
  private readonly parents: Int32Array;
  /** The exit by which each node's parent was left. Passages may lie between that and the node. */
  private readonly departures: Int32Array;
  /** The cell to look across when a node is expanded. */
  private readonly cells: Int32Array;
  /** `openMark` on open nodes and one more on expanded ones. Raising it forgets the last search at no cost. */
  private readonly marks: Int32Array;
  private openMark = 0;
  /** An open node that is kept off the heap. A search that goes well expands it next, and spares the heap twice. */
  private held = NONE;
  private state: SearchState = 'exhausted';
  private estimator = NO_ESTIMATE;
  private weight = 1;
  private recorder: TraceRecorder | undefined = undefined;

  constructor(graph: PortalGraph, { isGreedy = false, skipsPassages = false }: BestFirstOptions = {}) {
    this.graph = graph;
    this.gWeight = isGreedy ? 0 : 1;
    this.passages = skipsPassages ? new Passages(graph) : undefined;
    this.open = new NodeHeap(graph.nodeCount);
    this.g = new Float64Array(graph.nodeCount);
    this.h = new Float64Array(graph.nodeCount);
    this.parents = new Int32Array(graph.nodeCount);
    this.departures = new Int32Array(graph.nodeCount);
    this.cells = new Int32Array(graph.nodeCount);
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
      this.passages?.stops.fill(0);
      this.openMark = 0;
    }
    this.openMark += 2;

    const { startNode, startPolygon, goalPolygon, positions } = this.graph;
    this.passages?.stopAt(startPolygon, this.openMark);
    this.passages?.stopAt(goalPolygon, this.openMark);
    estimator.aim?.();
    this.g[startNode] = 0;
    this.parents[startNode] = startNode;
    this.cells[startNode] = startPolygon;
    this.held = startNode;
    if (!recorder) return;
    // The start is expanded first whatever its estimate, so only a trace needs that.
    estimator.estimate(startNode, this.h);
    recorder.begin((node) => pointAt(positions, node));
    this.record(startNode);
  }

  /** One long loop over local names: split into methods, it is a quarter slower. */
  advance(mostExpansions: number): SearchState {
    if (this.state !== 'searching') return this.state;
    const { graph, passages, open, g, h, marks, parents, departures, cells } = this;
    const { openMark, estimator, recorder, weight, gWeight } = this;
    const { exitStarts, exitNodes, exitTargets, positions, costs, closed, extras, goalNode, goalPolygon } =
      graph;
    const expandedMark = openMark + 1;

    for (let count = 0; count < mostExpansions; count++) {
      const node = this.takeLeast();
      if (node === NONE) return (this.state = 'exhausted');
      marks[node] = expandedMark;
      this.expanded++;
      recorder?.expand(node);
      if (node === goalNode) return (this.state = 'found');

      const cell = cells[node];
      // In the goal's polygon, the goal is one exit more.
      const end = exitStarts[cell + 1];
      const last = cell === goalPolygon ? end : end - 1;
      for (let exit = exitStarts[cell]; exit <= last; exit++) {
        let next = exit < end ? exitNodes[exit] : goalNode;
        let beyond = exit < end ? exitTargets[exit] : goalPolygon;
        if (marks[next] === expandedMark || closed[beyond] !== 0) continue;
        if (
          passages !== undefined &&
          passages.waysOut[beyond] !== NONE &&
          passages.stops[beyond] !== openMark
        )
          continue;
        let cost = g[node];
        if (extras === undefined) cost += costs[cell] * nodeDistance(positions, node, next);
        else cost += extras.stepCost(cell, node, next);

        if (passages !== undefined) {
          const { onward, onwardCosts, stops } = passages;
          for (let at = exit; stops[beyond] !== openMark && onward[at] !== NONE && closed[beyond] === 0;) {
            if (extras === undefined) cost += onwardCosts[at];
            else cost += extras.stepCost(beyond, next, exitNodes[onward[at]]);
            at = onward[at];
            next = exitNodes[at];
            beyond = exitTargets[at];
          }
          if (marks[next] === expandedMark || closed[beyond] !== 0) continue;
        }

        const isNew = marks[next] !== openMark;
        if (isNew) estimator.estimate(next, h);
        else if (cost >= g[next]) continue;
        marks[next] = openMark;
        g[next] = cost;
        parents[next] = node;
        departures[next] = exit;
        cells[next] = beyond;
        open.keys[next] = gWeight * cost + weight * h[next];
        if (isNew) this.add(next);
        else if (next !== this.held) open.lower(next);
        if (recorder !== undefined) this.record(next);
      }
    }
    return this.state;
  }

  cost(): number {
    return this.g[this.graph.goalNode];
  }

  route(): number[] {
    const { parents, passages } = this;
    const { startNode, goalNode, exitNodes } = this.graph;
    const nodes: number[] = [];
    for (let node = parents[goalNode]; node !== startNode; node = parents[node]) nodes.push(node);
    const exits: number[] = [];
    for (let node = nodes.pop(); node !== undefined; node = nodes.pop()) {
      let exit = this.departures[node];
      exits.push(exit);
      if (!passages) continue;
      while (exitNodes[exit] !== node) {
        exit = passages.onward[exit];
        exits.push(exit);
      }
    }
    return exits;
  }

  private add(node: number): void {
    const { held, open } = this;
    if (held === NONE || open.keys[node] < open.keys[held]) this.held = node;
    if (held !== NONE) open.push(this.held === node ? held : node);
  }

  private takeLeast(): number {
    const { held, open } = this;
    this.held = NONE;
    if (open.size === 0) return held;
    if (held === NONE) return open.pop();
    if (open.keys[held] <= open.leastKey()) return held;
    const least = open.pop();
    open.push(held);
    return least;
  }

  private record(node: number): void {
    const polygon = this.graph.polygonOf(this.cells[node]);
    this.recorder?.open(node, this.parents[node], polygon, this.g[node], this.weight * this.h[node]);
  }
}
