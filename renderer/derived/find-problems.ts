// Fills the Problems panel, a moment after the level has settled.
import { fileNameOf } from '#shared/base/paths.ts';
import type { Problem } from '#shared/checks/problem.ts';
import { applyFix } from '../actions/fixes.ts';
import { readAsset } from '../files/assets.ts';
import { locateGeometry } from '../files/import-geometry.tsx';
import { useDocument } from '../state/document.ts';
import { useGeometry } from '../state/geometry.ts';
import { currentBake, shownNav, useNav } from '../state/nav.ts';
import { type ListedProblem, type ProblemSource, setProblems, useProblems } from '../state/problems.ts';
import { useSession } from '../state/session.ts';
import { coalesced, watch } from '../state/watch.ts';
import { checkInWorker, stopAnalysis } from '../workers/analysis-client.ts';
import { geometryWorker, lendReader } from '../workers/geometry-client.ts';
import { latestOnly } from './latest.ts';
import { reloadGeometry } from './load-geometry.ts';

const SETTLE_MS = 200;

function listed({ fixes, ...problem }: Problem): ListedProblem {
  return { ...problem, remedies: fixes.map((fix) => ({ label: fix.label, run: () => applyFix(fix) })) };
}

/** For what leaves the viewport without a navmesh: the reason comes to the front by itself. */
function announce(source: ProblemSource, problems: readonly ListedProblem[]): void {
  const hasError = (list: readonly ListedProblem[]): boolean =>
    list.some(({ severity }) => severity === 'error');
  if (hasError(problems) && !hasError(useProblems.getState()[source]))
    useSession.setState({ bottomTab: 'problems' });
  setProblems(source, problems);
}

function listFileProblems(): void {
  const problems = useGeometry
    .getState()
    .files.flatMap(({ source, status, error }, index): ListedProblem[] => {
      if (status !== 'failed') return [];
      const remedies = [
        { label: `Locate ${fileNameOf(source.file)}…`, run: () => locateGeometry(index) },
        { label: 'Try again', run: () => reloadGeometry(source.file) },
      ];
      return [{ code: 'missing-asset', severity: 'error', message: error ?? '', remedies }];
    });
  announce('files', problems);
}

function listBakeFailure(): void {
  const { status, error = '' } = useNav.getState();
  const remedies = [{ label: 'Open the Nav page', run: () => useSession.setState({ page: 'nav' }) }];
  announce(
    'bake',
    status === 'failed' ? [{ code: 'bake-failed', severity: 'error', message: error, remedies }] : [],
  );
}

async function checkObjects(): Promise<void> {
  const { level, committed, userPrefabs } = useDocument.getState();
  const bake = currentBake();
  if (!bake || level !== committed) return;
  const problems = await checkInWorker(bake, level, userPrefabs);
  if (useDocument.getState().committed === level) setProblems('objects', problems.map(listed));
}

const diagnoseGeometry = latestOnly(async () => {
  const { level, compiler } = useDocument.getState();
  if (useNav.getState().status === 'baking') return;
  const { geometry, agents } = level.settings;
  const otherSolids = compiler.solids(level);
  const polygonCount = currentBake() && shownNav()?.mesh.polygonCount;
  const allRead = useGeometry.getState().files.every((file) => file.status === 'ready');
  // A new level is not a faulty one, and blockout alone has no import settings to get wrong.
  const hasSomethingToExplain = geometry.length > 0 || (otherSolids.length > 0 && polygonCount === 0);
  if (!allRead || !hasSomethingToExplain) {
    setProblems('checks', []);
    return;
  }
  const rest = { otherSolids, agent: shownNav()?.mesh.agent ?? agents[0], polygonCount };
  const problems = await geometryWorker.call((worker) =>
    worker.diagnose(geometry, rest, lendReader(readAsset)),
  );
  // A fix names its file by its place in the list, so it is only good for the list that it was made for.
  if (useDocument.getState().level.settings.geometry === geometry) announce('checks', problems.map(listed));
});

function forgetLastLevel(): void {
  stopAnalysis();
  setProblems('objects', []);
}

export function startFindingProblems(): void {
  const diagnoseSoon = coalesced(diagnoseGeometry, SETTLE_MS);
  const checkSoon = coalesced(latestOnly(checkObjects, { sharesWorker: true }), SETTLE_MS);
  useGeometry.subscribe(listFileProblems);
  watch(useNav, (nav) => [nav.status, nav.error], listBakeFailure);
  watch(useNav, (nav) => [nav.status, nav.bake], diagnoseSoon);
  watch(useSession, (session) => [session.agent], diagnoseSoon);
  watch(
    useDocument,
    (document) => [document.id, document.level.settings.geometry],
    () => setProblems('checks', []),
  );
  watch(useDocument, (document) => [document.id], forgetLastLevel);
  watch(useDocument, (document) => [document.level, document.committed, document.compiler], checkSoon);
  watch(useNav, (nav) => [nav.status, nav.bake], checkSoon);
}
