import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import type { LineSearch, SearchSetup, SearchState } from '../graph-search.ts';
import type { Leg } from '../journey.ts';
import { NodeHeap } from '../node-heap.ts';
import type { PortalGraph } from '../portal-graph.ts';
import type { TraceRecorder } from '../trace-recorder.ts';
import { CornerLandmarks } from './corner-landmarks.ts';
import { legsThrough, positionOf } from './exact-legs.ts';
import { GoalBound } from './goal-bound.ts';
import { NONE } from './rings.ts';
import { SightGraph } from './sight-graph.ts';

const UNSEEN = 0;
const OPEN = 1;
const EXPANDED = 2;
/** Radians by which a path may turn away from a corner and still count as taut. It allows for rounding. */
const SLACK = 1e-3;

/** Every search of a mesh shares these. No result depends on the queries that came before. */
interface Prepared {
  readonly sight: SightGraph;
  landmarks?: CornerLandmarks;
}

const prepared = new WeakMap<NavMesh, Prepared>();

/** A* from corner to corner. The start and the goal join the graph by a sweep each. */
export class ExactSearch implements LineSearch {
  expanded = 0;
  private readonly graph: PortalGraph;
  private readonly shared: Prepared;
  private readonly start: number;
  private readonly goal: number;
  private readonly open: NodeHeap;
  private readonly g: Float64Array;
  private readonly h: Float64Array;
  private readonly parents: Int32Array;
  /** 1 for a node that was reached by its link. */
  private readonly isLanding: Uint8Array;
  private readonly states: Uint8Array;
  /** The nodes' places are shared with other searches, so what expanding needs of the ends is kept here. */
  private readonly ends = new Float64Array(4);
  private bound: GoalBound | undefined = undefined;
  private state: SearchState = 'exhausted';
  private recorder: TraceRecorder | undefined = undefined;

  constructor(graph: PortalGraph) {
    this.graph = graph;
    this.shared = prepared.get(graph.mesh) ?? { sight: new SightGraph(graph.mesh) };
    prepared.set(graph.mesh, this.shared);
    this.start = this.shared.sight.corners.count;
    this.goal = this.start + 1;
    const nodeCount = this.start + 2;
    this.open = new NodeHeap(nodeCount);
    this.g = new Float64Array(nodeCount);
    this.h = new Float64Array(nodeCount);
    this.parents = new Int32Array(nodeCount);
    this.isLanding = new Uint8Array(nodeCount);
    this.states = new Uint8Array(nodeCount);
  }

  begin({ recorder }: SearchSetup): void {
    const { start, goal, graph } = this;
    const { sight } = this.shared;
    this.recorder = recorder;
    this.expanded = 0;
    this.state = 'searching';
    this.open.size = 0;
    this.states.fill(UNSEEN);
    sight.corners.place(start, { position: this.endPosition(start), polygon: graph.startPolygon });
    sight.corners.place(goal, { position: this.endPosition(goal), polygon: graph.goalPolygon });
    for (let index = 0; index < 4; index++) this.ends[index] = sight.corners.places[2 * start + index];
    recorder?.begin((node) => (node < start ? positionOf(sight, node) : this.endPosition(node)));
    this.g[start] = 0;
    this.reach(start, start);
  }

  advance(mostExpansions: number): SearchState {
    const { corners } = this.shared.sight;
    corners.places.set(this.ends, 2 * this.start);
    corners.polygons[this.start] = this.graph.startPolygon;
    corners.polygons[this.goal] = this.graph.goalPolygon;
    for (let count = 0; count < mostExpansions && this.state === 'searching'; count++) {
      if (this.open.size === 0) return (this.state = 'exhausted');
      const node = this.open.pop();
      this.states[node] = EXPANDED;
      this.expanded++;
      this.recorder?.expand(node);
      if (node === this.goal) this.state = 'found';
      else if (node === this.start) this.expandStart();
      else this.expand(node);
    }
    return this.state;
  }

  cost(): number {
    return this.g[this.goal];
  }

  legs(start: MeshPoint, goal: MeshPoint): Leg[] {
    const walks: number[][] = [[this.goal]];
    for (let node = this.goal; node !== this.start; node = this.parents[node]) {
      if (this.isLanding[node]) walks.push([]);
      walks[walks.length - 1].push(this.parents[node]);
    }
    for (const walk of walks) walk.reverse();
    return legsThrough(this.shared.sight, this.graph.closed, walks.reverse(), start, goal);
  }

