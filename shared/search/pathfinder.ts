import type { Vec3 } from '../geometry/vec3.ts';
import { drapePath } from './drape-path.ts';
import type { Leg } from './journey.ts';
import { MeshSearcher } from './mesh-searcher.ts';
import type { PathGraph, SearchOptions, SurfacePath, TracedPath } from './path-graph.ts';
import { DEFAULT_SEARCH } from './search-choice.ts';
import { corridorOf } from './stretch.ts';
import { TraceRecorder } from './trace-recorder.ts';

export type { MeshPoint } from '../nav/polygon-locator.ts';
export type { SearchOptions } from './path-graph.ts';

/** Answers path queries on one mesh, and can show its searches and their paths. */
export class Pathfinder extends MeshSearcher implements PathGraph {
  /** The very search of `findPath`, written down. */
  tracePath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): TracedPath {
    const recorder = new TraceRecorder();
    const { result, legs } = this.search(from, to, options, recorder);
    return { result, corridor: this.corridorAlong(legs), trace: recorder.finish() };
  }

  surfacePath(from: Vec3, to: Vec3, options: SearchOptions = DEFAULT_SEARCH): SurfacePath {
    const { result, legs } = this.search(from, to, options);
    return { result, points: legs.length > 0 ? drapePath(this.mesh, legs) : [] };
  }

  private corridorAlong(legs: readonly Leg[]): number[] {
    const polygons = legs
      .flatMap((leg) => leg.stretches)
      .flatMap((stretch) => corridorOf(this.mesh, stretch));
    return polygons.filter((polygon, index) => index === 0 || polygon !== polygons[index - 1]);
  }
}
