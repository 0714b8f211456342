// Fills the Problems panel, a moment after the level has settled.
import { fileNameOf } from '#shared/base/paths.ts';
import { checkObjects } from '#shared/checks/objects.ts';
import type { Problem } from '#shared/checks/problem.ts';
import { displayName } from '#shared/level/level.ts';
import { applyFix } from '../actions/fixes.ts';
import { readAsset } from '../files/assets.ts';
import { locateGeometry } from '../files/import-geometry.tsx';
import { useDocument } from '../state/document.ts';
import { useGeometry } from '../state/geometry.ts';
import { shownNav, useNav } from '../state/nav.ts';
import { type ListedProblem, setProblems } from '../state/problems.ts';
import { describeBrokenLeg, useRoutes } from '../state/routes.ts';
import { useSession } from '../state/session.ts';
import { coalesced, watch } from '../state/watch.ts';
import { geometryWorker, lendReader } from '../workers/geometry-client.ts';

const SETTLE_MS = 200;

function listed({ fixes, ...problem }: Problem): ListedProblem {
  const fix = fixes.at(0);
  return { ...problem, remedy: fix && { label: fix.label, run: () => applyFix(fix) } };
}

function listFileProblems(): void {
  const problems = useGeometry
    .getState()
    .files.flatMap(({ source, status, error }, index): ListedProblem[] => {
      if (status !== 'failed') return [];
      const remedy = { label: `Locate ${fileNameOf(source.file)}…`, run: () => locateGeometry(index) };
      return [{ code: 'missing-asset', severity: 'error', message: error ?? '', remedy }];
    });
  setProblems('files', problems);
}

function listBakeFailure(): void {
  const { status, error = '' } = useNav.getState();
  const remedy = { label: 'Open the Nav page', run: () => useSession.setState({ page: 'nav' }) };
  setProblems(
    'bake',
    status === 'failed' ? [{ code: 'bake-failed', severity: 'error', message: error, remedy }] : [],
  );
}

function listObjectProblems(): void {
  const { committed, compiler } = useDocument.getState();
  const problems = checkObjects(committed, compiler.resolver).map(listed);
  for (const { object, legs } of useRoutes.getState().routes.values()) {
    for (const leg of legs.filter(({ status }) => status !== 'found')) {
      const ends = `from ${displayName(leg.from)} to ${displayName(leg.to)}`;
      const message = `${displayName(object)} cannot be walked ${ends}: ${describeBrokenLeg(leg)}.`;
      problems.push({
        code: 'unreachable-waypoint',
        severity: 'error',
        message,
        object: object.id,
        position: leg.points[1],
      });
    }
  }
  setProblems('objects', problems);
}

async function diagnoseGeometry(): Promise<void> {
  const { level, compiler, isOpen } = useDocument.getState();
  const nav = useNav.getState();
  if (nav.status === 'baking' && isOpen) return;
  const { geometry, agents } = level.settings;
  const otherSolids = compiler.solids(level);
  const polygonCount = nav.status === 'current' ? shownNav()?.mesh.polygonCount : undefined;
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
  if (useDocument.getState().level.settings.geometry === geometry)
    setProblems('checks', problems.map(listed));
}

export function startFindingProblems(): void {
  // A file that cannot be read is listed by itself, and a stopped worker is asked again after the next bake.
  const diagnoseSoon = coalesced(() => void diagnoseGeometry().catch(() => undefined), SETTLE_MS);
  const listObjectsSoon = coalesced(listObjectProblems, SETTLE_MS);
  useGeometry.subscribe(listFileProblems);
  watch(useNav, (nav) => [nav.status, nav.error], listBakeFailure);
  watch(useNav, (nav) => [nav.status, nav.bake], diagnoseSoon);
  watch(useSession, (session) => [session.agent], diagnoseSoon);
  watch(
    useDocument,
    (document) => [document.id, document.level.settings.geometry],
    () => setProblems('checks', []),
  );
  watch(useDocument, (document) => [document.committed, document.compiler], listObjectsSoon);
  useRoutes.subscribe(listObjectsSoon);
}
