import { pointAt } from '../geometry/vec3.ts';
import type { Estimator } from './estimator.ts';
import type { GraphSearch, SearchSetup } from './graph-search.ts';
import { EMPTY, OpenList } from './open-list.ts';
import { nodeDistance, type PortalGraph } from './portal-graph.ts';
import type { SearchState } from './search-state.ts';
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
}

/** Expands the open node of least g + weight × h: A*, or Dijkstra when there is no estimator. */
export class BestFirstSearch implements GraphSearch {
  expanded = 0;
  protected readonly graph: PortalGraph;
  private readonly gWeight: number;
  private readonly open: OpenList;
  protected readonly g: Float64Array;
  private readonly h: Float64Array;
  protected readonly parents: Int32Array;
  /** The exit by which each node was reached. */
  protected readonly arrivals: Int32Array;
  /** The cell to look across when a node is expanded. */
  protected readonly cells: Int32Array;
  /** `openMark` on open nodes and one more on expanded ones. Raising it forgets the last search at no cost. */
  protected readonly marks: Int32Array;
  protected openMark = 0;
  private state: SearchState = 'exhausted';
  private estimator = NO_ESTIMATE;
  private weight = 1;
  private recorder: TraceRecorder | undefined = undefined;

  constructor(graph: PortalGraph, { isGreedy = false }: BestFirstOptions = {}) {
    this.graph = graph;
    this.gWeight = isGreedy ? 0 : 1;
    this.open = new OpenList(graph.nodeCount);
    this.g = new Float64Array(graph.nodeCount);
    this.h = new Float64Array(graph.nodeCount);
    this.parents = new Int32Array(graph.nodeCount);
    this.arrivals = new Int32Array(graph.nodeCount);
    this.cells = new Int32Array(graph.nodeCount);
    this.marks = new Int32Array(graph.nodeCount);
  }

  begin({ estimator = NO_ESTIMATE, weight, recorder }: SearchSetup): void {
    this.estimator = estimator;
    this.weight = weight;
    this.recorder = recorder;
    this.expanded = 0;
    this.state = 'searching';
    this.open.clear();
    if (this.openMark >= LAST_MARK) {
      this.marks.fill(0);
      this.openMark = 0;
    }
    this.openMark += 2;

    const { startNode, startPolygon, positions } = this.graph;
    estimator.aim?.();
    this.g[startNode] = 0;
    this.parents[startNode] = startNode;
    this.cells[startNode] = startPolygon;
    this.open.add(startNode);
    if (!recorder) return;
    // The start is expanded first whatever its estimate, so only a trace needs that.
    estimator.estimate(startNode, this.h);
    recorder.begin((node) => pointAt(positions, node));
    this.record(startNode);
  }

  advance(mostExpansions: number): SearchState {
    for (let count = 0; count < mostExpansions && this.state === 'searching'; count++) {
      const node = this.open.takeLeast();
      if (node === EMPTY) return (this.state = 'exhausted');
      this.marks[node] = this.openMark + 1;
      this.expanded++;
      this.recorder?.expand(node);
      if (node === this.graph.goalNode) this.state = 'found';
      else this.expand(node);
    }
    return this.state;
  }

  cost(): number {
    return this.g[this.graph.goalNode];
  }

  route(): number[] {
    const { parents, arrivals } = this;
    const { startNode, goalNode } = this.graph;
    const exits: number[] = [];
    for (let node = parents[goalNode]; node !== startNode; node = parents[node]) exits.push(arrivals[node]);
    return exits.reverse();
  }

  protected expand(node: number): void {
    const { g, marks, openMark } = this;
    const { exitStarts, exitNodes, exitTargets, positions, costs, closed, extras, goalNode, goalPolygon } =
      this.graph;
    const cell = this.cells[node];
    // In the goal's polygon, the goal is one exit more.
    const end = exitStarts[cell + 1];
    const last = cell === goalPolygon ? end : end - 1;
    for (let exit = exitStarts[cell]; exit <= last; exit++) {
      const next = exit < end ? exitNodes[exit] : goalNode;
      const beyond = exit < end ? exitTargets[exit] : goalPolygon;
      if (marks[next] > openMark || closed[beyond] !== 0) continue;
      let cost = g[node];
      if (extras === undefined) cost += costs[cell] * nodeDistance(positions, node, next);
      else cost += extras.stepCost(cell, node, next);
      if (marks[next] === openMark && cost >= g[next]) continue;
      g[next] = cost;
      this.reach(next, node, exit, beyond);
    }
  }

  /** Puts a node whose g has just been set on the open list, or moves it up. */
  protected reach(node: number, parent: number, exit: number, beyond: number): void {
    const { open, h } = this;
    const isNew = this.marks[node] !== this.openMark;
    if (isNew) this.estimator.estimate(node, h);
    this.marks[node] = this.openMark;
    this.parents[node] = parent;
    this.arrivals[node] = exit;
    this.cells[node] = beyond;
    open.keys[node] = this.gWeight * this.g[node] + this.weight * h[node];
    if (isNew) open.add(node);
    else open.lower(node);
    if (this.recorder !== undefined) this.record(node);
  }

  private record(node: number): void {
    const polygon = this.graph.polygonOf(this.cells[node]);
    this.recorder?.open(node, this.parents[node], polygon, this.g[node], this.weight * this.h[node]);
  }
}
