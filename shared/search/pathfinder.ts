import { lengthAlong, type Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { PolygonLocator, type MeshPoint } from '../nav/polygon-locator.ts';
import { AccessCache, type PathFilter } from './access.ts';
import { ALGORITHMS } from './algorithms.ts';
import { corridorOf, drapePath } from './drape-path.ts';
import type { Algorithm, Estimator, GraphSearch, Heuristic } from './graph-search.ts';
import { HEURISTICS } from './heuristics.ts';
import { planJourney, type Leg } from './journey.ts';
import { noPath, type PathResult } from './path-result.ts';
import { tokensOf } from './path-tokens.ts';
import { PortalGraph } from './portal-graph.ts';
import { TraceRecorder } from './trace-recorder.ts';
import type { Conditions } from './conditions.ts';
import type { PathGraph, SearchOptions, SlicedSearch, SurfacePath, TracedPath } from './path-graph.ts';

export type { MeshPoint } from '../nav/polygon-locator.ts';
export type { SearchOptions, TracedPath } from './path-graph.ts';
export type { PathResult, PathStatus, PathToken } from './path-result.ts';

export interface PathfinderOptions {
  /** Searches as if every blocker had been destroyed or opened. */
  readonly blockersOpen?: boolean;
  readonly conditions?: Conditions;
}

export const DEFAULT_SEARCH: Required<Omit<SearchOptions, 'partial' | 'breakThrough'>> = {
  algorithm: 'astar',
  heuristic: 'landmarks',
  weight: 1,
  include: [],
  exclude: [],
};

interface Outcome {
  readonly result: PathResult;
  /** Absent without a path. */
  readonly legs?: readonly Leg[];
}

/** Answers path queries on one mesh. Its blockers stand, unless the options say otherwise. */
export class Pathfinder implements PathGraph {
  readonly id = 'mesh';
  readonly mesh: NavMesh;
  private readonly access: AccessCache;
  private readonly locator: PolygonLocator;
  private readonly graph: PortalGraph;
  private readonly searches = new Map<Algorithm, GraphSearch>();
  private readonly estimators = new Map<Heuristic, Estimator>();

  constructor(mesh: NavMesh, { blockersOpen = false }: PathfinderOptions = {}) {
    this.mesh = mesh;
    this.access = new AccessCache(mesh, blockersOpen);
    this.locator = new PolygonLocator(mesh, this.access.unfiltered.closed);
    this.graph = new PortalGraph(mesh, this.access.unfiltered.closed);
  }

  /** The nearest open ground within one agent height. */
  nearestPoint(point: Vec3, filter: PathFilter = DEFAULT_SEARCH): MeshPoint | undefined {
    return this.locator.nearest(point, this.access.of(filter).closed);
  }

  /** Whether there is a path, told from the zones without a search. */
  canReach(fromPolygon: number, toPolygon: number, filter: PathFilter = DEFAULT_SEARCH): boolean {
    return this.access.of(filter).reachability.canReach(fromPolygon, toPolygon);
  }

  /** Throws a `RangeError` for options that name nothing. */
  findPath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): PathResult {
    return this.search(from, to, options).result;
  }

  beginSearch(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): SlicedSearch {
    const result = this.findPath(from, to, options);
    const search = {
      expanded: 0,
      advance(mostExpansions: number): PathResult | undefined {
        search.expanded = Math.min(result.expanded, search.expanded + mostExpansions);
        return search.expanded === result.expanded ? result : undefined;
      },
    };
    return search;
  }

  /** The very search of `findPath`, written down. */
  tracePath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): TracedPath {
    const recorder = new TraceRecorder();
    const { result, legs = [] } = this.search(from, to, options, recorder);
    const corridor = legs
      .flatMap((leg) => leg.stretches)
      .flatMap((stretch) => corridorOf(this.mesh, stretch));
    return { result, trace: recorder.finish(), corridor };
  }

  surfacePath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): SurfacePath {
    const { result, legs } = this.search(from, to, options);
    return { result, points: legs ? drapePath(this.mesh, legs) : [] };
  }

  private search(from: Vec3, to: Vec3, options: SearchOptions, recorder?: TraceRecorder): Outcome {
    const algorithm = entryOf(ALGORITHMS, options.algorithm ?? DEFAULT_SEARCH.algorithm, 'algorithm');
    const heuristic = entryOf(HEURISTICS, options.heuristic ?? DEFAULT_SEARCH.heuristic, 'heuristic');
    const weight = options.weight ?? DEFAULT_SEARCH.weight;
    if (!(weight >= 0 && weight < Infinity))
      throw new RangeError(`The weight is ${weight}; it must be 0 or more.`);

    const { graph } = this;
    const { closed, reachability } = this.access.of(options);
    const start = this.locator.nearest(from, closed);
    const goal = this.locator.nearest(to, closed);
    if (!start || !goal) return { result: noPath('off-mesh') };
    if (!reachability.canReach(start.polygon, goal.polygon)) return { result: noPath('unreachable') };

    graph.closed = closed;
    graph.setEnds(start, goal);
    const search = this.searchFor(algorithm);
    const estimator = algorithm.usesHeuristic ? this.estimatorFor(heuristic) : undefined;
    search.begin({ estimator, weight, recorder });
    if (search.advance(Infinity) !== 'found') return { result: noPath('unreachable', search.expanded) };

    const legs = planJourney(graph, search.route(), start, goal);
    const tokens = tokensOf(legs);
    const points = tokens.map((token) => token.position);
    const { expanded } = search;
    return {
      result: { status: 'found', length: lengthAlong(points), cost: search.cost(), points, tokens, expanded },
      legs,
    };
  }

  private searchFor(algorithm: Algorithm): GraphSearch {
    const search = this.searches.get(algorithm) ?? algorithm.searches.mesh?.(this.graph);
    if (!search) throw new RangeError(`${algorithm.label} does not run on a navmesh.`);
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
