import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import type { LineSearch, SearchSetup } from '../graph-search.ts';
import type { Leg } from '../journey.ts';
import { EMPTY, OpenList } from '../open-list.ts';
import { perMesh } from '../per-mesh.ts';
import type { PortalGraph } from '../portal-graph.ts';
import type { SearchState } from '../search-state.ts';
import type { TraceRecorder } from '../trace-recorder.ts';
import { Visits } from '../visits.ts';
import { CornerLandmarks } from './corner-landmarks.ts';
import { legsThrough, positionOf } from './exact-legs.ts';
import { GoalBound } from './goal-bound.ts';
import { NONE } from './rings.ts';
import { EDGE, SightGraph } from './sight-graph.ts';

/** Every search of a mesh shares these. No result depends on the queries that came before. */
interface Prepared {
  readonly sight: SightGraph;
  landmarks?: CornerLandmarks;
}

const preparedFor = perMesh(({ mesh }): Prepared => ({ sight: new SightGraph(mesh) }));

/** A* from corner to corner. The start and the goal join the graph by a sweep each. */
export class ExactSearch implements LineSearch {
  expanded = 0;
  private readonly graph: PortalGraph;
  private readonly shared: Prepared;
  private readonly start: number;
  private readonly goal: number;
  /** What a search keeps of a node is kept by visit, and so lies close together in memory. The start's is 0. */
  private readonly visits: Visits;
  private readonly open: OpenList;
  private readonly g: Float64Array;
  private readonly h: Float64Array;
  private readonly parents: Int32Array;
  /** As on the edge by which each visit was reached. */
  private readonly firstOnward: Int32Array;
  private readonly endOnward: Int32Array;
  /** 1 for a visit that was reached by its link. */
  private readonly isLanding: Uint8Array;
  private readonly isExpanded: Uint8Array;
  /** The nodes' places are shared with other searches, so what expanding needs of the ends is kept here. */
  private readonly ends = new Float64Array(4);
  private bound: GoalBound | undefined = undefined;
  private state: SearchState = 'exhausted';
  private recorder: TraceRecorder | undefined = undefined;

  constructor(graph: PortalGraph) {
    this.graph = graph;
    this.shared = preparedFor(graph);
    this.start = this.shared.sight.corners.count;
    this.goal = this.start + 1;
    const nodeCount = this.start + 2;
    this.open = new OpenList(nodeCount);
    this.g = new Float64Array(nodeCount);
    this.h = new Float64Array(nodeCount);
    this.parents = new Int32Array(nodeCount);
    this.isLanding = new Uint8Array(nodeCount);
    this.isExpanded = new Uint8Array(nodeCount);
    this.visits = new Visits(nodeCount);
    this.firstOnward = new Int32Array(nodeCount);
    this.endOnward = new Int32Array(nodeCount);
  }

  begin({ recorder }: SearchSetup): void {
    const { start, goal, graph } = this;
    const { sight } = this.shared;
    this.recorder = recorder;
    this.expanded = 0;
    this.state = 'searching';
    this.open.clear();
    this.visits.clear();
    sight.corners.place(start, { position: this.endPosition(start), polygon: graph.startPolygon });
    sight.corners.place(goal, { position: this.endPosition(goal), polygon: graph.goalPolygon });
    for (let index = 0; index < 4; index++) this.ends[index] = sight.corners.places[2 * start + index];
    recorder?.begin((node) => (node < start ? positionOf(sight, node) : this.endPosition(node)));
    this.g[0] = 0;
    this.reach(start, 0, 0);
  }

  advance(mostExpansions: number): SearchState {
    const { corners } = this.shared.sight;
    corners.places.set(this.ends, 2 * this.start);
    corners.polygons[this.start] = this.graph.startPolygon;
    corners.polygons[this.goal] = this.graph.goalPolygon;
    for (let count = 0; count < mostExpansions && this.state === 'searching'; count++) {
      const visit = this.open.takeLeast();
      if (visit === EMPTY) return (this.state = 'exhausted');
      const node = this.visits.nodes[visit];
      this.isExpanded[visit] = 1;
      this.expanded++;
      this.recorder?.expand(node);
      if (node === this.goal) this.state = 'found';
      else if (node === this.start) this.expandStart();
      else this.expand(node, visit);
    }
    return this.state;
  }