  private expandStart(): void {
    const { start, goal, shared } = this;
    const { corners, sweep } = shared.sight;
    let seen = sweep.nodesSeen(start, this.graph.closed, goal);
    // No link is shorter than the straight line, so a goal in sight needs neither the graph nor landmarks.
    if (seen.includes(goal)) {
      seen = [goal];
    } else {
      shared.landmarks ??= new CornerLandmarks(shared.sight);
      this.bound ??= new GoalBound(corners, shared.landmarks);
      this.bound.aim(goal, sweep.nodesSeen(goal, this.graph.closed));
    }
    for (const node of seen) {
      if (this.states[node] !== UNSEEN || !this.isCorner(node)) continue;
      this.g[node] = corners.distance(start, node);
      this.reach(node, start);
    }
  }

  private expand(node: number): void {
    const { g, states, goal } = this;
    const { sight } = this.shared;
    const { corners, targets, lengths } = sight;
    const { places, walls } = corners;
    const x = places[2 * node];
    const z = places[2 * node + 1];

    // A taut path turns toward the walls that it brushes, and keeps them on that side. Both tests pass everything
    // where it is not clear which side that is.
    const parent = this.parents[node];
    const inX = x - places[2 * parent];
    const inZ = z - places[2 * parent + 1];
    const wallsX = walls[4 * node] + walls[4 * node + 2];
    const wallsZ = walls[4 * node + 1] + walls[4 * node + 3];
    const wallsAside = inZ * wallsX - inX * wallsZ;
    const inLength = Math.sqrt(inX * inX + inZ * inZ);
    const hand = Math.abs(wallsAside) > SLACK * inLength ? Math.sign(wallsAside) : 0;

    sight.connect(node);
    const first = sight.firstEdges[node];
    // A link's end is no place to bend: whoever walks to it takes the link.
    const isTakeOff = node >= corners.firstLinkEnd && !this.isLanding[node];
    const last = isTakeOff ? first + 1 : sight.lastEdges[node];
    for (let edge = first; edge < last; edge++) {
      const next = targets[edge];
      const cost = g[node] + lengths[edge];
      if (states[next] !== UNSEEN && (states[next] === EXPANDED || cost >= g[next])) continue;
      const outX = places[2 * next] - x;
      const outZ = places[2 * next + 1] - z;
      if (hand * (inZ * outX - inX * outZ) < -SLACK * inLength * lengths[edge]) continue;
      if (hand * (outZ * wallsX - outX * wallsZ) < -SLACK * lengths[edge]) continue;
      if (sight.canShut && (!this.isCorner(next) || sight.isShut(edge, this.graph.closed))) continue;
      g[next] = cost;
      this.reach(next, node, edge === first && node >= corners.firstLinkEnd);
    }

    const cost = g[node] + (this.bound?.lastLegs[node] ?? Infinity);
    if (isTakeOff || cost >= (states[goal] === OPEN ? g[goal] : Infinity)) return;
    g[goal] = cost;
    this.reach(goal, node);
  }

  private isCorner(node: number): boolean {
    const cause = this.shared.sight.corners.causes[node];
    return cause === NONE || this.graph.closed[cause] !== 0;
  }

  /** Puts a node whose g has just been set on the open list, or moves it up. */
  private reach(node: number, parent: number, isByLink = false): void {
    const { open, g, h } = this;
    const { corners } = this.shared.sight;
    const isNew = this.states[node] === UNSEEN;
    if (isNew) {
      this.states[node] = OPEN;
      h[node] = corners.distance(node, this.goal);
      this.bound?.raise(node, h);
    }
    this.parents[node] = parent;
    this.isLanding[node] = Number(isByLink);
    open.keys[node] = g[node] + h[node];
    if (isNew) open.push(node);
    else open.lower(node);
    this.recorder?.open(node, parent, corners.polygons[node], g[node], h[node]);
  }

  private endPosition(node: number): Vec3 {
    const { positions, startNode, goalNode } = this.graph;
    return pointAt(positions, node === this.start ? startNode : goalNode);
  }
}
