// Runs the lab's query once for each method, and gets everything ready that its replay needs.
import { indexOpenList } from '#shared/checks/searches/open-list.ts';
import { expansionsOf, type Schedule, scheduleRequests } from '#shared/checks/searches/schedule.ts';
import { measureSearch } from '#shared/search/measure.ts';
import type { Navigator } from '#shared/search/navigator.ts';
import type { SearchOptions } from '#shared/search/path-graph.ts';
import { noPath } from '#shared/search/path-result.ts';
import { TraceRecorder } from '#shared/search/trace-recorder.ts';
import { algorithmOf, type Method, optionsOf } from '../methods.ts';
import { clustersOf } from './clusters.ts';
import type { Comparison, Query, Run, Setting } from './messages.ts';
import { drawTrace } from './trace-drawing.ts';

export type Graphs = Pick<Navigator, 'conditions' | 'graph' | 'pathfinder'>;

/** Short, so that on a busy machine some batches run undisturbed, and a new query need not wait long. */
const BATCH_MS = 2;

type Search = Omit<Run, 'openList' | 'drawing' | 'clusters' | 'turns'>;

export function optionsFor({ limits }: Setting, method: Method): SearchOptions {
  return { ...limits, ...optionsOf(method) };
}

function search(graphs: Graphs, query: Query, method: Method): Search {
  const { start, goal, agent } = query;
  const options = optionsFor(query, method);
  try {
    const graph = graphs.graph(method.graph, agent);
    const { result, trace } = graph.tracePath(start, goal, options);
    return { method, result, trace, ground: graph.surfacePath(start, goal, options).points };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const trace = new TraceRecorder().finish();
    return { method, refusal: error.message, result: noPath('off-mesh'), trace, ground: [] };
  }
}

function scheduleOf(graphs: Graphs, query: Query, searches: readonly Search[]): Schedule | undefined {
  const { start: from, goal: to, agent, budget } = query;
  if (budget === undefined) return undefined;
  const requests = searches.map(({ method, refusal }) => {
    const { graph, priority } = method;
    return refusal ? undefined : { from, to, agent, graph, priority, options: optionsFor(query, method) };
  });
  return scheduleRequests(graphs, requests, budget);
}

function runOf(searched: Search, index: number, schedule: Schedule | undefined): Run {
  const { trace, method } = searched;
  const queued = schedule && expansionsOf(schedule, index);
  const keys = algorithmOf(method).isGreedy ? trace.h : trace.g.map((g, visit) => g + trace.h[visit]);
  const openList = indexOpenList(trace, keys);
  return {
    ...searched,
    turns: queued?.steps,
    openList,
    clusters: clustersOf(trace.positions),
    drawing: drawTrace(trace, queued?.frames),
  };
}

export function compare(graphs: Graphs, query: Query): Comparison {
  const searches = query.methods.map((method) => search(graphs, query, method));
  const schedule = scheduleOf(graphs, query, searches);
  const runs = searches.map((searched, index) => runOf(searched, index, schedule));
  const pathfinder = graphs.pathfinder(query.agent);
  return {
    query,
    runs,
    steps: schedule?.frameEnds.at(-1) ?? Math.max(...runs.map((run) => run.trace.order.length)),
    schedule: schedule && { frameEnds: schedule.frameEnds, answeredIn: schedule.answeredIn },
    offMesh: (['start', 'goal'] as const).filter((end) => !pathfinder.nearestPoint(query[end], query.limits)),
  };
}

/** Microseconds for each method. `canRun` has an entry for each too. */
export function timeSearches(
  graphs: Graphs,
  query: Query,
  canRun: readonly boolean[],
): (number | undefined)[] {
  const { start, goal, agent } = query;
  return query.methods.map((method, index) => {
    if (!canRun[index]) return undefined;
    return measureSearch(graphs.graph(method.graph, agent), start, goal, optionsFor(query, method), BATCH_MS);
  });
}

export function shortestLength(graphs: Graphs, { start, goal, agent, limits }: Query): number | undefined {
  const exact = graphs
    .pathfinder(agent)
    .findPath(start, goal, { ...limits, algorithm: 'exact', partial: false });
  return exact.status === 'found' ? exact.length : undefined;
}
