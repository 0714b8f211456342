// Asks the probe's question again after every bake, so that a fix leads straight on to the next obstruction.
import { useDocument } from '../state/document.ts';
import { currentBake, shownNav, useNav } from '../state/nav.ts';
import { clearProbe, useProbe } from '../state/probe.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { cursorStore, pointUnderCursor } from '../tools/placing.ts';
import { analyse, stopAnalysis } from '../workers/analysis-client.ts';
import { stagesInWorker } from '../workers/bake-client.ts';
import { latestOnly } from './latest.ts';

async function answer(isOvertaken: () => boolean): Promise<void> {
  const { from, to } = useProbe.getState();
  const bake = currentBake();
  const agent = shownNav()?.mesh.agent.id;
  if (!from) return useProbe.setState({ finding: undefined, busy: false });
  useProbe.setState({ busy: true });
  if (!bake || agent === undefined) return undefined;
  const finding = await analyse(bake, (worker) => worker.probe(agent, from, to));
  return isOvertaken() ? undefined : useProbe.setState({ finding, busy: false });
}

const probe = latestOnly(answer, { sharesWorker: true });

/** Takes the question back, and ends the work on it. */
export function cancelProbe(): void {
  const { busy } = useProbe.getState();
  clearProbe();
  if (busy) stopAnalysis();
}

let drawnTile: readonly unknown[] = [];

const drawStages = latestOnly(async () => {
  const mesh = currentBake() && shownNav()?.mesh;
  const point = useProbe.getState().stage && mesh && pointUnderCursor();
  if (!mesh || !point) return;
  const side = mesh.grid.cellSize * mesh.grid.tileSize;
  const tile = [mesh, Math.floor(point[0] / side), Math.floor(point[2] / side)];
  if (tile.every((part, index) => part === drawnTile[index])) return;
  drawnTile = tile;
  useProbe.setState({ stages: await stagesInWorker(mesh.agent.id, point) });
});

function forgetStages(): void {
  drawnTile = [];
  if (useProbe.getState().stages) useProbe.setState({ stages: undefined });
}

export function startProbing(): void {
  watch(useDocument, (document) => [document.id], clearProbe);
  watch(useProbe, ({ from, to }) => [from, to], probe);
  watch(useNav, (nav) => [nav.status, nav.bake], probe);
  watch(useSession, (session) => [session.agent], probe);
  watch(useNav, (nav) => [nav.bake], forgetStages);
  // A stage hides the navmesh, so it is not left on where its switch cannot be seen.
  watch(
    useSession,
    (session) => [session.page],
    () => useProbe.setState({ stage: undefined }),
  );
  cursorStore.subscribe(() => useProbe.getState().stage && drawStages());
}
