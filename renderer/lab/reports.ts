// The lab's results as tables, and its traces as JSON.
import { roundTo } from '#shared/base/values.ts';
import type { HeatMap } from '#shared/checks/searches/heat-map.ts';
import type { TestVerdict } from '#shared/checks/searches/run-path-test.ts';
import type { CsvCell } from '#shared/formats/csv.ts';
import { pointAt } from '#shared/geometry/vec3.ts';
import { NEVER_CLOSED } from '#shared/search/trace.ts';
import { optionsOf } from './methods.ts';
import type { Comparison, Measures, Run } from './worker/messages.ts';

const ENDS_HEADINGS = ['from_x', 'from_y', 'from_z', 'to_x', 'to_y', 'to_z'];

const tidy = (value: number | undefined): number | undefined => value && roundTo(value, 4);

/** How much longer than the true shortest a complete path is, in per cent. */
export function excessOf({ result }: Run, measures: Measures | undefined): number | undefined {
  if (!measures?.shortest || result.status !== 'found') return undefined;
  return 100 * (result.length / measures.shortest - 1);
}

export function comparisonTable({ query, runs }: Comparison, measures: Measures | undefined): CsvCell[][] {
  const rows = runs.map((run, index) => {
    const { algorithm, heuristic, weight } = optionsOf(run.method);
    const { status, expanded, length, cost } = run.result;
    const asked = [...query.start.map(tidy), ...query.goal.map(tidy), query.agent];
    const method = [run.method.graph, algorithm, heuristic, weight];
    const figures = [measures?.micros?.[index], expanded, length, cost, excessOf(run, measures)].map(tidy);
    return [
      ...asked,
      ...method,
      ...(run.refusal === undefined ? [status, ...figures] : [run.refusal, ...figures.fill(undefined)]),
    ];
  });
  const method = ['agent', 'graph', 'algorithm', 'heuristic', 'weight'];
  const figures = ['status', 'microseconds', 'expanded', 'length', 'cost', 'excess_percent'];
  return [[...ENDS_HEADINGS, ...method, ...figures], ...rows];
}

export function testTable(verdicts: readonly TestVerdict[]): CsvCell[][] {
  const rows = verdicts.map(({ test, result, faults }) => {
    const { id, name, expect, maxLength, maxCost, maxExpansions } = test;
    const figures = [result?.length, maxLength, result?.cost, maxCost, result?.expanded, maxExpansions];
    const verdict = faults.length === 0 ? 'pass' : 'fail';
    return [id, name, verdict, expect, result?.status, ...figures.map(tidy), faults.join('; ')];
  });
  const figures = ['length', 'max_length', 'cost', 'max_cost', 'expanded', 'max_expanded'];
  return [['id', 'name', 'verdict', 'expected', 'status', ...figures, 'faults'], ...rows];
}

export function heatTable({ queries }: HeatMap): CsvCell[][] {
  const rows = queries.map(({ from, to, expanded, wasted, length }) =>
    [...from, ...to, expanded, wasted, length].map(tidy),
  );
  return [[...ENDS_HEADINGS, 'expanded', 'wasted', 'length'], ...rows];
}

export function traceJson({ query }: Comparison, { method, result, trace }: Run): string {
  const visits = Array.from(trace.parents, (parent, visit) => ({
    position: pointAt(trace.positions, visit).map(tidy),
    g: tidy(trace.g[visit]),
    h: tidy(trace.h[visit]),
    parent: parent < 0 ? null : parent,
    openedAt: trace.openedAt[visit],
    closedAt: trace.closedAt[visit] === NEVER_CLOSED ? null : trace.closedAt[visit],
  }));
  const { start: from, goal: to, agent, limits, conditions } = query;
  const options = {
    ...optionsOf(method),
    ...limits,
    breakThrough: limits.breakThrough && [...limits.breakThrough],
  };
  const asked = { from, to, agent, graph: method.graph, options, conditions };
  return JSON.stringify({
    format: 'navwright-trace',
    version: 1,
    query: asked,
    result,
    visits,
    order: [...trace.order],
  });
}
