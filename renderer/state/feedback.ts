import { create } from 'zustand';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { Marker, Sketch } from '#shared/level/kind.ts';

export interface ScreenBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function isInBox(at: { x: number; y: number } | undefined, box: ScreenBox): boolean {
  return at !== undefined && at.x >= box.left && at.x <= box.right && at.y >= box.top && at.y <= box.bottom;
}

/** A line drawn over the level, with a caption at its middle. */
export interface Guide {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly caption?: string;
}

/** What the tool in hand is showing. */
export interface Feedback {
  /** Replaces the tool's usual line in the status bar. */
  readonly hint?: string;
  /** What a click would place. */
  readonly ghosts?: readonly Marker[];
  readonly sketch?: Sketch;
  readonly marquee?: ScreenBox;
  readonly guides?: readonly Guide[];
  readonly cursor?: string;
}

export const useFeedback = create<Feedback>(() => ({}));

/** Replaces all that was shown. */
export function showFeedback(feedback: Feedback): void {
  const isBlank = (shown: Feedback): boolean => Object.values(shown).every((part) => part === undefined);
  if (!isBlank(feedback) || !isBlank(useFeedback.getState())) useFeedback.setState(feedback, true);
}
