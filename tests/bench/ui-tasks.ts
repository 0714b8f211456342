// The tasks of the editor's UI thread, from a Chromium trace.
import type { Editor } from '../e2e/support/editor.ts';

/** Times are in microseconds. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The thread's own processor time, which leaves out other threads, other programs and the GPU process. */
  readonly tdur?: number;
}

const MARK = 'ui-thread';
const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];

/** The longest first. */
export async function uiTasksDuring({ page }: Editor, act: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace.');
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  await page.evaluate((name) => void performance.mark(name), MARK);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const mark = events.find(({ name }) => name === MARK);
  const tasks = events.filter(
    ({ name, pid, tid, tdur }) => name === 'RunTask' && pid === mark?.pid && tid === mark.tid && tdur,
  );
  if (tasks.length === 0)
    throw new Error('The trace holds no task of the UI thread with its processor time.');
  return tasks.sort((a, b) => Number(b.tdur) - Number(a.tdur));
}
