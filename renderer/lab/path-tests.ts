// Making path tests from the query, opening them, and keeping their verdicts up to date.
import {
  budgetsFor,
  conditionsOfTest,
  optionsOfTest,
  pathTestsAmong,
} from '#shared/checks/searches/run-path-test.ts';
import { type PathTest, pathTest } from '#shared/kinds/path-test.ts';
import { isSwitchedOn } from '#shared/level/level.ts';
import { draftObject } from '../actions/objects.ts';
import { tidyPoint } from '../actions/transform.ts';
import { latestOnly } from '../derived/latest.ts';
import { currentResolver, type DocumentState, edit, useDocument } from '../state/document.ts';
import { currentBake, shownNav } from '../state/nav.ts';
import { notify } from '../state/notices.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { useSearch } from '../state/search.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { changedBlockers } from './blockers.ts';
import { optionsOf } from './methods.ts';
import { openSearch } from './open-search.ts';
import { LAB_PAGE, setUnfolded, useLab } from './state.ts';
import { searchWorker } from './worker/lab-client.ts';

/** The tests that are not in a layer that is switched off. */
export function testsOf({ committed, compiler }: Pick<DocumentState, 'committed' | 'compiler'>): PathTest[] {
  const objects = objectsOfKind(committed.objects, pathTest.name);
  return pathTestsAmong(
    objects.filter((object) => isSwitchedOn(committed, object)),
    compiler.resolver,
  );
}

export const updateVerdicts = latestOnly(async (isOvertaken) => {
  if (useSession.getState().page !== LAB_PAGE || !currentBake()) return;
  const tests = testsOf(useDocument.getState());
  const verdicts = tests.length > 0 ? await searchWorker.call((worker) => worker.runTests(tests)) : [];
  if (!isOvertaken())
    useLab.setState({ verdicts: new Map(verdicts.map((verdict) => [verdict.test.id, verdict])) });
});

function unlessEmpty(words: readonly string[]): readonly string[] | undefined {
  return words.length > 0 ? words : undefined;
}

function fieldsOfQuery(): Record<string, unknown> | undefined {
  const { start, goal, methods, focus, limits, conditions } = useSearch.getState();
  const mesh = shownNav()?.mesh;
  if (!start || !goal || !mesh) return undefined;
  const method = methods[focus];
  const blockers = changedBlockers(mesh, conditions.blockers);
  const idsOf = (open: boolean): string[] =>
    blockers.filter(([, isOpen]) => isOpen === open).map(([id]) => id);
  return {
    from: tidyPoint(start),
    to: tidyPoint(goal),
    expect: limits.partial ? 'partial' : undefined,
    agent: useDocument.getState().level.settings.agents.length > 1 ? mesh.agent.id : undefined,
    graph: method.graph === 'mesh' ? undefined : method.graph,
    ...optionsOf(method),
    include: unlessEmpty(limits.include),
    exclude: unlessEmpty(limits.exclude),
    opened: unlessEmpty(idsOf(true)),
    closed: unlessEmpty(idsOf(false)),
  };
}

/** The test is run before it is added, so that it passes as it is saved, which is without painted scores. */
export async function saveQueryAsTest(): Promise<void> {
  const fields = fieldsOfQuery();
  if (!fields) return;
  const drafts = pathTestsAmong([draftObject(pathTest, fields)], currentResolver());
  const [{ result, faults }] = await searchWorker.call((worker) => worker.runTests(drafts));
  if (!result) throw new Error(`No test was made, because ${faults[0]}.`);

  const test = draftObject(pathTest, { ...fields, expect: result.status, ...budgetsFor(result) });
  edit('Add a path test', (transaction) => transaction.insert([test]));
  select([test.id]);
  setUnfolded('tests', true);
  const { conditions, limits } = useSearch.getState();
  if (conditions.scores.length > 0) notify('The test runs without the painted scores.');
  else if (limits.breakThrough) notify('The test runs without breaking through blockers.');
}

export function openTest(test: PathTest): void {
  const { id, from, to, agent, graph } = test;
  select([id]);
  openSearch({ from, to, agent, graph, options: optionsOfTest(test), conditions: conditionsOfTest(test) });
}
