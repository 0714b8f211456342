import { startRunningSearch } from '../derived/run-search.ts';
import { cameraStore } from '../state/camera.ts';
import { unhurried } from '../state/catching-up.ts';
import { useDocument } from '../state/document.ts';
import { useNav } from '../state/nav.ts';
import { useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { lowerOpenBlockers } from './blockers.ts';
import { forgetHeat } from './heat.ts';
import { updateVerdicts } from './path-tests.ts';
import { fitCameraToPanes } from './split-camera.ts';

export function startLab(): void {
  const retest = unhurried(updateVerdicts);
  startRunningSearch();
  watch(cameraStore, (camera) => [camera.width, camera.height], fitCameraToPanes);
  watch(useDocument, (document) => [document.id], forgetHeat);
  watch(useDocument, (document) => [document.committed, document.compiler], retest);
  watch(useNav, (nav) => [nav.status, nav.bake], retest);
  watch(useSession, (session) => [session.page], retest);
  watch(useSession, (session) => [session.page, session.agent], lowerOpenBlockers);
  watch(useSearch, (search) => [search.conditions.blockers], lowerOpenBlockers);
  watch(useNav, (nav) => [nav.bake], lowerOpenBlockers);
}
