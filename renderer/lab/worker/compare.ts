// Runs the lab's query once for each method, and gets everything ready that its replay needs.
import { indexOpenList } from '#shared/checks/searches/open-list.ts';
import { type Schedule, scheduleSearches, turnsOf } from '#shared/checks/searches/schedule.ts';
import { measureSearch } from '#shared/search/measure.ts';
import type { Navigator } from '#shared/search/navigator.ts';
import type { PathGraph, SearchOptions } from '#shared/search/path-graph.ts';
import { noPath } from '#shared/search/path-result.ts';
import { TraceRecorder } from '#shared/search/trace-recorder.ts';
import { type Method, optionsOf } from '../methods.ts';
import type { Comparison, Measures, Query, Run } from './messages.ts';
import { drawTrace } from './trace-drawing.ts';

export type NavigatorFor = (method: Pick<Method, 'graph'>) => Navigator;

type Search = Omit<Run, 'openList' | 'drawing' | 'turns'>;

function setUp(navigatorFor: NavigatorFor, query: Query, method: Method): [PathGraph, SearchOptions] {
  return [navigatorFor(method).graph(method.graph, query.agent), { ...query.limits, ...optionsOf(method) }];
}

function search(navigatorFor: NavigatorFor, query: Query, method: Method): Search {
  try {
    const [graph, options] = setUp(navigatorFor, query, method);
    const { result, trace } = graph.tracePath(query.start, query.goal, options);
    return { method, result, trace, ground: graph.surfacePath(query.start, query.goal, options).points };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const trace = new TraceRecorder().finish();
    return { method, refusal: error.message, result: noPath('off-mesh'), trace, ground: [] };
  }
}

function scheduleOf(
  navigatorFor: NavigatorFor,
  query: Query,
  searches: readonly Search[],
): Schedule | undefined {
  if (query.budget === undefined) return undefined;
  const entrants = searches.map(({ method, refusal }) => {
    if (refusal !== undefined) return undefined;
    const [graph, options] = setUp(navigatorFor, query, method);
    return { graph, options, from: query.start, to: query.goal, priority: method.priority };
  });
  return scheduleSearches(entrants, query.budget);
}

export function compare(navigatorFor: NavigatorFor, query: Query): Comparison {
  const searches = query.methods.map((method) => search(navigatorFor, query, method));
  const schedule = scheduleOf(navigatorFor, query, searches);
  const runs = searches.map((searched, index): Run => {
    const { trace } = searched;
    const { turns, frames } = schedule ? turnsOf(schedule, index) : {};
    const keys = trace.g.map((g, visit) => g + trace.h[visit]);
    return { ...searched, turns, openList: indexOpenList(trace, keys), drawing: drawTrace(trace, frames) };
  });
  const steps = schedule?.frameEnds.at(-1) ?? Math.max(...runs.map((run) => run.trace.order.length));
  const pathfinder = navigatorFor({ graph: 'mesh' }).pathfinder(query.agent);
  const offMesh = (['start', 'goal'] as const).filter(
    (end) => !pathfinder.nearestPoint(query[end], query.limits),
  );
  return { query, runs, steps, schedule, offMesh };
}

/** `runs` says, for each method, whether it can be run. */
export function measure(navigatorFor: NavigatorFor, query: Query, runs: readonly boolean[]): Measures {
  const { start, goal, agent, limits } = query;
  const micros = query.methods.map((method, index) => {
    if (!runs[index]) return undefined;
    const [graph, options] = setUp(navigatorFor, query, method);
    return measureSearch(graph, start, goal, options);
  });
  const mesh = navigatorFor({ graph: 'mesh' }).pathfinder(agent);
  const exact = mesh.findPath(start, goal, { ...limits, algorithm: 'exact', partial: false });
  return { micros, shortest: exact.status === 'found' ? exact.length : undefined };
}
