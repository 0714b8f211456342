import { NO_NODE } from '../../nav/nav-nodes.ts';
import type { Estimator } from '../estimator.ts';
import { NodeHeap } from '../node-heap.ts';
import type { TraceRecorder } from '../trace-recorder.ts';
import type { Edges, NodeGraph } from './node-graph.ts';
import type { NodeScores } from './node-scores.ts';
import type { Ends, NodeQuery } from './node-search.ts';

const LAST_MARK = 0x3ffffffe;

/** Keeps a search to the nodes whose cluster is marked with 1. */
export interface Fence {
  readonly clusters: Int32Array;
  readonly isInside: Uint8Array;
}

export interface FrontierOptions {
  /** Orders by the estimate alone. */
  readonly isGreedy?: boolean;
  /** It is a search's second, so that a trace must tell its nodes from those of the first. */
  readonly isSecond?: boolean;
}

/**
 * The open and closed lists of a search that spreads from one end. The navmesh's searches do not share it: they have
 * no stored edges, but look across a cell that depends on how a node was reached, and a game may ship those alone.
 */
export class Frontier {
  readonly open: NodeHeap;
  readonly g: Float64Array;
  readonly parents: Int32Array;
  private readonly h: Float64Array;
  private readonly polygons: Int32Array;
  /** `openMark` on open nodes and one more on expanded ones. Raising it forgets the last search at no cost. */
  private readonly marks: Int32Array;
  private openMark = 0;
  private readonly gWeight: number;
  private readonly traceOffset: number;
  private weight = 1;
  private estimator: Estimator | undefined = undefined;
  private scores: NodeScores | undefined = undefined;
  private recorder: TraceRecorder | undefined = undefined;

  constructor({ nodeCount, polygons }: NodeGraph, { isGreedy, isSecond }: FrontierOptions = {}) {
    this.open = new NodeHeap(nodeCount);
    this.g = new Float64Array(nodeCount);
    this.h = new Float64Array(nodeCount);
    this.parents = new Int32Array(nodeCount);
    this.marks = new Int32Array(nodeCount);
    this.polygons = polygons;
    this.gWeight = isGreedy ? 0 : 1;
    this.traceOffset = isSecond ? nodeCount : 0;
  }

  begin(
    { estimator, weight, scores, recorder }: Omit<NodeQuery, 'start' | 'goal' | 'tolls'>,
    sources: Omit<Ends, 'position'>,
  ): void {
    this.estimator = estimator;
    this.weight = weight;
    this.scores = scores;
    this.recorder = recorder;
    this.open.size = 0;
    if (this.openMark >= LAST_MARK) {
      this.marks.fill(0);
      this.openMark = 0;
    }
    this.openMark += 2;
    for (const [index, node] of sources.nodes.entries()) this.offer(node, NO_NODE, sources.costs[index]);
  }

  hasReached(node: number): boolean {
    return this.marks[node] >= this.openMark;
  }

  /** Takes the best node off the open list. */
  close(): number {
    const node = this.open.pop();
    this.marks[node] = this.openMark + 1;
    this.recorder?.expand(node + this.traceOffset);
    return node;
  }

  /** Offers each node that an edge leads to. */
  spread(node: number, edges: Edges, tolls: Float64Array, fence?: Fence): void {
    const { marks, g, openMark, scores } = this;
    const { starts, targets, costs, rules } = edges;
    const end = starts[node + 1];
    for (let edge = starts[node]; edge < end; edge++) {
      const next = targets[edge];
      if (marks[next] > openMark || (fence && !fence.isInside[fence.clusters[next]])) continue;
      const step = scores ? costs[edge] * scores.between(node, next, rules[edge]) : costs[edge];
      const cost = g[node] + step + tolls[rules[edge]];
      if (cost >= (marks[next] === openMark ? g[next] : Infinity)) continue;
      g[next] = cost;
      this.reach(next, node);
    }
  }

  /** Opens a node at this cost, unless it has been expanded or reached as cheaply. */
  offer(node: number, parent: number, cost: number): void {
    const mark = this.marks[node];
    if (mark > this.openMark || cost >= (mark === this.openMark ? this.g[node] : Infinity)) return;
    this.g[node] = cost;
    this.reach(node, parent);
  }

  /** The nodes that led to this one, from the source on. */
  routeTo(last: number): number[] {
    const nodes: number[] = [];
    for (let node = last; node !== NO_NODE; node = this.parents[node]) nodes.push(node);
    return nodes.reverse();
  }

  /** Puts a node whose g has just been set on the open list, or moves it up. */
  private reach(node: number, parent: number): void {
    const { open, g, h, marks } = this;
    const isNew = marks[node] !== this.openMark;
    if (isNew) {
      marks[node] = this.openMark;
      if (this.estimator) this.estimator.estimate(node, h);
      else h[node] = 0;
    }
    this.parents[node] = parent;
    open.keys[node] = this.gWeight * g[node] + this.weight * h[node];
    if (isNew) open.push(node);
    else open.lower(node);
    if (!this.recorder) return;
    const from = parent === NO_NODE ? node : parent;
    const { traceOffset } = this;
    this.recorder.open(
      node + traceOffset,
      from + traceOffset,
      this.polygons[node],
      g[node],
      this.weight * h[node],
    );
  }
}
