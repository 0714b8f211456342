// Runs the visualizer's query again whenever it, or the mesh under it, changes.
import { measureSearch } from '#shared/search/measure.ts';
import { useDocument } from '../state/document.ts';
import { shownNav, useNav } from '../state/nav.ts';
import { lastStep, replayStore, type SearchOutcome, setSearchOptions, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';

/** Timing takes a few milliseconds, so it waits until a drag has paused. */
const MEASURE_DELAY_MS = 150;

let measuring: ReturnType<typeof setTimeout> | undefined;

function search(): SearchOutcome | undefined {
  const { start, goal, options } = useSearch.getState();
  const nav = shownNav();
  if (!start || !goal || !nav) return undefined;
  const pathfinder = nav.pathfinder();
  const ends = { start, goal };
  measuring = setTimeout(() => {
    useSearch.setState({ micros: measureSearch(pathfinder, start, goal, options) });
  }, MEASURE_DELAY_MS);
  return {
    ...pathfinder.tracePath(start, goal, options),
    nav,
    ground: pathfinder.surfacePath(start, goal, options).points,
    offMesh: (['start', 'goal'] as const).filter((end) => !pathfinder.nearestPoint(ends[end])),
  };
}

function update(): void {
  clearTimeout(measuring);
  const outcome = search();
  if (!outcome && !useSearch.getState().outcome) return;
  useSearch.setState(({ walks }) => {
    return { outcome, micros: undefined, playing: false, hoveredVisit: undefined, walks: walks + 1 };
  });
  replayStore.setState({ step: lastStep() });
}

export function startRunningSearch(): void {
  const forgetQuery = (): void => {
    useSearch.setState({ start: undefined, goal: undefined });
    setSearchOptions({ include: [], exclude: [] });
  };
  watch(useDocument, (document) => [document.id], forgetQuery);
  watch(useSearch, ({ start, goal, options }) => [start, goal, options], update);
  watch(useNav, (nav) => [nav.bake], update);
  watch(useSession, (session) => [session.agent], update);
}
