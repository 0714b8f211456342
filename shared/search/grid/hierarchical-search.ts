import { BestFirstNodeSearch } from '../nodes/best-first.ts';
import { nodeDistance } from '../portal-graph.ts';
import type { Ends, NodeQuery, NodeSearch } from '../nodes/node-search.ts';
import type { SearchState } from '../search-state.ts';
import { clustersOf, type Clusters } from './clusters.ts';
import type { GridGraph } from './grid-graph.ts';

/** Searches from portal to portal, and then cell by cell within the clusters that this route passes through. */
export class HierarchicalSearch implements NodeSearch {
  private readonly graph: GridGraph;
  private readonly clusters: Clusters;
  private readonly isInCorridor: Uint8Array;
  private readonly coarse: BestFirstNodeSearch;
  private readonly fine: BestFirstNodeSearch;
  /** Set while the coarse search is under way. */
  private waiting: NodeQuery | undefined = undefined;

  constructor(graph: GridGraph) {
    this.graph = graph;
    this.clusters = clustersOf(graph);
    this.isInCorridor = new Uint8Array(this.clusters.count);
    this.coarse = new BestFirstNodeSearch(graph, { edges: this.clusters.edges });
    const fence = { clusters: this.clusters.ofNodes, isInside: this.isInCorridor };
    this.fine = new BestFirstNodeSearch(graph, { fence, isSecond: true });
  }

  get expanded(): number {
    return this.coarse.expanded + this.fine.expanded;
  }

  begin(query: NodeQuery): void {
    const { ofNodes } = this.clusters;
    this.coarse.expanded = 0;
    this.fine.expanded = 0;
    this.waiting = query;
    if (ofNodes[query.start.nodes[0]] === ofNodes[query.goal.nodes[0]]) this.refine(query, []);
    else
      this.coarse.begin({ ...query, start: this.atPortals(query.start), goal: this.atPortals(query.goal) });
  }

  advance(mostExpansions: number): SearchState {
    const before = this.expanded;
    if (this.waiting) {
      const state = this.coarse.advance(mostExpansions);
      if (state !== 'found') return state;
      this.refine(this.waiting, this.coarse.route());
    }
    return this.fine.advance(mostExpansions - (this.expanded - before));
  }

  cost(): number {
    return this.fine.cost();
  }

  route(): number[] {
    return this.fine.route();
  }

  /** An end joins the portals of its cluster as the crow flies, which is near enough to choose a corridor by. */
  private atPortals({ position, nodes: [cell] }: Ends): Ends {
    const { positions, nodeCosts } = this.graph;
    const nodes = this.portalsBy(cell);
    return {
      position,
      nodes,
      costs: nodes.map((node) => nodeCosts[cell] * nodeDistance(positions, cell, node)),
    };
  }

  private portalsBy(cell: number): readonly number[] {
    return this.clusters.portalNodes.get(this.clusters.ofNodes[cell]) ?? [];
  }

  /** The clusters round each end are let in as well, since that is where going by portals errs the most. */
  private refine(query: NodeQuery, portals: readonly number[]): void {
    const { ofNodes, edges } = this.clusters;
    const ends = [query.start.nodes[0], query.goal.nodes[0]];
    const around = ends
      .flatMap((end) => this.portalsBy(end))
      .flatMap((node) => [...edges.targets.subarray(edges.starts[node], edges.starts[node + 1])]);
    this.isInCorridor.fill(0);
    for (const node of [...ends, ...portals, ...around]) this.isInCorridor[ofNodes[node]] = 1;
    this.waiting = undefined;
    this.fine.begin(query);
  }
}
