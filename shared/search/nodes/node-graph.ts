// What the grid and the waypoint graph both come down to: nodes, and edges with a cost and a rule.
import { pointAt } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { NO_NODE, type NavNodes } from '../../nav/nav-nodes.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import type { RuleBook } from './rule-book.ts';

/** The edges that leave node `n` are those from `starts[n]` up to `starts[n + 1]`. Each has a twin that leads back. */
export interface Edges {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  readonly costs: Float32Array;
  readonly rules: Int32Array;
}

export interface NodeGraph {
  readonly nodeCount: number;
  readonly positions: Float64Array;
  readonly polygons: Int32Array;
  readonly linkNodes: Int32Array;
  readonly edges: Edges;
  readonly book: RuleBook;
  /** Absent for a grid that was read as such. */
  readonly mesh?: NavMesh;
  /** The least that a metre on foot costs. */
  readonly cheapestGround: number;
}

export type AddEdge = (from: number, to: number, cost: number, rule: number) => void;

/** Edges that are collected together with their twins. */
export class EdgePairs {
  private readonly values: number[] = [];
  private readonly book: RuleBook;

  constructor(book: RuleBook) {
    this.book = book;
  }

  add(from: number, to: number, cost: number, rule: number): void {
    this.values.push(from, to, cost, rule);
  }

  /** Adds the mesh's links. `lengthOf` gives undefined for one that this graph does without. */
  addLinks(
    { links }: NavMesh,
    { linkNodes, polygons }: NavNodes,
    lengthOf: (from: number, to: number) => number | undefined,
  ): void {
    const { book } = this;
    for (const [index, link] of links.entries()) {
      const [from, to] = linkNodes.subarray(2 * index);
      const length = from === NO_NODE ? undefined : lengthOf(from, to);
      if (length === undefined) continue;
      const rule = book.ofLink(index, book.grounds[polygons[from]], book.grounds[polygons[to]]);
      this.add(from, to, link.cost * length, rule);
    }
  }

  /** `counts` says how many more edges `listFirst` gives each node. Those come first, in the order given. */
  finish(nodeCount: number, counts?: Uint8Array, listFirst?: (add: AddEdge) => void): Edges {
    const { values } = this;
    const starts = new Int32Array(nodeCount + 1);
    if (counts) starts.set(counts, 1);
    for (let at = 0; at < values.length; at += 4) {
      starts[values[at] + 1]++;
      starts[values[at + 1] + 1]++;
    }
    for (let node = 0; node < nodeCount; node++) starts[node + 1] += starts[node];

    const targets = new Int32Array(starts[nodeCount]);
    const costs = new Float32Array(targets.length);
    const rules = new Int32Array(targets.length);
    const nextEdges = starts.slice();
    const add: AddEdge = (from, to, cost, rule) => {
      const edge = nextEdges[from]++;
      targets[edge] = to;
      costs[edge] = cost;
      rules[edge] = rule;
    };
    listFirst?.(add);
    for (let at = 0; at < values.length; at += 4) {
      add(values[at], values[at + 1], values[at + 2], values[at + 3]);
      add(values[at + 1], values[at], values[at + 2], this.book.reverseOf(values[at + 3]));
    }
    return { starts, targets, costs, rules };
  }
}

/** Where nodes are, be they of a graph or of a list that is still growing. */
export interface PlacedNodes {
  readonly positions: ArrayLike<number>;
  readonly polygons: ArrayLike<number>;
}

export function meshPointOf({ positions, polygons }: PlacedNodes, node: number): MeshPoint {
  return { position: pointAt(positions, node), polygon: polygons[node] };
}
