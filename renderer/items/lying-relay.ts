// Posting thousands of pickups from the run's worker takes milliseconds, so they are posted only when they change.
import type { LyingItem } from '#shared/sim/items/contract.ts';
import type { Report } from '#shared/sim/recording/live-run.ts';

export interface RelayedReport extends Report {
  /** What lies about is as in the report before, and is left out of this one. */
  readonly isLyingKnown: boolean;
}

let sent: readonly LyingItem[] | undefined;
let received: readonly LyingItem[] = [];

function withLying(report: Report, lying: readonly LyingItem[]): Report {
  const { frame } = report;
  return { ...report, frame: { ...frame, items: { ...frame.items, lying } } };
}

/** In the worker. */
export function abridged(report: Report): RelayedReport {
  const { lying } = report.frame.items;
  const isLyingKnown = lying === sent;
  sent = lying;
  return { ...(isLyingKnown ? withLying(report, []) : report), isLyingKnown };
}

/** In the page, for every report and in their order. */
export function completed({ isLyingKnown, ...report }: RelayedReport): Report {
  if (!isLyingKnown) received = report.frame.items.lying;
  return withLying(report, received);
}
