// Keeps the stores in step with the worker: the clock while it runs, and a fresh frame whenever one is due.
import { messageOf } from '#shared/base/input-error.ts';
import { secondsAt, TICK, ticksIn } from '#shared/sim/clock.ts';
import type { SimInput } from '#shared/sim/inputs.ts';
import type { JournalUpdate } from '#shared/sim/recording/journal.ts';
import { Lanes } from '#shared/sim/recording/lanes.ts';
import type { Report, Wish } from '#shared/sim/recording/live-run.ts';
import { describeInput } from '#shared/sim/recording/wording.ts';
import { latestOnly } from '../derived/latest.ts';
import { isFirstPerson } from '../first-person/store.ts';
import { notify } from '../state/notices.ts';
import { usePreferences } from '../state/preferences.ts';
import { WorkerStopped } from '../workers/worker-client.ts';
import { playClient } from './client.ts';
import { completed } from './relay.ts';
import { logStore, momentStore, usePlay } from './store.ts';

/** Seconds on the wall. The clock runs no farther ahead of the worker, and a longer gap between frames is a stall. */
const LONGEST_LEAD = 0.4;
/** Reports in a row that fall short before it is worth saying so, and that keep up before it is taken back. */
const LAG_PATIENCE = 8;
/** Milliseconds between looks at the clock while someone plays, so that their keys do not wait for a slow frame. */
const DRIVEN_PULSE = 8;

/** Gives the inputs for the step from `tick`. */
type Driver = (tick: number) => readonly SimInput[];

/** Seconds: the time that should be shown. */
let clock = 0;
let clockSetAt = 0;
let animation: number | undefined;
let pulse: number | undefined;
let driver: Driver | undefined;
let sought: number | undefined;
let stepsDue = 0;
let lag = 0;

/** The tick that is shown, or is about to be. */
export function wantedTick(): number {
  return sought ?? momentStore.getState().frame?.tick ?? 0;
}

/** Seconds of a going run at a `performance.now()`. It is ahead of the shown time whenever a frame is on its way. */
export function clockAt(now: number): number {
  return animation === undefined ? clock : clock + (usePlay.getState().speed * (now - clockSetAt)) / 1000;
}

/** The driver is asked at the last moment before the worker is told to step. */
export function driveWith(next: Driver | undefined): void {
  driver = next;
}

export function resetPlayback(): void {
  stopClock();
  [clock, sought, stepsDue, lag] = [0, undefined, 0, 0];
}

export function requestSeek(tick: number): void {
  [sought, stepsDue] = [tick, 0];
  refresh();
}

export function requestStep(): void {
  stepsDue++;
  refresh();
}

export function startClock(): void {
  stopClock();
  clock = secondsAt(wantedTick());
  clockSetAt = performance.now();
  const advance = (): void => {
    const now = performance.now();
    const { speed } = usePlay.getState();
    const reached = secondsAt(wantedTick());
    clock = Math.min(clockAt(now), reached + TICK + speed * LONGEST_LEAD);
    clockSetAt = now;
    if (clock > reached) refresh();
  };
  const show = (): void => {
    animation = requestAnimationFrame(show);
    advance();
    momentStore.setState({ time: Math.min(clock, secondsAt(wantedTick())) });
  };
  animation = requestAnimationFrame(show);
  if (driver) pulse = window.setInterval(advance, DRIVEN_PULSE);
}

export function stopClock(): void {
  if (animation !== undefined) cancelAnimationFrame(animation);
  clearInterval(pulse);
  animation = undefined;
}

function takeWish(): Wish {
  const { status, selected, breakpoints } = usePlay.getState();
  const isRunning = status === 'running';
  const due = isRunning ? ticksIn(clock) : wantedTick() + stepsDue;
  const seek = sought;
  // A driver's inputs are given where the seek ends, and each single step is theirs to steer.
  const until = driver ? Math.min(due, seek ?? (isRunning ? due : wantedTick() + 1)) : due;
  stepsDue = isRunning ? 0 : due - until;
  if (until < due) refresh();
  const allCones = usePreferences.getState().showCones || isFirstPerson();
  return { seek, until, selected, breakpoints, allCones, withHash: !isRunning };
}

async function askWorker(wish: Wish): Promise<Report> {
  const inputs = wish.until > wantedTick() ? (driver?.(wantedTick()) ?? []) : [];
  const given = inputs.map((input) => playClient.call((worker) => worker.give(input)));
  const reported = playClient.call((worker) => worker.report(wish)).then(completed);
  const [report] = await Promise.all([reported, ...given]);
  return report;
}

/** Asks the worker for the frame that is due. */
export const refresh: () => void = latestOnly(async () => {
  if (!usePlay.getState().stage) return;
  const wish = takeWish();
  try {
    adopt(await askWorker(wish), wish);
  } catch (error) {
    if (error instanceof WorkerStopped) return;
    stopClock();
    usePlay.setState({ status: 'paused' });
    throw new Error(`The simulation failed at ${secondsAt(wantedTick())} s. ${messageOf(error)}`, {
      cause: error,
    });
  }
});

function adopt(report: Report, wish: Wish): void {
  const { frame, end, hash, brokeAt, missed } = report;
  const isShort = !brokeAt && frame.tick < wish.until;
  if (sought === wish.seek) sought = undefined;
  if (brokeAt) {
    stopClock();
    usePlay.setState({ status: 'paused', brokeAt, selected: brokeAt.object });
  }
  const isRunning = usePlay.getState().status === 'running';
  if (isRunning) noteLag(isShort);
  else if (isShort && wish.withHash && sought === undefined) stepsDue += wish.until - frame.tick;
  // Without waiting for a frame, so that slow drawing does not slow the run.
  if (isShort) refresh();
  updateLog(report);
  const reached = secondsAt(frame.tick);
  momentStore.setState({
    frame,
    hash,
    end: secondsAt(end),
    time: isRunning ? Math.min(clock, reached) : reached,
  });
  for (const input of missed) notify(`Could not ${describeInput(input)}: it does not take that.`);
}

function noteLag(isShort: boolean): void {
  lag = isShort ? Math.min(lag + 1, LAG_PATIENCE) : Math.max(lag - 1, 0);
  const { isLagging } = usePlay.getState();
  if (lag === (isLagging ? 0 : LAG_PATIENCE)) usePlay.setState({ isLagging: !isLagging });
}

function updated<Entry>(entries: Entry[], { kept, added }: JournalUpdate<Entry>): Entry[] {
  const list = kept < entries.length ? entries.slice(0, kept) : entries;
  for (const entry of added) list.push(entry);
  return list;
}

function updateLog(report: Report): void {
  const log = logStore.getState();
  const events = updated(log.events, report.events);
  const inputs = updated(log.inputs, report.inputs);
  const isCut = events !== log.events;
  if (!isCut && inputs === log.inputs && report.events.added.length + report.inputs.added.length === 0)
    return;
  const lanes = isCut ? new Lanes() : log.lanes;
  for (const event of isCut ? events : report.events.added) lanes.add(event);
  logStore.setState({ events, inputs, lanes });
}
