import { pointAt, type Vec3 } from '../geometry/vec3.ts';
import { closedPolygons, type NavMesh } from '../nav/nav-mesh.ts';
import { PolygonLocator, type MeshPoint } from '../nav/polygon-locator.ts';
import { ALGORITHMS } from './algorithms.ts';
import { corridorOf, drapePath } from './drape-path.ts';
import type { Algorithm, Estimator, GraphSearch, Heuristic } from './graph-search.ts';
import { HEURISTICS } from './heuristics.ts';
import { foundPath, noPath, type PathResult } from './path-result.ts';
import { PortalGraph } from './portal-graph.ts';
import { pullTaut, type TautPath } from './taut-path.ts';
import { TraceRecorder } from './trace-recorder.ts';
import type { SearchTrace } from './trace.ts';

export type { MeshPoint } from '../nav/polygon-locator.ts';
export type { PathResult, PathStatus, PathToken } from './path-result.ts';

export interface SearchOptions {
  /** An id from `ALGORITHMS`. */
  readonly algorithm?: string;
  /** An id from `HEURISTICS`. */
  readonly heuristic?: string;
  /** Multiplies the estimate. Above 1 the search is quicker and its route may cost that much more. */
  readonly weight?: number;
}

export const DEFAULT_SEARCH: Required<SearchOptions> = {
  algorithm: 'astar',
  heuristic: 'landmarks',
  weight: 1,
};

export interface TracedPath {
  readonly result: PathResult;
  readonly trace: SearchTrace;
  /** The polygons that the final path passes through, in order. */
  readonly corridor: number[];
}

export interface SurfacePath {
  readonly result: PathResult;
  /** The path with a point wherever the ground under it changes its slope. */
  readonly points: Vec3[];
}

interface Outcome {
  readonly result: PathResult;
  readonly walk?: { readonly path: TautPath; readonly start: MeshPoint; readonly goal: MeshPoint };
}

/** Answers path queries on one mesh, with all its blockers standing. */
export class Pathfinder {
  readonly mesh: NavMesh;
  private readonly locator: PolygonLocator;
  private readonly graph: PortalGraph;
  private readonly searches = new Map<Algorithm, GraphSearch>();
  private readonly estimators = new Map<Heuristic, Estimator>();

  constructor(mesh: NavMesh) {
    const closed = closedPolygons(mesh);
    this.mesh = mesh;
    this.locator = new PolygonLocator(mesh, closed);
    this.graph = new PortalGraph(mesh, closed);
  }

  /** The nearest open ground within one agent height. */
  nearestPoint(point: Vec3): MeshPoint | undefined {
    return this.locator.nearest(point);
  }

  /** Throws a `RangeError` for options that name nothing. */
  findPath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): PathResult {
    return this.search(from, to, options).result;
  }

  /** The very search of `findPath`, written down. */
  tracePath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): TracedPath {
    const recorder = new TraceRecorder(this.graph.positions);
    const { result, walk } = this.search(from, to, options, recorder);
    const corridor = walk ? corridorOf(this.mesh, walk.path.route, walk.start) : [];
    return { result, trace: recorder.finish(), corridor };
  }

  surfacePath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): SurfacePath {
    const { result, walk } = this.search(from, to, options);
    return { result, points: walk ? drapePath(this.mesh, walk.path, walk.start, walk.goal) : [] };
  }

  private search(from: Vec3, to: Vec3, options: SearchOptions, recorder?: TraceRecorder): Outcome {
    const algorithm = entryOf(ALGORITHMS, options.algorithm ?? DEFAULT_SEARCH.algorithm, 'algorithm');
    const heuristic = entryOf(HEURISTICS, options.heuristic ?? DEFAULT_SEARCH.heuristic, 'heuristic');
    const weight = options.weight ?? DEFAULT_SEARCH.weight;
    if (!(weight >= 0 && weight < Infinity))
      throw new RangeError(`The weight is ${weight}; it must be 0 or more.`);

    const { mesh, graph } = this;
    const start = this.locator.nearest(from);
    const goal = this.locator.nearest(to);
    if (!start || !goal) return { result: noPath('off-mesh') };
    if (mesh.zones[start.polygon] !== mesh.zones[goal.polygon]) return { result: noPath('unreachable') };

    graph.setEnds(start, goal);
    const search = this.searchFor(algorithm);
    const estimator = algorithm.usesHeuristic ? this.estimatorFor(heuristic) : undefined;
    search.begin({ estimator, weight, recorder });
    if (search.advance(Infinity) !== 'found') return { result: noPath('unreachable', search.expanded) };

    const path = pullTaut(graph, search.route(), start, goal);
    const points = [start.position];
    for (const bend of path.bends) points.push(pointAt(mesh.vertices, bend.vertex));
    points.push(goal.position);
    return { result: foundPath(points, search.cost(), search.expanded), walk: { path, start, goal } };
  }

  private searchFor(algorithm: Algorithm): GraphSearch {
    const search = this.searches.get(algorithm) ?? algorithm.createSearch(this.graph);
    this.searches.set(algorithm, search);
    return search;
  }

  private estimatorFor(heuristic: Heuristic): Estimator {
    const estimator = this.estimators.get(heuristic) ?? heuristic.createEstimator(this.graph);
    this.estimators.set(heuristic, estimator);
    return estimator;
  }
}

function entryOf<Entry extends { readonly id: string }>(
  entries: readonly Entry[],
  id: string,
  what: string,
): Entry {
  const entry = entries.find((candidate) => candidate.id === id);
  if (entry) return entry;
  throw new RangeError(
    `There is no ${what} "${id}". Choose from ${entries.map((known) => known.id).join(', ')}.`,
  );
}
