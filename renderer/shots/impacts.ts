// Which impacts have left a mark by a moment of the run.
import { secondsAt } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';
import { logSifter } from '../state/log-sifter.ts';

export const MOST_MARKS = 256;

const impactsIn = logSifter((event: SimEvent) => (event.type === 'impact' ? event : undefined));

/** Of the newest impacts, those on the level or on a prop that stands. People keep none. */
export function markingImpacts(
  log: readonly SimEvent[],
  { tick, props }: Pick<Frame, 'tick' | 'props'>,
): SimEvent[] {
  const impacts = impactsIn(log);
  const end = countBefore(impacts, secondsAt(tick));
  const newest = impacts.slice(Math.max(0, end - MOST_MARKS), end);
  const struck = new Set(newest.flatMap(({ target }) => target ?? []));
  const standing = new Set(
    struck.size > 0 ? props.flatMap((prop) => (prop.standing && struck.has(prop.id) ? prop.id : [])) : [],
  );
  return newest.filter(({ target }) => target === undefined || standing.has(target));
}
