import { NodeHeap } from '../node-heap.ts';
import { spreadLandmarks } from '../spread-landmarks.ts';
import { NONE } from './rings.ts';
import { EDGE, type SightGraph } from './sight-graph.ts';

export const LANDMARKS = 24;

/** A graph that takes more than this is left to be found as searches come to it, and has no landmarks. */
const MOST_CONES = 1e7;
const MOST_EDGES = 1.5e6;
const SAMPLE_STRIDE = 31;
/** Rounding can let a line be seen from one end only, and so leave a node with no distance. */
const OUT_OF_REACH = 1e9;

/** Each node's distance from the landmarks of its part of the graph. Closing something only adds to a distance. */
export class CornerLandmarks {
  /** `LANDMARKS` for each node. */
  readonly distances: Float32Array;
  /** For each node, the first node of its part; `NONE` without landmarks. */
  readonly parts: Int32Array;
  /** By a part's first node. */
  readonly partSizes: Int32Array;
  private readonly graph: SightGraph;

  constructor(graph: SightGraph) {
    const { count } = graph.corners;
    this.graph = graph;
    this.distances = new Float32Array(LANDMARKS * count);
    this.parts = new Int32Array(count + 2).fill(NONE);
    this.partSizes = new Int32Array(count);
    if (isTooDense(graph)) return;
    graph.connectAll();
    const open = new NodeHeap(count);
    open.keys.fill(Infinity);
    for (let node = 0; node < count; node++) {
      if (this.parts[node] === NONE) this.measurePart(open, node);
    }
  }

  private measurePart(open: NodeHeap, first: number): void {
    const { keys } = open;
    const nodes = this.spread(open, first, NONE);
    for (const node of nodes) this.parts[node] = first;
    this.partSizes[first] = nodes.length;
    const sweepFrom = (index: number): void => {
      for (const node of nodes) keys[node] = Infinity;
      this.spread(open, nodes[index], first);
    };
    const distanceTo = (index: number): number => Math.min(keys[nodes[index]], OUT_OF_REACH);
    spreadLandmarks(this.distances, LANDMARKS, { nodes, sweepFrom, distanceTo }, nodes.length - 1);
  }

  /** Dijkstra within a part. Returns the nodes, nearest first, and leaves their distances in the heap's keys. */
  private spread(open: NodeHeap, source: number, part: number): number[] {
    const { firstEdges, lastEdges, edges, measures } = this.graph;
    const { keys } = open;
    const nodes: number[] = [];
    keys[source] = 0;
    open.push(source);
    while (open.size > 0) {
      const node = open.pop();
      nodes.push(node);
      for (let edge = firstEdges[node]; edge < lastEdges[node]; edge += EDGE.size) {
        const next = edges[edge + EDGE.target];
        const distance = keys[node] + measures[edge + EDGE.length];
        if (distance >= keys[next] || this.parts[next] !== part) continue;
        const isNew = keys[next] === Infinity;
        keys[next] = distance;
        if (isNew) open.push(next);
        else open.lower(next);
      }
    }
    return nodes;
  }
}

/** Told from a sample, so that no time goes into a graph that is then given up. */
function isTooDense(graph: SightGraph): boolean {
  let cones = 0;
  for (let node = 0; node < graph.corners.count; node += SAMPLE_STRIDE) {
    graph.connect(node);
    cones += graph.sweep.cones.count;
    if (SAMPLE_STRIDE * cones > MOST_CONES || SAMPLE_STRIDE * (graph.edgesEnd / EDGE.size) > MOST_EDGES)
      return true;
  }
  return false;
}
