// From the replay's one position to that of each search, and back.
import { firstWhere } from '#shared/base/first-where.ts';
import { replayStore } from '../state/search.ts';
import type { Run } from './worker/messages.ts';

/** How many expansions a search has made at a step of the replay. */
export function expansionsAt({ trace, turns }: Run, step = replayStore.getState().step): number {
  return turns
    ? firstWhere(turns.length, (index) => turns[index] > step)
    : Math.min(step, trace.order.length);
}

/** How many of a search's visits have been opened by now. They come first among them. */
export function visitsReached(run: Run): number {
  const { openedAt } = run.trace;
  const count = expansionsAt(run);
  return firstWhere(openedAt.length, (visit) => openedAt[visit] > count);
}

export function isFinished(run: Run): boolean {
  return expansionsAt(run) === run.trace.order.length;
}

/** The visit that a search has just expanded. */
export function currentVisit(run: Run): number | undefined {
  const count = expansionsAt(run);
  return count > 0 ? run.trace.order[count - 1] : undefined;
}

/** The step at which a visit is expanded or replaced; for one that stays open, the search's last. */
export function stepClosing({ trace, turns }: Run, visit: number): number {
  const count = Math.min(trace.closedAt[visit], trace.order.length);
  return turns && count > 0 ? turns[count - 1] : count;
}
