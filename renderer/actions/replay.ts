import { clamp } from '#shared/base/values.ts';
import { lastStep, REPLAY_SPEEDS, replayStore, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';

let frame = 0;

function showStep(wanted: number): void {
  const step = clamp(wanted, 0, lastStep());
  if (step === replayStore.getState().step) return;
  replayStore.setState({ step });
  if (step === lastStep()) useSearch.setState(({ walks }) => ({ playing: false, walks: walks + 1 }));
}

export function scrubTo(step: number): void {
  useSearch.setState({ playing: false, hoveredVisit: undefined });
  showStep(step);
}

export function stepBy(count: number): void {
  scrubTo(replayStore.getState().step + count);
}

/** Plays on from where it stands or, at the end, from the start. */
export function togglePlaying(): void {
  cancelAnimationFrame(frame);
  if (useSearch.getState().playing) {
    useSearch.setState({ playing: false });
    return;
  }
  if (replayStore.getState().step === lastStep()) showStep(0);
  useSearch.setState({ playing: true, hoveredVisit: undefined });
  useSession.setState({ bottomTab: 'replay' });

  let progress = replayStore.getState().step;
  let last = performance.now();
  const advance = (): void => {
    const { playing, speed } = useSearch.getState();
    if (!playing) return;
    const now = performance.now();
    progress += (REPLAY_SPEEDS[speed] * Math.max(now - last, 0.01)) / 1000;
    last = now;
    showStep(Math.floor(progress));
    frame = requestAnimationFrame(advance);
  };
  frame = requestAnimationFrame(advance);
}

export function clearSearch(): void {
  useSearch.setState({ start: undefined, goal: undefined });
}

export function swapSearchEnds(): void {
  useSearch.setState(({ start, goal }) => ({ start: goal, goal: start }));
}
