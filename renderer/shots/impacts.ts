// Which impacts have left a mark by a moment of the run.
import { memoize } from '#shared/base/memoize.ts';
import { secondsAt } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';

export const MOST_MARKS = 256;

/** A log grows in place and is replaced when it is cut, so each of its events is looked at once. */
const siftingOf = memoize((_log: readonly SimEvent[]) => ({ read: 0, impacts: [] as SimEvent[] }));

function impactsIn(log: readonly SimEvent[]): SimEvent[] {
  const sifting = siftingOf(log);
  for (; sifting.read < log.length; sifting.read++) {
    if (log[sifting.read].type === 'impact') sifting.impacts.push(log[sifting.read]);
  }
  return sifting.impacts;
}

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
