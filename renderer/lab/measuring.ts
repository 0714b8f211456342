import { latestOnly } from '../derived/latest.ts';
import { useSearch } from '../state/search.ts';
import { Timings } from './timings.ts';
import { searchWorker } from './worker/lab-client.ts';

/** Finds the true shortest path for the outcome on screen, and then times its searches. */
export const measureOutcome = latestOnly(async () => {
  const { outcome } = useSearch.getState();
  const isCurrent = (): boolean =>
    useSearch.getState().outcome === outcome && !useSearch.getState().isSearching;
  if (!outcome || !isCurrent()) return;

  const shortest = await searchWorker.call((worker) => worker.shortestLength(outcome.query));
  if (isCurrent()) useSearch.setState({ measures: { shortest } });

  const canRun = outcome.runs.map((run) => run.refusal === undefined);
  const timings = new Timings();
  const started = performance.now();
  while (isCurrent() && !timings.isSettledAfter(performance.now() - started)) {
    timings.add(await searchWorker.call((worker) => worker.time(outcome.query, canRun)));
  }
  if (isCurrent()) useSearch.setState({ measures: { shortest, micros: timings.best } });
});
