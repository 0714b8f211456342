// Posting thousands of pickups or props from the run's worker takes milliseconds, so only what has changed is posted.
import type { LyingItem } from '#shared/sim/items/contract.ts';
import type { PropView } from '#shared/sim/props/contract.ts';
import type { Report } from '#shared/sim/recording/live-run.ts';

/** The entries that differ from those of the list before, by their index. */
interface Changes<Entry> {
  readonly length: number;
  readonly entries: ReadonlyMap<number, Entry>;
}

interface Lists {
  readonly lying: readonly LyingItem[];
  readonly props: readonly PropView[];
}

/** Its frame's own lists are empty. */
export interface RelayedReport extends Report {
  readonly lyingChanges: Changes<LyingItem>;
  readonly propChanges: Changes<PropView>;
}

const NONE: Lists = { lying: [], props: [] };
let sent = NONE;
let received = NONE;

function changesTo<Entry>(before: readonly Entry[], now: readonly Entry[]): Changes<Entry> {
  const entries = new Map<number, Entry>();
  if (now !== before) now.forEach((entry, index) => entry !== before[index] && entries.set(index, entry));
  return { length: now.length, entries };
}

/** The same list while nothing changes, so that what follows from it need not be worked out again. */
function changed<Entry>(before: readonly Entry[], { length, entries }: Changes<Entry>): readonly Entry[] {
  if (length === before.length && entries.size === 0) return before;
  return Array.from({ length }, (_, index) => entries.get(index) ?? before[index]);
}

function withLists(report: Report, { lying, props }: Lists): Report {
  const { frame } = report;
  return { ...report, frame: { ...frame, props, items: { ...frame.items, lying } } };
}

/** In the worker. */
export function abridged(report: Report): RelayedReport {
  const before = sent;
  sent = { lying: report.frame.items.lying, props: report.frame.props };
  return {
    ...withLists(report, NONE),
    lyingChanges: changesTo(before.lying, sent.lying),
    propChanges: changesTo(before.props, sent.props),
  };
}

/** In the page, for every report and in their order. */
export function completed({ lyingChanges, propChanges, ...report }: RelayedReport): Report {
  received = { lying: changed(received.lying, lyingChanges), props: changed(received.props, propChanges) };
  return withLists(report, received);
}
