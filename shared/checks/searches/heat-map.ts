// Where searches waste their work: expansions on navmesh polygons that the final path does not cross.
import { distance, lerp, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { PathGraph, SearchOptions, TracedPath } from '../../search/path-graph.ts';
import type { Pathfinder } from '../../search/pathfinder.ts';
import type { SearchTrace } from '../../search/trace.ts';
import type { Ends } from './sample-queries.ts';

export interface SampledQuery extends Ends {
  readonly expanded: number;
  readonly wasted: number;
  readonly length: number;
}

export interface HeatMap {
  readonly queries: readonly SampledQuery[];
  /** For each polygon, how many of the searches explored it and then did not cross it. */
  readonly inVain: Uint32Array;
  /** For each polygon, how many of the paths crossed it. */
  readonly crossed: Uint32Array;
}

const OFF_MESH = -1;
/** Metres between the points at which a path of another graph is looked up on the mesh. */
const TRACKING_STEP = 0.25;

/** Adds up queries one at a time, so that its caller can report progress or stop. */
export class HeatSampler {
  readonly #pathfinder: Pathfinder;
  readonly #graph: PathGraph;
  readonly #options: SearchOptions;
  readonly #queries: SampledQuery[] = [];
  readonly #inVain: Uint32Array;
  readonly #crossed: Uint32Array;

  /** `pathfinder` has the mesh that is painted, and `graph` is what is searched. */
  constructor(pathfinder: Pathfinder, graph: PathGraph, options: SearchOptions) {
    this.#pathfinder = pathfinder;
    this.#graph = graph;
    this.#options = options;
    this.#inVain = new Uint32Array(pathfinder.mesh.polygonCount);
    this.#crossed = new Uint32Array(pathfinder.mesh.polygonCount);
  }

  add(ends: Ends): void {
    const traced = this.#graph.tracePath(ends.from, ends.to, this.#options);
    const route = new Set(this.#routeOf(ends, traced));
    const offRoute = new Set<number>();
    let wasted = 0;
    for (const visit of traced.trace.order) {
      const polygon = this.#polygonOf(traced.trace, visit);
      if (route.has(polygon) || polygon === OFF_MESH) continue;
      wasted++;
      offRoute.add(polygon);
    }
    for (const polygon of offRoute) this.#inVain[polygon]++;
    for (const polygon of route) this.#crossed[polygon]++;
    this.#queries.push({ ...ends, wasted, expanded: traced.result.expanded, length: traced.result.length });
  }

  finish(): HeatMap {
    return { queries: this.#queries, inVain: this.#inVain, crossed: this.#crossed };
  }

  #polygonAt(point: Vec3): number {
    return this.#pathfinder.nearestPoint(point)?.polygon ?? OFF_MESH;
  }

  #polygonOf({ polygons, positions }: SearchTrace, visit: number): number {
    return this.#graph.id === 'mesh' ? polygons[visit] : this.#polygonAt(pointAt(positions, visit));
  }

  #routeOf({ from, to }: Ends, { corridor }: TracedPath): number[] {
    if (this.#graph.id === 'mesh') return corridor;
    const { points } = this.#graph.surfacePath(from, to, this.#options);
    const polygons = points.map((point) => this.#polygonAt(point));
    for (let next = 1; next < points.length; next++) {
      const stretch = distance(points[next - 1], points[next]);
      for (let along = TRACKING_STEP; along < stretch; along += TRACKING_STEP) {
        polygons.push(this.#polygonAt(lerp(points[next - 1], points[next], along / stretch)));
      }
    }
    return polygons.filter((polygon) => polygon !== OFF_MESH);
  }
}

/** For each polygon, the share of all searches that explored it in vain. */
export function wasteOf({ queries, inVain }: HeatMap): Float32Array {
  return Float32Array.from(inVain, (count) => count / Math.max(queries.length, 1));
}

/**
 * The same, less the share of paths that crossed it. Ground beside a busy route is explored in vain as often as a
 * dead end is, but it also earns its keep.
 */
export function deadEndsOf({ queries, inVain, crossed }: HeatMap): Float32Array {
  const excess = (count: number, polygon: number): number => Math.max(count - crossed[polygon], 0);
  return Float32Array.from(inVain, (count, polygon) => excess(count, polygon) / Math.max(queries.length, 1));
}

export function worstQueries({ queries }: HeatMap, count: number): SampledQuery[] {
  const wasteful = queries.filter((query) => query.wasted > 0);
  return wasteful.sort((a, b) => b.wasted - a.wasted).slice(0, count);
}
