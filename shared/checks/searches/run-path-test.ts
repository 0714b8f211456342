import { formatCount } from '../../base/text.ts';
import { type PathTest, pathTest } from '../../kinds/path-test.ts';
import type { Resolver } from '../../level/resolver.ts';
import type { LevelObject } from '../../level/level.ts';
import type { ConditionsState } from '../../search/conditions.ts';
import type { Navigator } from '../../search/navigator.ts';
import type { SearchOptions } from '../../search/path-graph.ts';
import type { PathResult } from '../../search/path-result.ts';

export interface TestVerdict {
  readonly test: PathTest;
  /** Absent if the test asks for something that cannot be run. */
  readonly result?: Pick<PathResult, 'status' | 'length' | 'cost' | 'expanded'>;
  /** Each way in which it fails, as the end of a sentence. None means that it passes. */
  readonly faults: readonly string[];
}

const BUDGETS = [
  { field: 'maxLength', figure: 'length', says: 'the path is', unit: 'm', more: ' long' },
  { field: 'maxCost', figure: 'cost', says: 'the path costs', unit: 'm', more: '' },
  { field: 'maxExpansions', figure: 'expanded', says: 'the search expands', unit: 'nodes', more: '' },
] as const;

/** Room for small changes to the level, so that a new test does not fail at the next edit. */
const SLACK = { length: 1.1, cost: 1.1, expanded: 1.5 };
const SPARE_EXPANSIONS = 10;

export function pathTestsAmong(objects: readonly LevelObject[], resolver: Resolver): PathTest[] {
  const tests = objects.filter((object) => object.kind === pathTest.name);
  return tests.map((object) => resolver.resolve(object) as unknown as PathTest);
}

export function optionsOfTest({
  algorithm,
  heuristic,
  weight,
  include,
  exclude,
  expect,
}: PathTest): SearchOptions {
  return { algorithm, heuristic, weight, include, exclude, partial: expect === 'partial' };
}

export function conditionsOfTest({ opened, closed }: PathTest): ConditionsState {
  const set = (ids: readonly string[], open: boolean): [string, boolean][] => ids.map((id) => [id, open]);
  return { blockers: [...set(opened, true), ...set(closed, false)], linkSurcharges: [], scores: [] };
}

/** Budgets that a result meets with some room to spare. Without a path there is nothing to budget. */
export function budgetsFor(result: NonNullable<TestVerdict['result']>): Partial<PathTest> {
  if (result.status !== 'found' && result.status !== 'partial') return {};
  return {
    maxLength: Math.ceil(SLACK.length * result.length),
    maxCost: Math.ceil(SLACK.cost * result.cost),
    maxExpansions: Math.ceil(SLACK.expanded * result.expanded) + SPARE_EXPANSIONS,
  };
}

function faultsOf(test: PathTest, result: PathResult): string[] {
  if (result.status !== test.expect) return [`the status is ${result.status}, not ${test.expect}`];
  return BUDGETS.flatMap(({ field, figure, says, unit, more }) => {
    const most = test[field];
    if (most === undefined || result[figure] <= most) return [];
    const amount = figure === 'expanded' ? formatCount(result[figure]) : result[figure].toFixed(2);
    return `${says} ${amount} ${unit}${more}, over its budget of ${most} ${unit}`;
  });
}

/** Leaves the navigator under the test's conditions. */
export function runPathTest(navigator: Navigator, test: PathTest): TestVerdict {
  try {
    const { blockerIds } = navigator.pathfinder(test.agent).mesh;
    const unknown = [...test.opened, ...test.closed].filter((id) => !blockerIds.includes(id));
    if (unknown.length > 0) return { test, faults: unknown.map((id) => `there is no blocker "${id}"`) };

    navigator.conditions.restore(conditionsOfTest(test));
    const result = navigator.graph(test.graph, test.agent).findPath(test.from, test.to, optionsOfTest(test));
    const { status, length, cost, expanded } = result;
    return { test, result: { status, length, cost, expanded }, faults: faultsOf(test, result) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { test, faults: [`it cannot be run. ${error.message.replace(/\.$/, '')}`] };
  }
}
