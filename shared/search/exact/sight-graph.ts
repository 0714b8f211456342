import { distance } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { Corners, SLACK } from './corners.ts';
import { NONE, Rings } from './rings.ts';
import { SideRecords } from './side-records.ts';
import { Sweep } from './sweep.ts';
import { trailOf } from './trails.ts';

/**
 * The numbers of an edge in `SightGraph.edges`. `gate` is where its cells start in `gateCells`. `firstOnward` and
 * `endOnward` are `NONE` until `connectAll`.
 */
export const EDGE = {
  target: 0,
  length: 1,
  firstOnward: 2,
  endOnward: 3,
  leaning: 4,
  gate: 5,
  size: 6,
} as const;

/**
 * The lines that brush a corner at both ends, and the links. It is made with everything open, and each edge
 * lists the cells that could shut it, so one graph serves every filter and every state of the blockers.
 */
export class SightGraph {
  readonly mesh: NavMesh;
  readonly rings: Rings;
  readonly corners: Corners;
  readonly sweep: Sweep;
  /** Where each node's edges start and end in `edges`, once `connect` has found them. */
  readonly firstEdges: Int32Array;
  readonly lastEdges: Int32Array;
  edges = new Int32Array(0);
  /** The same memory, for the numbers that are fractions. */
  measures = new Float32Array(0);
  edgesEnd = 0;
  readonly onward = { first: 0, end: 0 };
  /** The cells of the `PortalGraph` that could shut each edge. They end with `NONE`. */
  private readonly gateCells = [NONE];
  private readonly allOpen: Uint8Array;
  /** False for a mesh with no blockers, areas or links, whose edges are never shut. */
  readonly canShut: boolean;
  /** For each node, the last one to have been given an edge to it that cannot be shut. */
  private readonly seenFrom: Int32Array;

  constructor(mesh: NavMesh) {
    this.mesh = mesh;
    this.rings = new Rings(mesh);
    this.corners = new Corners(mesh, this.rings);
    this.sweep = new Sweep(this.rings, this.corners, new SideRecords(mesh, this.rings, this.corners));
    this.firstEdges = new Int32Array(this.corners.count).fill(NONE);
    this.lastEdges = new Int32Array(this.corners.count);
    this.seenFrom = new Int32Array(this.corners.count).fill(NONE);
    this.allOpen = new Uint8Array(mesh.polygonCount);
    this.canShut = this.rings.canClose || mesh.links.length > 0;
  }

  /** Finds a node's edges, unless that has been done. A link end's first edge is its link. */
  connect(node: number): void {
    if (this.firstEdges[node] !== NONE) return;
    const { sweep, corners, mesh } = this;
    this.firstEdges[node] = this.edgesEnd;
    const end = node - corners.firstLinkEnd;
    if (end >= 0) {
      const { from, to } = mesh.links[end >> 1];
      const otherEnd = corners.firstLinkEnd + (end ^ 1);
      const gate = this.gateCells.push(mesh.polygonCount + end, corners.polygons[otherEnd], NONE) - 3;
      this.addEdge(node, otherEnd, gate);
      this.measures[this.firstEdges[node] + EDGE.length] = distance(from, to);
    }
    sweep.run(node, this.allOpen);
    for (let sighting = 0; sighting < sweep.sightingsEnd; sighting += 3) {
      const target = sweep.sightings[sighting];
      if (this.seenFrom[target] === node) continue;
      const gate = this.rings.canClose ? this.addGate(trailOf(this, sighting)) : 0;
      if (gate === 0) this.seenFrom[target] = node;
      this.addEdge(node, target, gate);
    }
    this.lastEdges[node] = this.edgesEnd;
  }

  /** Also notes on each edge which others can follow it, which spares a search many waits for memory. */
  connectAll(): void {
    const { count, firstLinkEnd } = this.corners;
    for (let node = 0; node < count; node++) this.connect(node);
    this.resize(this.edgesEnd);
    const { edges, firstEdges, lastEdges, onward } = this;
    for (let node = 0; node < count; node++) {
      for (let edge = firstEdges[node]; edge < lastEdges[node]; edge += EDGE.size) {
        this.findOnward(node, edges[edge + EDGE.target], node >= firstLinkEnd && edge === firstEdges[node]);
        edges[edge + EDGE.firstOnward] = onward.first;
        edges[edge + EDGE.endOnward] = onward.end;
      }
    }
  }

  /** Sets `onward` to the edges by which a shortest path can leave a node that it came to from another. */
  findOnward(from: number, node: number, isByLink: boolean): void {
    this.connect(node);
    const { corners, measures, onward } = this;
    // A link's end is no place to bend: whoever walks to it takes the link.
    const isTakeOff = node >= corners.firstLinkEnd && !isByLink;
    let first = this.firstEdges[node];
    let end = isTakeOff ? first + EDGE.size : this.lastEdges[node];
    // A taut path turns toward the walls that it brushes, and keeps them on that side. Everything passes where it is
    // not clear which side that is.
    const leaning = corners.leaning(node, from, node);
    if (leaning !== 0) {
      const least = Math.min(0, leaning - SLACK);
      const most = Math.max(0, leaning + SLACK);
      while (first < end && measures[first + EDGE.leaning] < least) first += EDGE.size;
      while (first < end && measures[end - EDGE.size + EDGE.leaning] > most) end -= EDGE.size;
    }
    onward.first = first;
    onward.end = end;
  }

  isShut(edge: number, closed: Uint8Array): boolean {
    for (let at = this.edges[edge + EDGE.gate]; this.gateCells[at] !== NONE; at++) {
      if (closed[this.gateCells[at]]) return true;
    }
    return false;
  }

  /** Keeps the node's edges in the order of their leanings. */
  private addEdge(node: number, target: number, gate: number): void {
    const leaning = this.corners.leaning(node, node, target);
    let edge = this.edgesEnd;
    this.edgesEnd += EDGE.size;
    if (this.edgesEnd > this.edges.length) this.resize(2 * this.edgesEnd);
    const { edges, measures } = this;
    while (edge > this.firstEdges[node] && measures[edge - EDGE.size + EDGE.leaning] > leaning) {
      for (let field = edge; field < edge + EDGE.size; field++) edges[field] = edges[field - EDGE.size];
      edge -= EDGE.size;
    }
    edges[edge + EDGE.target] = target;
    measures[edge + EDGE.length] = this.corners.distance(node, target);
    measures[edge + EDGE.leaning] = leaning;
    edges[edge + EDGE.firstOnward] = edges[edge + EDGE.endOnward] = NONE;
    edges[edge + EDGE.gate] = gate;
  }

  private resize(length: number): void {
    const resized = new Int32Array(length);
    resized.set(this.edges.subarray(0, length));
    this.edges = resized;
    this.measures = new Float32Array(resized.buffer);
  }

  /** One polygon stands for each group that the trail comes into. */
  private addGate(trail: readonly number[]): number {
    const { isGate, polygons } = this.rings;
    const gate = this.gateCells.length;
    for (const side of trail) {
      if (isGate[side]) this.gateCells.push(polygons[side]);
    }
    if (this.gateCells.length === gate) return 0;
    this.gateCells.push(NONE);
    return gate;
  }
}
