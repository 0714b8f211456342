import { NO_NODE } from '../../nav/nav-nodes.ts';
import type { SearchState } from '../search-state.ts';
import { Frontier } from './frontier.ts';
import type { Edges, NodeGraph } from './node-graph.ts';
import type { NodeQuery, NodeSearch, Tolls } from './node-search.ts';

/** Dijkstra from both ends. Its fronts meet at a node, where those on the navmesh have to meet across a cell. */
export class BidirectionalNodeSearch implements NodeSearch {
  expanded = 0;
  private readonly edges: Edges;
  private readonly forward: Frontier;
  private readonly backward: Frontier;
  private tolls: Tolls | undefined = undefined;
  private best = Infinity;
  private meeting = NO_NODE;

  constructor(graph: NodeGraph) {
    this.edges = graph.edges;
    this.forward = new Frontier(graph);
    this.backward = new Frontier(graph, { isSecond: true });
  }

  begin(query: NodeQuery): void {
    this.tolls = query.tolls;
    this.expanded = 0;
    this.best = Infinity;
    this.meeting = NO_NODE;
    this.forward.begin(query, query.start);
    this.backward.begin(query, query.goal);
  }

  advance(mostExpansions: number): SearchState {
    const { forward, backward, tolls } = this;
    for (let count = 0; tolls; count++) {
      const ahead = forward.open.leastKey();
      const behind = backward.open.leastKey();
      if (ahead + behind >= this.best) break;
      if (count >= mostExpansions) return 'searching';
      const isForward = ahead <= behind;
      const front = isForward ? forward : backward;
      const node = front.close();
      this.expanded++;
      front.spread(node, this.edges, isForward ? tolls.forward : tolls.backward);
      if (!forward.hasReached(node) || !backward.hasReached(node)) continue;
      if (forward.g[node] + backward.g[node] >= this.best) continue;
      this.best = forward.g[node] + backward.g[node];
      this.meeting = node;
    }
    return this.meeting === NO_NODE ? 'exhausted' : 'found';
  }

  cost(): number {
    return this.best;
  }

  route(): number[] {
    return this.forward.routeTo(this.meeting).concat(this.backward.routeTo(this.meeting).reverse().slice(1));
  }
}
