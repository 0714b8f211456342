// The stretch of time that the timeline shows.
import { create } from 'zustand';
import { clamp } from '#shared/base/values.ts';
import { momentStore } from '../store.ts';

export interface TimeWindow {
  /** Seconds. */
  readonly from: number;
  readonly length: number;
}

interface TimelineView extends TimeWindow {
  /** Otherwise it grows to hold the whole recording. */
  readonly isZoomed: boolean;
}

const SHORTEST_WHOLE = 30;
const SHORTEST_ZOOM = 1;
const MOST_RULINGS = 8;
const RULING_STEPS = [0.25, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 14_400];

function wholeView(): TimelineView {
  let length = SHORTEST_WHOLE;
  while (length < momentStore.getState().end) length *= 2;
  return { from: 0, length, isZoomed: false };
}

export const useTimelineView = create<TimelineView>(wholeView);

export function resetTimelineView(): void {
  useTimelineView.setState(wholeView());
}

export function panTimeline(seconds: number): void {
  const { from, length } = useTimelineView.getState();
  useTimelineView.setState({ from: clamp(from + seconds, 0, Math.max(0, wholeView().length - length)) });
}

/** `anchor` is the time that stays where it is. */
export function zoomTimeline(factor: number, anchor = momentStore.getState().time): void {
  const before = useTimelineView.getState();
  const length = Math.max(SHORTEST_ZOOM, before.length * factor);
  if (length >= wholeView().length) return resetTimelineView();
  useTimelineView.setState({ length, isZoomed: true });
  panTimeline((anchor - before.from) * (1 - length / before.length));
}

/** Keeps the shown time in view. */
export function followPlayhead(): void {
  const { from, length, isZoomed } = useTimelineView.getState();
  const { time } = momentStore.getState();
  if (!isZoomed && length !== wholeView().length) resetTimelineView();
  else if (isZoomed && (time < from || time > from + length)) panTimeline(time - length / 4 - from);
}

/** Where a time is along a track, for CSS. */
export function percentAt(time: number, { from, length }: TimeWindow): string {
  return `${(100 * clamp((time - from) / length, 0, 1)).toFixed(3)}%`;
}

export function rulingsOf({ from, length }: TimeWindow): number[] {
  const step = RULING_STEPS.find((each) => length / each <= MOST_RULINGS) ?? length;
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.ceil((from + length) / step) - first },
    (_, index) => (first + index) * step,
  );
}
