// Runs the lab's query again whenever it, or the level under it, changes.
import { measureOutcome } from '../lab/measuring.ts';
import { searchWorker } from '../lab/worker/lab-client.ts';
import type { Query } from '../lab/worker/messages.ts';
import { useDocument } from '../state/document.ts';
import { shownNav, useNav } from '../state/nav.ts';
import { NO_CONDITIONS, NO_LIMITS, replayStore, type SearchOutcome, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { latestOnly } from './latest.ts';

/** Timing takes many searches, so it waits until a drag has paused. */
const MEASURE_DELAY_MS = 150;

let measuring: ReturnType<typeof setTimeout> | undefined;

function currentQuery(): Query | undefined {
  const { start, goal, methods, limits, conditions, budget } = useSearch.getState();
  const agent = shownNav()?.mesh.agent.id;
  if (!start || !goal || agent === undefined) return undefined;
  return { start, goal, agent, methods, limits, conditions, budget };
}

function show(outcome: SearchOutcome | undefined): void {
  useSearch.setState(({ walks }) => {
    return { outcome, measures: undefined, playing: false, hovered: undefined, walks: walks + 1 };
  });
  replayStore.setState({ step: outcome?.steps ?? 0 });
}

const search = latestOnly(async (isOvertaken) => {
  const query = currentQuery();
  const nav = shownNav();
  if (!query || !nav) return;
  try {
    // An answer that has been overtaken is still shown, or a path would never follow a drag.
    show({ ...(await searchWorker.call((worker) => worker.compare(query))), nav });
  } finally {
    if (!isOvertaken()) useSearch.setState({ isSearching: false });
  }
  measuring = setTimeout(measureOutcome, MEASURE_DELAY_MS);
});

function update(): void {
  clearTimeout(measuring);
  const { outcome, isSearching } = useSearch.getState();
  if (currentQuery()) {
    useSearch.setState({ isSearching: true });
    search();
  } else if (outcome || isSearching) {
    if (isSearching) searchWorker.stop();
    useSearch.setState({ isSearching: false });
    show(undefined);
  }
}

/** The grid and the waypoint graph can change with an edit that leaves the navmesh as it is. */
function updateOtherGraphs(): void {
  if (useSearch.getState().methods.some((method) => method.graph !== 'mesh')) update();
}

function forgetQuery(): void {
  useSearch.setState({ start: undefined, goal: undefined, limits: NO_LIMITS, conditions: NO_CONDITIONS });
  searchWorker.stop();
}

export function startRunningSearch(): void {
  watch(useDocument, (document) => [document.id], forgetQuery);
  watch(useDocument, (document) => [document.level], updateOtherGraphs);
  watch(
    useSearch,
    (state) => [state.start, state.goal, state.methods, state.limits, state.conditions, state.budget],
    update,
  );
  watch(useNav, (nav) => [nav.bake], update);
  watch(useSession, (session) => [session.agent], update);
}
