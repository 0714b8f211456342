import { clamp } from '#shared/base/values.ts';
import { frameAt } from '#shared/checks/searches/schedule.ts';
import { stepClosing } from '../lab/timeline.ts';
import { lastStep, REPLAY_SPEEDS, replayStore, type RunVisit, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';

/** However far away a node is, running until it takes no longer than this. */
const LONGEST_RUN_S = 1.5;

let frame = 0;

function showStep(wanted: number): void {
  const step = clamp(wanted, 0, lastStep());
  if (step === replayStore.getState().step) return;
  replayStore.setState({ step });
  if (step === lastStep()) useSearch.setState(({ walks }) => ({ playing: false, walks: walks + 1 }));
}

export function scrubTo(step: number): void {
  useSearch.setState({ playing: false, hovered: undefined });
  showStep(step);
}

export function stepBy(count: number): void {
  scrubTo(replayStore.getState().step + count);
}

/** To the end of the next frame of the queue, or of the one before. */
export function stepFrame(direction: 1 | -1): void {
  const schedule = useSearch.getState().outcome?.schedule;
  if (!schedule) return;
  const { step } = replayStore.getState();
  const wanted = direction > 0 ? frameAt(schedule, step + 1) : frameAt(schedule, step) - 1;
  scrubTo(wanted < 1 ? 0 : (schedule.frameEnds.at(wanted - 1) ?? lastStep()));
}

function playTo(end: number, leastSpeed: number): void {
  cancelAnimationFrame(frame);
  useSearch.setState({ playing: true, hovered: undefined });
  useSession.setState({ bottomTab: 'replay' });

  let progress = replayStore.getState().step;
  let last = performance.now();
  const advance = (): void => {
    const { playing, speed } = useSearch.getState();
    if (!playing) return;
    const now = performance.now();
    progress += (Math.max(REPLAY_SPEEDS[speed], leastSpeed) * Math.max(now - last, 0.01)) / 1000;
    last = now;
    showStep(Math.min(Math.floor(progress), end));
    if (progress < end) frame = requestAnimationFrame(advance);
    else useSearch.setState({ playing: false });
  };
  frame = requestAnimationFrame(advance);
}

/** Plays on from where it stands or, at the end, from the start. */
export function togglePlaying(): void {
  if (useSearch.getState().playing) {
    useSearch.setState({ playing: false });
    return;
  }
  if (replayStore.getState().step === lastStep()) showStep(0);
  playTo(lastStep(), 0);
}

/** Plays until a node leaves the open list. For one that has left it already, it plays from the start. */
export function runUntil(target: RunVisit | undefined): void {
  const run = target && useSearch.getState().outcome?.runs.at(target.run);
  if (!run) return;
  const end = stepClosing(run, target.visit);
  if (replayStore.getState().step >= end) showStep(0);
  playTo(end, (end - replayStore.getState().step) / LONGEST_RUN_S);
}

export function clearSearch(): void {
  useSearch.setState({ start: undefined, goal: undefined });
}

export function swapSearchEnds(): void {
  useSearch.setState(({ start, goal }) => ({ start: goal, goal: start }));
}