  cost(): number {
    return this.g[this.visits.to(this.goal)];
  }

  legs(start: MeshPoint, goal: MeshPoint): Leg[] {
    const walks: number[][] = [[this.goal]];
    for (let visit = this.visits.to(this.goal); visit !== 0; visit = this.parents[visit]) {
      if (this.isLanding[visit]) walks.push([]);
      walks[walks.length - 1].push(this.visits.nodes[this.parents[visit]]);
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
      const visit = this.visits.to(node);
      if (visit < this.visits.count || !this.isCorner(node)) continue;
      this.g[visit] = corners.distance(start, node);
      this.firstOnward[visit] = NONE;
      this.reach(node, visit, 0);
    }
  }

  private expand(node: number, parent: number): void {
    const { g, isExpanded, goal, visits } = this;
    const { sight } = this.shared;
    const { corners, onward } = sight;
    const seesGoal = this.bound?.seesGoal;
    let first = this.firstOnward[parent];
    let end = this.endOnward[parent];
    if (first === NONE) {
      sight.findOnward(visits.nodes[this.parents[parent]], node, this.isLanding[parent] === 1);
      first = onward.first;
      end = onward.end;
    }

    const { edges, measures } = sight;
    const isLinkEnd = node >= corners.firstLinkEnd;
    for (let edge = first; edge < end; edge += EDGE.size) {
      const next = edges[edge + EDGE.target];
      const nextFirst = edges[edge + EDGE.firstOnward];
      const nextEnd = edges[edge + EDGE.endOnward];
      const isDeadEnd = nextFirst === nextEnd && nextFirst !== NONE && !seesGoal?.[next];
      if (isDeadEnd) continue;
      const visit = visits.to(next);
      const cost = g[parent] + measures[edge + EDGE.length];
      if (visit < visits.count && (isExpanded[visit] === 1 || cost >= g[visit])) continue;
      if (sight.canShut && (!this.isCorner(next) || sight.isShut(edge, this.graph.closed))) continue;
      g[visit] = cost;
      this.firstOnward[visit] = nextFirst;
      this.endOnward[visit] = nextEnd;
      this.reach(next, visit, parent, isLinkEnd && edge === first);
    }

    const isTakeOff = isLinkEnd && !this.isLanding[parent];
    if (isTakeOff || !seesGoal?.[node]) return;
    const visit = visits.to(goal);
    const cost = g[parent] + corners.distance(node, goal);
    if (visit < visits.count && cost >= g[visit]) return;
    g[visit] = cost;
    this.reach(goal, visit, parent);
  }

  private isCorner(node: number): boolean {
    const cause = this.shared.sight.corners.causes[node];
    return cause === NONE || this.graph.closed[cause] !== 0;
  }

  /** Puts a visit whose g has just been set on the open list, or moves it up. */
  private reach(node: number, visit: number, parent: number, isByLink = false): void {
    const { open, g, h } = this;
    const { corners } = this.shared.sight;
    const isNew = visit === this.visits.count;
    if (isNew) {
      this.visits.add(node);
      this.isExpanded[visit] = 0;
      this.estimate(node, visit);
    }
    this.parents[visit] = parent;
    this.isLanding[visit] = Number(isByLink);
    open.keys[visit] = g[visit] + h[visit];
    if (isNew) open.add(visit);
    else open.lower(visit);
    this.recorder?.open(node, this.visits.nodes[parent], corners.polygons[node], g[visit], h[visit]);
  }

  /** The straight line is worked out here, since `corners.distance` would come back boxed. */
  private estimate(node: number, visit: number): void {
    const { places } = this.shared.sight.corners;
    const dx = places[2 * this.goal] - places[2 * node];
    const dz = places[2 * this.goal + 1] - places[2 * node + 1];
    this.h[visit] = Math.sqrt(dx * dx + dz * dz);
    this.bound?.raise(node, this.h, visit);
  }

  private endPosition(node: number): Vec3 {
    const { positions, startNode, goalNode } = this.graph;
    return pointAt(positions, node === this.start ? startNode : goalNode);
  }
}
