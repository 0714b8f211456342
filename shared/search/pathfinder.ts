import type { Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { PolygonLocator, type MeshPoint } from '../nav/polygon-locator.ts';
import { AccessCache, type PathFilter } from './access.ts';
import { Conditions } from './conditions.ts';
import { corridorOf, drapePath } from './drape-path.ts';
import { areSame, LiveBlockers } from './live-blockers.ts';
import { MeshQuery, type Outcome } from './mesh-query.ts';
import type { PathGraph, SearchOptions, SlicedSearch, SurfacePath, TracedPath } from './path-graph.ts';
import type { PathResult } from './path-result.ts';
import { DEFAULT_SEARCH } from './search-choice.ts';
import { TraceRecorder } from './trace-recorder.ts';
import { Workspace } from './workspace.ts';

export type { MeshPoint } from '../nav/polygon-locator.ts';
export type { SearchOptions, TracedPath } from './path-graph.ts';
export type { PathResult, PathStatus, PathToken } from './path-result.ts';
export { DEFAULT_SEARCH } from './search-choice.ts';

export interface PathfinderOptions {
  /** Starts with every blocker destroyed or opened. */
  readonly blockersOpen?: boolean;
  readonly conditions?: Conditions;
}

export type CorridorPath = Omit<TracedPath, 'trace'>;

/** Answers path queries on one mesh, under the conditions of the moment. */
export class Pathfinder implements PathGraph {
  readonly id = 'mesh';
  readonly mesh: NavMesh;
  readonly conditions: Conditions;
  /** It follows the blockers. */
  readonly locator: PolygonLocator;
  private readonly blockers: LiveBlockers;
  private readonly access: AccessCache;
  private workspace: Workspace | undefined = undefined;
  private slicedWorkspace: Workspace | undefined = undefined;
  /** The query whose state is in `slicedWorkspace`. */
  private slicedQuery: MeshQuery | undefined = undefined;

  constructor(
    mesh: NavMesh,
    { blockersOpen = false, conditions = new Conditions() }: PathfinderOptions = {},
  ) {
    this.mesh = mesh;
    this.conditions = conditions;
    this.blockers = new LiveBlockers(mesh, conditions, blockersOpen);
    this.access = new AccessCache(mesh, this.blockers);
    this.locator = new PolygonLocator(mesh, () => this.closed);
  }

  /**
   * 1 for each polygon under a standing blocker, and after the polygons two entries for each link. It is never
   * changed: there is a new array when, and only when, other blockers stand.
   */
  get closed(): Uint8Array {
    return this.access.of(DEFAULT_SEARCH).closed;
  }

  /** The nearest open ground within one agent height. */
  nearestPoint(point: Vec3, filter: PathFilter = DEFAULT_SEARCH): MeshPoint | undefined {
    return this.locator.nearest(point, this.access.of(filter).closed);
  }

  /** Whether there is a path, told from the zones without a search. */
  canReach(fromPolygon: number, toPolygon: number, filter: PathFilter = DEFAULT_SEARCH): boolean {
    return this.access.of(filter).canReach(fromPolygon, toPolygon);
  }

  /** Throws a `RangeError` for options that name nothing. */
  findPath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): PathResult {
    return this.search(from, to, options).result;
  }

  /** The path with the polygons that it passes through. */
  findCorridor(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): CorridorPath {
    return this.withCorridor(this.search(from, to, options));
  }

  /** It keeps the scores and surcharges that it began with, and starts again if other blockers stand. */
  beginSearch(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): SlicedSearch {
    const workspace = (this.slicedWorkspace ??= this.createWorkspace());
    let terms = { from, to, options, costs: this.conditions.costs() };
    const begin = (): MeshQuery => (this.slicedQuery = new MeshQuery(workspace, terms));
    let { standing } = this.blockers;
    let query = begin();
    let result: PathResult | undefined;

    const sliced = {
      expanded: 0,
      advance: (mostExpansions: number): PathResult | undefined => {
        if (result) return result;
        if (!areSame(standing, this.blockers.standing)) {
          standing = this.blockers.standing;
          terms = { ...terms, costs: this.conditions.costs() };
          query = begin();
        } else if (query !== this.slicedQuery) {
          // Another search has had the workspace, so this one retraces its steps.
          query = begin();
          query.advance(sliced.expanded);
        }
        result = query.advance(mostExpansions)?.result;
        sliced.expanded = query.expanded;
        return result;
      },
    };
    return sliced;
  }

  /** The very search of `findPath`, written down. */
  tracePath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): TracedPath {
    const recorder = new TraceRecorder();
    const path = this.withCorridor(this.search(from, to, options, recorder));
    return { ...path, trace: recorder.finish() };
  }

  surfacePath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): SurfacePath {
    const { result, legs } = this.search(from, to, options);
    return { result, points: legs.length > 0 ? drapePath(this.mesh, legs) : [] };
  }

  private search(from: Vec3, to: Vec3, options: SearchOptions, recorder?: TraceRecorder): Outcome {
    this.workspace ??= this.createWorkspace();
    const query = new MeshQuery(
      this.workspace,
      { from, to, options, costs: this.conditions.costs() },
      recorder,
    );
    const outcome = query.advance(Infinity);
    if (!outcome) throw new Error('A search with no limit stopped before its end.');
    return outcome;
  }

  private createWorkspace(): Workspace {
    return new Workspace(this.mesh, this.blockers, this.access, this.locator);
  }

  private withCorridor({ result, legs }: Outcome): CorridorPath {
    const polygons = legs
      .flatMap((leg) => leg.stretches)
      .flatMap((stretch) => corridorOf(this.mesh, stretch));
    return {
      result,
      corridor: polygons.filter((polygon, index) => index === 0 || polygon !== polygons[index - 1]),
    };
  }
}
