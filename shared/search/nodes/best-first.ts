import { NO_NODE } from '../../nav/nav-nodes.ts';
import type { SearchState } from '../search-state.ts';
import { Frontier, type Fence, type FrontierOptions } from './frontier.ts';
import type { Edges, NodeGraph } from './node-graph.ts';
import type { NodeQuery, NodeSearch } from './node-search.ts';

export interface BestFirstOptions extends FrontierOptions {
  /** In place of the graph's own. */
  readonly edges?: Edges;
  readonly fence?: Fence;
}

/** Expands the open node of least g + weight × h: A*, or Dijkstra when there is no estimator. */
export class BestFirstNodeSearch implements NodeSearch {
  expanded = 0;
  protected readonly frontier: Frontier;
  protected readonly edges: Edges;
  private readonly fence: Fence | undefined;
  private readonly isGreedy: boolean;
  private query: NodeQuery | undefined = undefined;
  private state: SearchState = 'exhausted';
  private best = Infinity;
  private bestNode = NO_NODE;

  constructor(graph: NodeGraph, options: BestFirstOptions = {}) {
    this.frontier = new Frontier(graph, options);
    this.edges = options.edges ?? graph.edges;
    this.fence = options.fence;
    this.isGreedy = options.isGreedy ?? false;
  }

  begin(query: NodeQuery): void {
    this.query = query;
    this.expanded = 0;
    this.state = 'searching';
    this.best = Infinity;
    this.bestNode = NO_NODE;
    this.frontier.begin(query, query.start);
  }

  advance(mostExpansions: number): SearchState {
    const { frontier, query } = this;
    if (!query) return this.state;
    const { nodes: goals, costs } = query.goal;
    const takesFirst = this.isGreedy || goals.length === 1;
    for (let count = 0; count < mostExpansions && this.state === 'searching'; count++) {
      if (frontier.open.size === 0) return (this.state = 'exhausted');
      const node = frontier.close();
      this.expanded++;
      const mayBeGoal = goals.length > 1 || node === goals[0];
      const goal = mayBeGoal ? goals.indexOf(node) : -1;
      if (goal >= 0 && frontier.g[node] + costs[goal] < this.best) {
        this.best = frontier.g[node] + costs[goal];
        this.bestNode = node;
      }
      if (goal >= 0 && takesFirst) return (this.state = 'found');
      this.expand(node, query);
      // A goal with several nodes may be cheaper by way of one that is still open.
      if (this.bestNode !== NO_NODE && frontier.open.leastKey() >= this.best) this.state = 'found';
    }
    return this.state;
  }

  cost(): number {
    return this.best;
  }

  route(): number[] {
    return this.frontier.routeTo(this.bestNode);
  }

  protected expand(node: number, { tolls }: NodeQuery): void {
    this.frontier.spread(node, this.edges, tolls.forward, this.fence);
  }
}
