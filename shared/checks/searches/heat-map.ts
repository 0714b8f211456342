// Where searches waste their work: the expansions that lie off the final route.
import { boundsOfPoints } from '../../geometry/soup.ts';
import { distance, lerp, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { PathGraph, SearchOptions, TracedPath } from '../../search/path-graph.ts';
import type { Pathfinder } from '../../search/pathfinder.ts';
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
  /** For each polygon, the sum of the metres that those searches had gone off their routes to get there. */
  readonly astray: Float64Array;
  /** For each polygon, how many of the paths crossed it. */
  readonly crossed: Uint32Array;
}

interface Route {
  readonly polygons: ReadonlySet<number>;
  /** On a graph that is finer than the polygons, the square metres that it passes through. */
  readonly squares?: ReadonlySet<number>;
}

/** Metres between the points at which a path of another graph is looked up on the mesh. */
const TRACKING_STEP = 0.25;
const SQUARES_IN_A_ROW = 1 << 22;
/** As a share of the level's diagonal. */
const NEIGHBOURHOOD = 0.1;

function squareAt([x, , z]: Vec3): number {
  return Math.floor(z) * SQUARES_IN_A_ROW + Math.floor(x);
}

function pointsAlong(line: readonly Vec3[]): Vec3[] {
  const points = [...line];
  for (let next = 1; next < line.length; next++) {
    const stretch = distance(line[next - 1], line[next]);
    for (let along = TRACKING_STEP; along < stretch; along += TRACKING_STEP) {
      points.push(lerp(line[next - 1], line[next], along / stretch));
    }
  }
  return points;
}

/** Adds up queries one at a time, so that its caller can report progress. */
export class HeatSampler implements HeatMap {
  readonly queries: SampledQuery[] = [];
  readonly inVain: Uint32Array;
  readonly astray: Float64Array;
  readonly crossed: Uint32Array;
  readonly #pathfinder: Pathfinder;
  readonly #graph: PathGraph;
  readonly #options: SearchOptions;

  /** `pathfinder` has the mesh that is painted, and `graph` is what is searched. */
  constructor(pathfinder: Pathfinder, graph: PathGraph, options: SearchOptions) {
    const { polygonCount } = pathfinder.mesh;
    this.#pathfinder = pathfinder;
    this.#graph = graph;
    this.#options = options;
    this.inVain = new Uint32Array(polygonCount);
    this.astray = new Float64Array(polygonCount);
    this.crossed = new Uint32Array(polygonCount);
  }

  /** A query that this graph has no path for is left out. */
  add(ends: Ends): void {
    const traced = this.#graph.tracePath(ends.from, ends.to, this.#options);
    const { trace, result } = traced;
    if (result.status !== 'found') return;
    const route = this.#routeOf(ends, traced);
    const strayed = new Float32Array(trace.parents.length);
    const counted = new Set(route.polygons);
    let wasted = 0;
    for (const visit of trace.order) {
      const parent = trace.parents[visit];
      const polygon = trace.polygons[visit];
      const position = pointAt(trace.positions, visit);
      const isOnRoute = route.polygons.has(polygon) && (route.squares?.has(squareAt(position)) ?? true);
      if (isOnRoute || parent < 0) continue;
      wasted++;
      strayed[visit] = strayed[parent] + distance(pointAt(trace.positions, parent), position);
      if (counted.has(polygon)) continue;
      counted.add(polygon);
      this.inVain[polygon]++;
      this.astray[polygon] += strayed[visit];
    }
    for (const polygon of route.polygons) this.crossed[polygon]++;
    this.queries.push({ ...ends, wasted, expanded: result.expanded, length: result.length });
  }

  #routeOf({ from, to }: Ends, { corridor }: TracedPath): Route {
    if (this.#graph.id === 'mesh') return { polygons: new Set(corridor) };
    const points = pointsAlong(this.#graph.surfacePath(from, to, this.#options).points);
    const polygons = points.flatMap((point) => this.#pathfinder.nearestPoint(point)?.polygon ?? []);
    return { polygons: new Set(polygons), squares: new Set(points.map(squareAt)) };
  }
}

/** For each polygon, the share of all searches that explored it in vain. */
export function wasteOf({ queries, inVain }: HeatMap): Float32Array {
  return Float32Array.from(inVain, (count) => count / Math.max(queries.length, 1));
}

/**
 * For each polygon, the metres that the mean search strays to get there, times the share of the searches there that
 * came in vain. Ground beside a busy route is explored in vain as often as a dead end is, but it is a step away.
 */
export function deadEndsOf({ queries, inVain, astray, crossed }: HeatMap): Float32Array {
  return Float32Array.from(inVain, (count, polygon) =>
    count === 0 ? 0 : ((astray[polygon] / queries.length) * count) / (count + crossed[polygon]),
  );
}

/** Worst first, and one to a neighbourhood of goals, or they would all tell of the same place. */
export function worstQueries({ queries }: HeatMap, count: number): SampledQuery[] {
  const bounds = boundsOfPoints(queries.flatMap((query) => query.to));
  const apart = bounds ? NEIGHBOURHOOD * distance(bounds.min, bounds.max) : 0;
  const worst: SampledQuery[] = [];
  for (const query of queries.toSorted((a, b) => b.wasted - a.wasted)) {
    if (query.wasted === 0 || worst.length === count) break;
    if (worst.every((other) => distance(other.to, query.to) > apart)) worst.push(query);
  }
  return worst;
}
