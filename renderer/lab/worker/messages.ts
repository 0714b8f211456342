// What the page asks of the lab's worker, and what it gets back.
import type { OpenListIndex } from '#shared/checks/searches/open-list.ts';
import type { Schedule } from '#shared/checks/searches/schedule.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { ConditionsState } from '#shared/search/conditions.ts';
import type { SearchOptions } from '#shared/search/path-graph.ts';
import type { PathResult } from '#shared/search/path-result.ts';
import type { SearchTrace } from '#shared/search/trace.ts';
import type { Method } from '../methods.ts';
import type { Clusters } from './clusters.ts';
import type { TraceDrawing } from './trace-drawing.ts';

/** The options that belong to the query, whatever the method. */
export interface Limits extends Pick<SearchOptions, 'breakThrough'> {
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly partial: boolean;
}

export interface Setting {
  readonly agent: string;
  readonly limits: Limits;
  readonly conditions: ConditionsState;
}

export interface Query extends Setting {
  readonly start: Vec3;
  readonly goal: Vec3;
  readonly methods: readonly Method[];
  readonly budget?: number;
}

/** One search, ready to be replayed. */
export interface Run {
  readonly method: Method;
  /** Why it could not be run. It then has no path and an empty trace. */
  readonly refusal?: string;
  readonly result: PathResult;
  readonly trace: SearchTrace;
  /** The final path, along the ground. */
  readonly ground: readonly Vec3[];
  readonly openList: OpenListIndex;
  readonly drawing: TraceDrawing;
  readonly clusters: Clusters;
  /** With a queue: for each expansion, how many all the searches had made once it was done. */
  readonly turns?: Uint32Array;
}

export interface Comparison {
  readonly query: Query;
  readonly runs: readonly Run[];
  /** The length of the replay. The searches advance in step or, with a queue, in the turns that it gave them. */
  readonly steps: number;
  readonly schedule?: Omit<Schedule, 'turns'>;
  /** The ends that no navmesh is near. */
  readonly offMesh: readonly ('start' | 'goal')[];
}

export interface Measures {
  /** For each search that could be run, the time of a whole query. It comes last, once it has settled. */
  readonly micros?: readonly (number | undefined)[];
  /** Metres along the true shortest path on the navmesh, if there is one. */
  readonly shortest?: number;
}
