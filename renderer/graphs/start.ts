// Keeps the drawings that the open page needs in step with the level.
import { latestOnly } from '../derived/latest.ts';
import { openBlockersOf } from '../lab/blockers.ts';
import { graphWorker } from '../lab/worker/lab-client.ts';
import { useDocument } from '../state/document.ts';
import { shownNav, useNav } from '../state/nav.ts';
import { useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { cursorStore } from '../tools/placing.ts';
import { refreshCursor } from './brush-tool.ts';
import { startScenarios, useScenarios } from './scenarios.ts';
import { neededLayers } from './shown.ts';
import { useGraphs } from './state.ts';

async function drawNeeded(isOvertaken: () => boolean): Promise<void> {
  const mesh = shownNav()?.mesh;
  const needed = neededLayers();
  if (!mesh || needed.length === 0) return;
  useGraphs.setState({ isDrawing: true });
  const agent = mesh.agent.id;
  const open = openBlockersOf(mesh, useSearch.getState().conditions.blockers);

  // An answer that has been overtaken is still shown, or nothing would follow a drag.
  if (needed.includes('connections'))
    useGraphs.setState({ waypoints: await graphWorker.call((worker) => worker.drawWaypoints(agent, open)) });
  if (!needed.includes('cells')) return;
  const grid = await graphWorker.call(async (worker) => await worker.drawGrid(agent, open));
  if (typeof grid === 'string') {
    useGraphs.setState({ grid: undefined, clusters: undefined, refusal: grid });
    return;
  }
  useGraphs.setState({ grid, refusal: undefined });

  // Clusters take the longest, so they wait for the end of a stroke.
  const { level, committed } = useDocument.getState();
  if (!needed.includes('clusters') || isOvertaken() || level !== committed) return;
  const clusters = await graphWorker.call(async (worker) => await worker.drawClusters(agent));
  useGraphs.setState({ clusters: typeof clusters === 'string' ? undefined : clusters });
}

const redraw = latestOnly(async (isOvertaken) => {
  try {
    await drawNeeded(isOvertaken);
  } finally {
    if (!isOvertaken() && useGraphs.getState().isDrawing) useGraphs.setState({ isDrawing: false });
  }
});

function forgetDrawings(): void {
  useGraphs.setState({ grid: undefined, clusters: undefined, waypoints: undefined, refusal: undefined });
}

function update(): void {
  // What is not kept up to date must not come back on screen later.
  const needed = neededLayers();
  const { grid, clusters, waypoints, isDrawing } = useGraphs.getState();
  if (grid && !needed.includes('cells')) useGraphs.setState({ grid: undefined });
  if (clusters && !needed.includes('clusters')) useGraphs.setState({ clusters: undefined });
  if (waypoints && !needed.includes('connections')) useGraphs.setState({ waypoints: undefined });
  if (isDrawing && needed.length === 0 && !useScenarios.getState().list) graphWorker.stop();
  redraw();
}

function forgetLevel(): void {
  graphWorker.stop();
  forgetDrawings();
}

export function startGraphs(): void {
  watch(useDocument, (document) => [document.id], forgetLevel);
  watch(useSession, (session) => [session.agent], forgetDrawings);
  watch(useDocument, (document) => [document.level, document.committed, document.compiler], update);
  watch(useNav, (nav) => [nav.bake], update);
  watch(useSession, (session) => [session.page, session.agent], update);
  watch(useSearch, (search) => [search.methods, search.conditions.blockers], update);
  watch(useGraphs, (graphs) => [graphs.brush], refreshCursor);
  watch(cursorStore, ({ cursor }) => [cursor === undefined], refreshCursor);
  startScenarios();
}
